package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNull;

import centerpiece.dice.Roll;
import centerpiece.fifth.Action;
import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.Circumstance;
import centerpiece.fifth.Extras;
import centerpiece.fifth.Extras.Way;
import centerpiece.fifth.Harm;
import centerpiece.fifth.Modifier;
import centerpiece.fifth.Modifier.Op;
import centerpiece.fifth.Modifier.Stat;
import centerpiece.fifth.Profile;
import centerpiece.fifth.Workings;
import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.game.Refusal;
import centerpiece.game.Words;
import centerpiece.tabletop.effect.Bearer;
import centerpiece.tabletop.effect.InForce;
import centerpiece.tabletop.roll.Fact;
import centerpiece.tabletop.roll.Log;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Visibility;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reactions and riders: offered to their owners on a waiting result, which the DM can apply without them. */
final class Offers {

    private Offers() {}

    /** A rider is offered on a miss too, so the offer says nothing of the armour class. */
    static Result made(Tabletop state, Result result, Piece actor, Predicate<String> seesTheActor) {
        Campaign campaign = state.campaign();
        List<Result.Offer> offers = new ArrayList<>();
        Set<Circumstance> circumstances = result.circumstances();
        if (circumstances.contains(Circumstance.WEAPON) && result.effect().isAttack()) {
            usable(campaign, actor, Way.RIDER)
                    .filter(action -> circumstances.contains(Circumstance.MELEE)
                            || action.effects().getFirst().has(Way.ANY_WEAPON))
                    .forEach(action ->
                            offers.add(new Result.Offer(actor.id(), action.name(), Result.Offer.Occasion.RIDER, true)));
        }
        for (Result.Target target : result.test() == null ? result.targets() : List.<Result.Target>of()) {
            Piece piece = campaign.findPiece(target.token(), result.scene());
            if (target.lands() && piece != null && canReact(campaign, piece)) {
                usable(campaign, piece, Way.GUARD)
                        .filter(action -> !guarding(result, action).terms().isEmpty())
                        .forEach(action -> offers.add(new Result.Offer(
                                piece.id(),
                                action.name(),
                                Result.Offer.Occasion.GUARD,
                                !result.prepared() && seesTheActor.test(piece.id()))));
            }
        }
        return offers.isEmpty() ? result : result.withOffers(List.copyOf(offers));
    }

    static List<Result.Offer> reactions(
            Campaign campaign, Piece owner, Way way, Result.Offer.Occasion kind, boolean shown) {
        return canReact(campaign, owner)
                ? usable(campaign, owner, way)
                        .map(action -> new Result.Offer(owner.id(), action.name(), kind, shown))
                        .toList()
                : List.of();
    }

    static boolean canReact(Campaign campaign, Piece piece) {
        return !piece.creature().dead()
                && CreatureStatus.of(campaign, piece.id()).reacted() == null
                && !Bearer.forbids(campaign, piece, Stat.REACTING);
    }

    static boolean isWanted(Campaign campaign, Result.Offer offer) {
        return CreatureStatus.of(campaign, offer.token()).habit(offer.habit()) != CreatureStatus.Habit.NEVER;
    }

    /** It has one reaction a round, so its other offers go. Outside a fight there are no rounds to count. */
    static Campaign reacted(Campaign start, String owner, String scene) {
        boolean fighting = Lasting.combatOf(start, owner, scene).turn().round() > 0;
        Campaign campaign =
                CreatureStatus.change(start, owner, status -> status.withReacted(fighting ? Boolean.TRUE : null));
        for (Result result : start.all(Result.KIND).values().toList()) {
            campaign = without(
                    campaign, result, offer -> !offer.rider() && offer.token().equals(owner));
        }
        return campaign;
    }

    /** Takes those that their owners always want. A reaction is then spent only if it helps. */
    static Campaign byHabit(Campaign start, String id, Striking.Dice dice, Moment moment) {
        Campaign campaign = start;
        for (Result.Offer offer : start.require(Result.KIND, id).openOffers()) {
            Result result = campaign.require(Result.KIND, id);
            if (offer.shown()
                    && (offer.rider() || offer.kind() == Result.Offer.Occasion.GUARD)
                    && result.openOffers().contains(offer)
                    && CreatureStatus.of(campaign, offer.token()).habit(offer.called())
                            == CreatureStatus.Habit.ALWAYS) {
                Campaign taken = take(campaign, result, offer, null, true, dice, moment);
                boolean helps = offer.rider()
                        || !taken.require(Result.KIND, id).target(offer.token()).lands();
                campaign = helps ? taken : decline(campaign, result, offer);
            }
        }
        return campaign;
    }

