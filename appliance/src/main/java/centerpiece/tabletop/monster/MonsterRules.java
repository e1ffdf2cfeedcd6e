package centerpiece.tabletop.monster;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import centerpiece.fifth.StatBlock;
import centerpiece.game.Actor;
import centerpiece.game.Identity;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Monster;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Weapon;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

public final class MonsterRules implements Rules<MonsterCommand> {
    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, MonsterCommand command, Moment moment) {
        Campaign campaign = state.campaign();
        return switch (command) {
            case MonsterCommand.SaveMonster save -> {
                Piece piece = campaign.piece(campaign.scene(save.scene()), save.token());
                yield save(campaign, piece.creature(), campaign.block(piece.token()), moment)
                        .map(state::with);
            }
            case MonsterCommand.KeepMonsters keep -> Outcome.of(state.with(keep(campaign, keep.monsters(), moment)));
            case MonsterCommand.CorrectMonsters correct ->
                Outcome.of(state.with(Sheets.withNewCopies(
                        corrected(campaign, correct.corrections()), requireNonNullElse(correct.spells(), List.of()))));
            case MonsterCommand.RemoveMonster remove ->
                Outcome.of(state.with(campaign.with(
                        Monster.KIND,
                        remove.monster(),
                        campaign.require(Monster.KIND, remove.monster()).withSaved(false))));
        };
    }

    private static Campaign keep(Campaign start, List<MonsterCommand.Described> monsters, Moment moment) {
        Require.between("The number of monsters", monsters.size(), 1, Monster.MAX_SAVED);
        Campaign campaign = start;
        for (MonsterCommand.Described monster : monsters) {
            Look look = monster.look().checked();
            Creature creature = Creature.of(look, statsOf(monster.block()), Weapon.suggestedBy(look.name()));
            campaign = save(campaign, creature, monster.block(), moment).state();
        }
        return campaign;
    }

    private static Campaign corrected(Campaign campaign, List<MonsterCommand.Correction> corrections) {
        Require.between("The number of monsters", corrections.size(), 0, Monster.MAX_BLOCKS);
        Map<StatBlock, StatBlock> replacements = new HashMap<>();
        corrections.forEach(correction -> replacements.put(correction.was(), correction.now()));
        IdMap<StatBlock> blocks = campaign.all(Monster.BLOCKS);
        return campaign.withAll(Monster.BLOCKS, blocks.map(was -> replacements.getOrDefault(was, was)))
                .withAll(Monster.KIND, campaign.all(Monster.KIND).map(monster -> {
                    StatBlock was = blocks.get(monster.block());
                    StatBlock now = replacements.get(was);
                    return was == null || now == null ? monster : following(monster, was, now);
                }));
    }

    /** A number that is not the stat block's is the DM's own. */
    private static Monster following(Monster monster, StatBlock was, StatBlock now) {
        Stats stats = monster.stats();
        return monster.withStats(stats.with(
                null,
                stats.maxHp() == was.hp() ? now.hp() : null,
                stats.ac() == was.ac() ? now.ac() : null,
                stats.initiative() == was.initiative() ? now.initiative() : null));
    }

    public static Stats statsOf(StatBlock block) {
        return new Stats(block.hp(), block.hp(), block.ac(), block.initiative()).checked();
    }

    /** The id of a monster just like this one. It and its stat block are added if the campaign has none the same. */
    public static Outcome<Campaign> idOf(
            Campaign campaign, Creature creature, @Nullable StatBlock block, Moment moment) {
        if (block == null) {
            return idOf(campaign, Monster.like(creature), moment);
        }
        block.check();
        IdMap<StatBlock> blocks = campaign.all(Monster.BLOCKS);
        String id = blocks.ids()
                .filter(one -> block.equals(blocks.get(one)))
                .min(Comparator.naturalOrder())
                .orElseGet(moment::newId);
        return idOf(
                blocks.has(id) ? campaign : campaign.with(Monster.BLOCKS, id, block),
                Monster.like(creature).withBlock(id),
                moment);
    }

    private static Outcome<Campaign> idOf(Campaign campaign, Monster wanted, Moment moment) {
        IdMap<Monster> monsters = campaign.all(Monster.KIND);
        String id = monsters.ids()
                .filter(one -> monsters.require(one, "monster").withSaved(false).equals(wanted))
                .min(Comparator.naturalOrder())
                .orElseGet(moment::newId);
        return Outcome.of(monsters.has(id) ? campaign : campaign.with(Monster.KIND, id, wanted))
                .replying(id);
    }

    /** One that it replaces stays for as long as its tokens do. */
    public static Outcome<Campaign> save(Campaign start, Creature creature, @Nullable StatBlock block, Moment moment) {
        if (creature.is(Look.Kind.PLAYER)) {
            throw Refusal.invalid("Characters are kept in the roster, not with the monsters.");
        }
        Outcome<Campaign> added = idOf(start, creature, block, moment);
        String id = requireNonNull(added.result());
        Monster wanted = added.state().require(Monster.KIND, id).withSaved(true);
        IdMap<Monster> before = added.state().all(Monster.KIND);
        IdMap<Monster> others = before.map(
                old -> old.saved() && old.look().name().equals(wanted.look().name()) && !old.equals(wanted)
                        ? old.withSaved(false)
                        : old);
        return Outcome.of(added.state().withAll(Monster.KIND, others.with(id, wanted)))
                .replying(Identity.same(others, before) ? "saved" : "replaced");
    }

    /** A monster is kept while it is saved or has a token, and a stat block while a monster has it. */
    @Override
    public Tabletop settle(Step step, Tabletop state) {
        Campaign before = step.campaignBefore();
        Campaign campaign = state.campaign();
        if (Identity.same(before.all(Monster.KIND), campaign.all(Monster.KIND))
                && Identity.same(before.all(Monster.BLOCKS), campaign.all(Monster.BLOCKS))
                && !lostTokens(before, campaign)) {
            return state;
        }
        Map<String, Monster> kept = new LinkedHashMap<>();
        campaign.all(Monster.KIND)
                .forEach((id, monster) -> kept.compute(id, (same, none) -> monster.saved() ? monster : null));
        campaign.scenes()
                .values()
                .flatMap(scene -> scene.tokens().values())
                .flatMap(token -> Stream.ofNullable(token.own()))
                .forEach(own -> kept.computeIfAbsent(
                        own.monster(),
                        id -> requireNonNullElseGet(
                                campaign.all(Monster.KIND).get(id),
                                () -> before.require(Monster.KIND, id).withSaved(false))));
        Map<String, StatBlock> blocks = new LinkedHashMap<>();
        kept.values().stream()
                .flatMap(monster -> Stream.ofNullable(monster.block()))
                .forEach(block -> blocks.computeIfAbsent(
                        block,
                        id -> (campaign.all(Monster.BLOCKS).has(id) ? campaign : before)
                                .all(Monster.BLOCKS)
                                .get(id)));
        return state.with(
                campaign.withAll(Monster.KIND, campaign.all(Monster.KIND).holding(kept))
                        .withAll(Monster.BLOCKS, campaign.all(Monster.BLOCKS).holding(blocks)));
    }

    private static boolean lostTokens(Campaign before, Campaign after) {
        return before.scenesChangedSince(after).stream().anyMatch(was -> {
            Scene now = after.scenes().get(was.id());
            return now == null || now.tokens().size() < was.tokens().size();
        });
    }
}
