package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.Action;
import centerpiece.fifth.Extras.Way;
import centerpiece.fifth.Pool;
import centerpiece.fifth.Profile;
import centerpiece.fifth.Spell;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.effect.Active;
import centerpiece.tabletop.effect.InForce;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the action that a command names, and spends what it costs. */
final class Costs {
    private Costs() {}

    /**
     * @param slot the level of the one that was spent
     * @param repeating the casting that this is one more use of
     */
    record Paid(
            Campaign campaign,
            Action action,
            @Nullable Integer slot,
            @Nullable Active repeating) {}

    /**
     * @param index of the effect
     * @param enforced whether to refuse what is spent already. The DM may use it.
     */
    static Paid pay(
            Campaign start, Piece actor, String called, int index, @Nullable Integer wantedSlot, boolean enforced) {
        Profile profile = Sheets.profile(start, actor.token());
        CreatureStatus status = CreatureStatus.of(start, actor.id());
        Action action = profile.actions().stream()
                .filter(one -> one.name().equals(called))
                .findFirst()
                .orElseThrow(() -> Refusal.missing("action"));
        boolean fresh = isFresh(action, index);
        Active casting = InForce.on(start, actor.id()).stream()
                .filter(active -> active.casting() && active.called().equals(called) && active.has(Way.REPEATS))
                .findFirst()
                .orElse(null);
        if (fresh
                && casting != null
                && index < action.effects().size()
                && Objects.equals(
                        requireNonNull(casting.effect()).extrasOrNone().choice(),
                        action.effects().get(index).extrasOrNone().choice())
                && requireNonNullElse(wantedSlot, 0) == 0) {
            if (casting.has(Way.MOVES_ONCE_DOWN) && isOnSomeoneStanding(start, casting)) {
                throw Refusal.notNow("{0} moves only once its target is down. Pick a slot to cast it anew.", called);
            }
            return new Paid(start, action, null, casting);
        }

        Spell spell = spell(start, actor, action);
        int slot = 0;
        if (spell != null) {
            slot = wantedSlot != null
                    ? wantedSlot
                    : fresh
                            ? lowestSlot(profile, status, spell)
                                    .orElseThrow(() -> Refusal.notNow("No slot is left for {0}.", called))
                            : levelInForce(start, actor, called);
            if (slot != 0) {
                action = spell.castBy(
                        Sheets.figures(start, start.hero(actor.id())).caster(),
                        Require.between("The slot's level", slot, spell.level(), 9));
            }
        }

        Campaign campaign = start;
        for (String name : fresh ? pools(action, slot) : List.<String>of()) {
            Optional<Pool> pool = profile.pool(name);
            if (enforced && pool.map(status::left).orElse(0) == 0) {
                throw Refusal.notNow("None left: {0}.", name);
            }
            campaign = CreatureStatus.change(
                    campaign,
                    actor.id(),
                    now -> pool.map(one -> now.spending(one, 1)).orElse(now));
        }
        return new Paid(
                fresh && action.concentration() ? Concentrating.start(campaign, actor.id(), called) : campaign,
                action,
                spell == null ? null : slot,
                null);
    }

    private static boolean isOnSomeoneStanding(Campaign campaign, Active casting) {
        return InForce.all(campaign).stream()
                .filter(one -> !one.active().casting()
                        && one.active().called().equals(casting.called())
                        && Objects.equals(one.active().source(), casting.source()))
                .flatMap(one -> Stream.ofNullable(campaign.findPiece(one.bearer())))
                .map(Piece::creature)
                .anyMatch(marked -> !marked.dead()
                        && (marked.stats().maxHp() == 0 || marked.stats().hp() > 0));
    }

    /** A spell's later rolls are made at the level at which it was cast. */
    private static int levelInForce(Campaign campaign, Piece actor, String called) {
        return InForce.on(campaign, actor.id()).stream()
                .filter(active -> active.casting() && active.called().equals(called))
                .flatMap(active -> Stream.ofNullable(active.effect()))
                .flatMap(effect -> Stream.ofNullable(effect.extrasOrNone().level()))
                .findFirst()
                .orElse(0);
    }

    /** An action's later effects are part of the same use, unless each is a choice. */
    static boolean isFresh(Action action, int index) {
        return index == 0
                || (index > 0
                        && index < action.effects().size()
                        && action.effects().get(index).extrasOrNone().choice() != null);
    }

    static boolean canPay(Campaign campaign, Piece actor, Profile profile, Action action) {
        CreatureStatus status = CreatureStatus.of(campaign, actor.id());
        Spell spell = spell(campaign, actor, action);
        return (spell == null || lowestSlot(profile, status, spell).isPresent())
                && pools(action, 0).stream()
                        .allMatch(name -> profile.pool(name).map(status::left).orElse(0) > 0);
    }

    /** Null unless it is a character's spell that takes a slot. */
    private static @Nullable Spell spell(Campaign campaign, Piece actor, Action action) {
        return Sheets.spells(campaign, actor.id()).stream()
                .filter(one ->
                        action.spell() != null && one.level() > 0 && one.name().equals(action.name()))
                .findFirst()
                .orElse(null);
    }

    private static List<String> pools(Action action, int slot) {
        List<String> pools = new ArrayList<>();
        if (slot != 0) {
            pools.add(Pool.slots(slot));
        }
        if (action.uses() != null) {
            pools.add(requireNonNullElse(action.uses().pool(), action.name()));
        }
        if (action.timing() == Action.Timing.LEGENDARY) {
            pools.add(Pool.LEGENDARY_ACTIONS);
        }
        return pools;
    }

    private static OptionalInt lowestSlot(Profile profile, CreatureStatus status, Spell spell) {
        return IntStream.rangeClosed(spell.level(), 9)
                .filter(level ->
                        profile.pool(Pool.slots(level)).map(status::left).orElse(0) > 0)
                .findFirst();
    }
}