    /** The newest result on which this is on offer to whoever asks. */
    static Optional<Result> waitingFor(Visibility visibility, String token, String called, @Nullable String id) {
        return visibility
                .campaign()
                .all(Result.KIND)
                .values()
                .filter(result -> (id == null || id.equals(result.id()))
                        && find(visibility, result, token, called).isPresent())
                .max(Comparator.comparingLong(Result::order));
    }

    static Optional<Result.Offer> find(Visibility visibility, Result result, String token, String called) {
        return result.openOffers().stream()
                .filter(offer -> offer.token().equals(token)
                        && offer.called().equals(called)
                        && (visibility.dm() || (offer.shown() && token.equals(visibility.hero()))))
                .findFirst();
    }

    static Campaign decline(Campaign campaign, Result result, Result.Offer offer) {
        return without(campaign, result, offer::equals);
    }

    /** An opening goes with its last offer. */
    private static Campaign without(Campaign campaign, Result result, Predicate<Result.Offer> gone) {
        List<Result.Offer> left = Copies.minus(result.allOffers(), gone);
        return left.size() == result.allOffers().size()
                ? campaign
                : campaign.with(
                        Result.KIND,
                        result.id(),
                        left.isEmpty() && result.purpose() == Result.Purpose.OPENING ? null : result.withOffers(left));
    }

    static Campaign take(
            Campaign start,
            Result result,
            Result.Offer offer,
            @Nullable Integer slot,
            boolean enforced,
            Striking.Dice dice,
            Moment moment) {
        Piece owner = Optional.ofNullable(start.findPiece(offer.token(), result.scene()))
                .orElseThrow(() -> Refusal.missing("token"));
        Costs.Paid paid = Costs.pay(start, owner, offer.called(), 0, slot, enforced);
        Piece caster = start.findPiece(result.by(), result.scene());
        if (paid.action().effects().isEmpty()
                || (offer.kind() == Result.Offer.Occasion.COUNTER
                        ? caster == null
                        : result.targets().isEmpty())) {
            throw Refusal.stale("That is no longer on offer.");
        }
        if (offer.kind() == Result.Offer.Occasion.COUNTER) {
            Result save = Result.of(
                            moment.newId(),
                            result.scene(),
                            owner.id(),
                            offer.called(),
                            Result.Purpose.COUNTER,
                            paid.action().effects().getFirst())
                    .withActive(result.name());
            return Striking.raise(
                    reacted(paid.campaign(), owner.id(), result.scene()),
                    save,
                    List.of(requireNonNull(caster)),
                    moment);
        }
        return offer.rider()
                ? join(start, result, offer, paid, dice)
                : guard(paid.campaign(), result, owner, paid.action(), moment);
    }

    /** Once the hit has landed: pays for its rider, and lets that do the rest of what it does. */
    static Campaign follow(Campaign start, Result hit, Piece target, Moment moment) {
        Campaign campaign = start;
        for (Result.Offer offer : hit.allOffers()) {
            Piece owner = campaign.findPiece(offer.token(), hit.scene());
            ActionEffect taken = offer.taken();
            if (taken == null
                    || owner == null
                    || Sheets.profile(campaign, owner.token()).actions().stream()
                            .noneMatch(action -> action.name().equals(offer.called()))) {
                continue;
            }
            Costs.Paid paid = Costs.pay(campaign, owner, offer.called(), 0, offer.slot(), false);
            Result rest = Result.of(
                    moment.newId(),
                    hit.scene(),
                    owner.id(),
                    offer.called(),
                    paid.action().concentration() ? Result.Purpose.CONCENTRATION_SPELL : Result.Purpose.SPELL,
                    taken.withDamage(List.of()));
            campaign = Lasting.cast(paid.campaign(), rest, paid.action().concentration(), moment);
            campaign = taken.conditions().isEmpty()
                    ? Lasting.leave(campaign, rest, target, List.of(), moment)
                    : Striking.raise(campaign, rest.withLeftToDm(paid.action().leftToDm()), List.of(target), moment);
        }
        return campaign;
    }

