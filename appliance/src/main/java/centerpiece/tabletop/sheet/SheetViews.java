package centerpiece.tabletop.sheet;

import centerpiece.fifth.Action;
import centerpiece.fifth.CharacterSheet;
import centerpiece.fifth.Profile;
import centerpiece.fifth.SheetFigures;
import centerpiece.fifth.Spell;
import centerpiece.fifth.StatBlock;
import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Monster;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.visibility.Lineup;
import centerpiece.tabletop.visibility.Visibility;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A sheet goes to its own player and the DM. */
public final class SheetViews implements FeatureViews {
    /**
     * @param figures by the keys of {@link SheetFigures#all}
     * @param usualHp the maximum that follows from the class, level and Constitution
     */
    @Key("sheet/")
    record SheetView(
            CharacterSheet sheet,
            boolean blank,
            boolean notesShut,
            List<Integer> modifiers,
            List<Figure> figures,
            int usualHp,
            int passivePerception,
            List<Usable> usable)
            implements View {}

    record Figure(String key, int value) {}

    /** An attack, or with a level a spell. Its text is left to the reference. */
    record Usable(Action action, @Nullable Integer level) {}

    /** Apart from the sheet, so that a wound does not send that again. */
    @Key("vitals/")
    record VitalsView(Stats stats, List<Condition> conditions, boolean dead) implements View {}

    /** What a player may use of a token that they were given, or of their own character's form. A save's DC is left out. */
    @Key("companion/")
    record CompanionView(List<Usable> usable) implements View {}

    private record Written(Hero hero, IdMap<CharacterSheet> sheets, boolean notesShut, List<Spell> spells) {}

    private record Companion(String token, @Nullable StatBlock block) {}

    @Override
    public Set<Source> reads() {
        return Set.of(Source.Part.PLACES, Source.Part.AREA, Monster.BLOCKS, Form.KIND);
    }

    @Override
    public void forOne(Visibility visibility, Views views) {
        Hero hero = visibility.campaign().heroes().get(visibility.hero());
        Scene live = visibility.live();
        if (hero != null) {
            draw(
                    visibility.campaign(),
                    hero,
                    PrivateNotes.areShut(
                            visibility.campaign(),
                            hero.id(),
                            visibility.viewer().key()),
                    views);
            Form form = visibility.campaign().all(Form.KIND).get(hero.id());
            if (form != null) {
                views.part(new Companion(hero.id(), form.block()), SheetViews::companion);
            }
            if (live != null) {
                Lineup.of(visibility.state(), live).kept().forEach(id -> {
                    Token token = live.token(id);
                    if (hero.id().equals(token.keeper())
                            && visibility.sees(live, visibility.campaign().piece(token))) {
                        views.part(new Companion(id, visibility.campaign().block(token)), SheetViews::companion);
                    }
                });
            }
        }
    }

    @Override
    public void forDm(Visibility visibility, Views views) {
        visibility.campaign().heroes().forEach((id, hero) -> draw(visibility.campaign(), hero, false, views));
    }

    private static void draw(Campaign campaign, Hero hero, boolean notesShut, Views views) {
        views.part(
                new Written(hero, campaign.all(Sheets.KIND), notesShut, Sheets.spells(campaign, hero.id())),
                SheetViews::sheet);
    }

    private static void sheet(Written written, Views views) {
        String id = written.hero().id();
        Creature creature = written.hero().creature();
        views.put(id, new VitalsView(creature.stats(), creature.conditions(), creature.dead()));
        CharacterSheet sheet = Sheets.of(written.sheets(), written.hero());
        var figures = new SheetFigures(sheet);
        Profile profile = figures.profile(written.spells());
        int attacks = sheet.attacks().size();
        views.put(
                id,
                new SheetView(
                        written.notesShut() ? sheet.withNotes("") : sheet,
                        !written.sheets().has(id),
                        written.notesShut(),
                        profile.checks(),
                        figures.all().entrySet().stream()
                                .map(figure -> new Figure(figure.getKey(), figure.getValue()))
                                .toList(),
                        figures.maxHp(),
                        profile.passivePerception(),
                        IntStream.range(0, profile.actions().size())
                                .mapToObj(i -> new Usable(
                                        profile.actions().get(i).withText(""),
                                        i < attacks
                                                ? null
                                                : written.spells()
                                                        .get(i - attacks)
                                                        .level()))
                                .toList()));
    }

    private static void companion(Companion companion, Views views) {
        List<Action> actions =
                companion.block() == null ? List.of() : companion.block().actions();
        views.put(
                companion.token(),
                new CompanionView(actions.stream()
                        .filter(action -> !action.effects().isEmpty())
                        .map(action -> new Usable(
                                action.withText("")
                                        .withLeftToDm(null)
                                        .withEffects(action.effects().stream()
                                                .map(effect -> effect.isAttack() ? effect : effect.withNumber(0))
                                                .toList()),
                                null))
                        .toList()));
    }
}
