package centerpiece.tabletop.sheet;

import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.Ability;
import centerpiece.fifth.CharacterSheet;
import centerpiece.fifth.SheetFigures;
import centerpiece.fifth.Spell;
import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Fields;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Tabletop;
import java.util.Comparator;
import java.util.List;

public final class SheetRules implements Rules<SheetCommand> {
    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, SheetCommand command, Moment moment) {
        Hero hero = Sheets.ownedBy(state, actor, command.hero());
        Campaign campaign = state.campaign();
        Creature creature = hero.creature();
        CharacterSheet sheet = Sheets.of(campaign.all(Sheets.KIND), hero);
        return Outcome.of(state.with(
                switch (command) {
                    case SheetCommand.EditSheet edit -> {
                        Campaign open = edit.only() == null || edit.only().contains("notes")
                                ? PrivateNotes.toWriteOn(campaign, actor, hero, moment.attendance())
                                : campaign;
                        yield write(open, hero, Fields.changed(sheet, edit.sheet(), edit.only()));
                    }
                    case SheetCommand.WriteSheet text ->
                        write(
                                text.notes() == null
                                        ? campaign
                                        : PrivateNotes.toWriteOn(campaign, actor, hero, moment.attendance()),
                                hero,
                                sheet.withItems(requireNonNullElse(text.items(), sheet.items()))
                                        .withNotes(requireNonNullElse(text.notes(), sheet.notes())));
                    case SheetCommand.OneThing edit -> write(campaign, hero, SheetEdits.apply(sheet, edit));
                    case SheetCommand.LearnSpell learn -> learn(campaign, hero, learn.spell());
                    case SheetCommand.ForgetSpell forget ->
                        campaign.with(
                                Sheets.SPELLS,
                                hero.id(),
                                new Sheets.Spellbook(others(campaign, hero, forget.called())));
                    case SheetCommand.SetHeroStats set ->
                        campaign.with(hero.withCreature(creature.withNumbers(
                                creature.stats().with(set.hp(), set.maxHp(), set.ac(), set.initiative()))));
                    case SheetCommand.ClearCondition clear ->
                        campaign.with(hero.withCreature(creature.losing(Condition.typed(clear.name(), null))));
                }));
    }

    /** A character that leaves the roster takes its sheet with it. */
    @Override
    public Tabletop settle(Step step, Tabletop state) {
        return step.starting() ? state.with(PrivateNotes.withoutGone(state.campaign())) : state;
    }

    /** Maximum hit points and initiative follow the sheet for as long as nobody has typed other numbers. */
    private static Campaign write(Campaign campaign, Hero hero, CharacterSheet sheet) {
        sheet.check();
        SheetFigures before = Sheets.figures(campaign, hero);
        var after = new SheetFigures(sheet);
        Stats stats = hero.creature().stats();
        Stats next = stats.with(
                null,
                stats.maxHp() == before.maxHp() ? after.maxHp() : null,
                null,
                stats.initiative() == before.modifier(Ability.DEX) ? after.modifier(Ability.DEX) : null);
        return campaign.with(Sheets.KIND, hero.id(), sheet)
                .with(hero.withCreature(hero.creature().withNumbers(next)));
    }

    static Campaign learn(Campaign campaign, Hero hero, Spell spell) {
        return campaign.with(
                Sheets.SPELLS,
                hero.id(),
                new Sheets.Spellbook(Copies.plus(others(campaign, hero, spell.name()), spell).stream()
                        .sorted(Comparator.comparingInt(Spell::level).thenComparing(Spell::name))
                        .toList()));
    }

    private static List<Spell> others(Campaign campaign, Hero hero, String name) {
        return Copies.minus(
                Sheets.spells(campaign, hero.id()), spell -> spell.name().equals(name));
    }
}