    private static Campaign join(
            Campaign campaign, Result result, Result.Offer offer, Costs.Paid paid, Striking.Dice dice) {
        ActionEffect effect = paid.action().effects().getFirst();
        Result.Target row = result.targets().getFirst();
        Result rider = result.withName(offer.called()).withEffect(effect);
        Piece target = campaign.findPiece(row.token(), result.scene());
        Workings more = target == null
                ? Workings.NONE
                : Striking.own(rider, Stat.DAMAGE, Encounter.of(Bearer.of(campaign, target)));
        List<Harm> harms = Stream.concat(
                        result.harms().stream(),
                        Striking.harms(rider, more.damage(effect.damage()), row.critical(), dice).stream())
                .toList();
        // Each takes the bonus action, so there is only one.
        List<Result.Offer> offers = Copies.plus(
                Copies.minus(result.allOffers(), Result.Offer::rider),
                new Result.Offer(
                        offer.token(), offer.called(), Result.Offer.Occasion.RIDER, true, effect, paid.slot(), null));
        return campaign.with(
                Result.KIND,
                result.id(),
                result.withHarms(harms).withOffers(offers).with(row.withAmount(null)));
    }

    /** One that lasts also meets the other attacks that are waiting. */
    private static Campaign guard(Campaign start, Result first, Piece owner, Action action, Moment moment) {
        ActionEffect effect = action.effects().getFirst();
        Campaign campaign =
                Log.add(start, new Fact(Fact.What.USED, owner.label(), action.name(), null, 0, List.of()), moment);
        campaign = Lasting.leave(
                campaign,
                Result.of("", first.scene(), owner.id(), action.name(), Result.Purpose.SPELL, effect),
                owner,
                List.of(),
                moment);
        return reacted(
                campaign.withAll(Result.KIND, campaign.all(Result.KIND).map(result -> {
                    boolean offered = result.allOffers().stream()
                            .anyMatch(offer -> offer.kind() == Result.Offer.Occasion.GUARD
                                    && offer.token().equals(owner.id()));
                    boolean meets = result.id().equals(first.id())
                            || (effect.extrasOrNone().trait() != null && result.order() > first.order());
                    return offered && meets ? guarded(result, owner.id(), guarding(result, action)) : result;
                })),
                owner.id(),
                first.scene());
    }

    private static Result guarded(Result result, String token, Workings guard) {
        Result.Target row = result.targets().stream()
                .filter(target -> target.token().equals(token))
                .findFirst()
                .orElse(null);
        Result.Reasons was = row == null ? null : row.reasons();
        if (row == null || was == null) {
            return result;
        }
        Integer ac = was.ac() == null ? null : guard.armourClass(was.ac(), 0);
        boolean lands = !guard.has(Op.FORBID)
                && (ac == null || row.total() == null || Roll.hits(row.total(), was.natural(), ac));
        return result.with(result.settled(
                row.withReasons(new Result.Reasons(
                        new Workings(was.terms()).and(guard).terms(), ac, was.natural(), was.shrugs())),
                lands));
    }

    /** What a reaction would do against this result. */
    private static Workings guarding(Result result, Action action) {
        Extras extras = action.effects().getFirst().extrasOrNone();
        List<Modifier> modifiers =
                extras.trait() == null ? extras.modifiers() : extras.trait().modifiers();
        return Workings.of(
                Words.verbatim(action.name()),
                modifiers,
                result.effect().isAttack() ? Stat.AC : Stat.ATTACKED,
                result.circumstances()::contains);
    }

    /** Not what is in force already, cannot be paid for, or is never wanted. */
    private static Stream<Action> usable(Campaign campaign, Piece owner, Way way) {
        Profile profile = Sheets.profile(campaign, owner.token());
        return profile.actions().stream()
                .filter(action -> !action.effects().isEmpty()
                        && action.effects().getFirst().has(way)
                        && InForce.on(campaign, owner.id()).stream()
                                .noneMatch(active ->
                                        way == Way.GUARD && active.called().equals(action.name()))
                        && CreatureStatus.of(campaign, owner.id()).habit(action.name()) != CreatureStatus.Habit.NEVER
                        && Costs.canPay(campaign, owner, profile, action));
    }
}
