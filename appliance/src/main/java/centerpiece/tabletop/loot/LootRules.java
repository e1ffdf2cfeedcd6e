package centerpiece.tabletop.loot;

import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.CharacterSheet;
import centerpiece.fifth.Coins;
import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Cue;
import centerpiece.game.Effect;
import centerpiece.game.Fields;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Words;
import centerpiece.tabletop.feature.Feature;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.feature.Treasure;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.state.Tabletop;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import java.util.Map;
import java.util.Set;

public final class LootRules implements Rules<LootCommand> {
    public static final Feature<LootCommand> FEATURE =
            Feature.of(LootCommand.class, new LootRules(), new LootViews(), Loot.KIND);

    /** For the player who was given it. */
    @JsonTypeName("gift")
    record Gift(String what, Words words) implements Effect {}

    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, LootCommand command, Moment moment) {
        Campaign campaign = state.campaign();
        Scene scene = state.scene(command.scene());
        Piece holder = campaign.piece(scene, command.token());
        if (holder.isCharacter()) {
            throw Refusal.invalid("A character's things are on its sheet.");
        }
        Loot held = requireNonNullElse(campaign.all(Loot.KIND).get(holder.id()), Loot.NONE);
        return switch (command) {
            case LootCommand.StockLoot stock ->
                Outcome.of(state.with(fill(
                        campaign, holder.id(), new Loot(Copies.plus(held.things(), stock.thing()), held.coins()))));
            case LootCommand.DropLoot drop ->
                Outcome.of(state.with(
                        fill(campaign, holder.id(), held.minus(new Loot(List.of(drop.thing()), Coins.NONE)))));
            case LootCommand.SetCoins set ->
                Outcome.of(state.with(fill(
                        campaign,
                        holder.id(),
                        new Loot(held.things(), Fields.changed(held.coins(), set.coins(), set.only())))));
            case LootCommand.GiveLoot give -> {
                Loot part = requireNonNullElse(give.part(), held).checked();
                if (part.equals(Loot.NONE)) {
                    throw Refusal.notNow("There is nothing to give.");
                }
                yield give(state, holder, held, part, List.of(campaign.hero(give.hero())));
            }
            case LootCommand.ShareCoins unused -> {
                List<Hero> present =
                        Copies.minus(campaign.roster(), hero -> !scene.tokens().has(hero.id()));
                if (present.isEmpty()) {
                    throw Refusal.notNow("No character is on this scene.");
                }
                Coins share = held.coins().share(present.size());
                if (share.equals(Coins.NONE)) {
                    throw Refusal.notNow("There are too few coins to share among {0}.", present.size());
                }
                yield give(state, holder, held, new Loot(List.of(), share), present);
            }
        };
    }

    @Override
    public Set<Source> settlesAfter() {
        return Set.of(Treasure.LEFT);
    }

    @Override
    public Tabletop settle(Step step, Tabletop state) {
        if (state.get(Treasure.LEFT).isEmpty()) {
            return state;
        }
        Campaign campaign = state.campaign();
        for (Map.Entry<String, Treasure> left : state.get(Treasure.LEFT).entrySet()) {
            campaign = fill(
                    campaign,
                    left.getKey(),
                    new Loot(left.getValue().things(), left.getValue().coins()));
        }
        return state.with(campaign).with(Treasure.LEFT, Map.of());
    }

    private static Campaign fill(Campaign campaign, String token, Loot loot) {
        return campaign.with(Loot.KIND, token, loot.equals(Loot.NONE) ? null : loot.checked());
    }

    private static Outcome<Tabletop> give(Tabletop state, Piece holder, Loot held, Loot each, List<Hero> heroes) {
        Campaign campaign = state.campaign();
        Loot left = held;
        for (Hero hero : heroes) {
            left = left.minus(each);
            CharacterSheet sheet = Sheets.of(campaign.all(Sheets.KIND), hero);
            String items = Require.atMost(
                    Words.of("{0}'s list of items", hero.name()),
                    Belongings.adding(sheet.items(), each),
                    CharacterSheet.MAX_TEXT);
            campaign = campaign.with(Sheets.KIND, hero.id(), sheet.withItems(items));
        }
        return Outcome.of(
                state.with(fill(campaign, holder.id(), left)),
                Cue.of(new Gift(each.inWords(), Words.of("Added to your sheet: {0}", each.inWords())))
                        .onlyFor(viewer -> heroes.stream().anyMatch(hero -> hero.equals(state.heroOf(viewer)))));
    }
}
