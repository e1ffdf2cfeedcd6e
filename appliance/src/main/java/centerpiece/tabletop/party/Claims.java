package centerpiece.tabletop.party;

import static java.util.Objects.requireNonNull;

import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Refusal;
import centerpiece.game.Role;
import centerpiece.game.Room;
import centerpiece.game.Seat;
import centerpiece.tabletop.command.PartyCommand;
import centerpiece.tabletop.state.Tabletop;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Who plays which character. */
public final class Claims {
    private Claims() {}

    static Tabletop claim(Tabletop state, Actor actor, String hero, Room room) {
        var claim = new Tabletop.Claim(
                requireNonNull(actor.seat()), state.campaign().hero(hero).id());
        if (claim.hero().equals(state.holders().get(claim.seat())) || needsNoYes(state, claim, room)) {
            return grant(state, claim);
        }
        return withdraw(state, claim.seat()).edit(draft -> draft.claims = Copies.plus(draft.claims, claim));
    }

    static Tabletop answer(Tabletop state, Actor actor, PartyCommand.AnswerClaim answer, Room room) {
        if (!answersClaims(actor, room)) {
            throw Refusal.forbidden("The DM answers that.");
        }
        var claim = new Tabletop.Claim(answer.seat(), answer.hero());
        if (!state.claims().contains(claim)) {
            throw Refusal.stale("Nobody is asking for that any more.");
        }
        return answer.approve() ? grant(state, claim) : withdraw(state, claim.seat());
    }

    static boolean answersClaims(Actor actor, Room room) {
        return actor.isDm() || (actor.role() == Role.TABLE && !room.dmOnline());
    }

    /** The player's own choice, which leaves the character free for anyone. */
    public static Tabletop giveUp(Tabletop state, String seat) {
        String hero = state.holders().get(seat);
        Tabletop dropped = drop(state, seat);
        return hero == null
                ? dropped
                : dropped.edit(draft -> draft.lastPhones = Copies.without(draft.lastPhones, hero));
    }

    /** A seat that lost its phone loses its character, which goes to the first who was asking and may have it. */
    public static Tabletop settle(Tabletop start, Room room) {
        Tabletop state = start;
        for (String seat : start.holders().keySet()) {
            if (phoneAt(room, seat) == null) {
                state = drop(state, seat);
            }
        }
        for (Tabletop.Claim claim : state.claims()) {
            if (phoneAt(room, claim.seat()) == null
                    || !state.campaign().heroes().has(claim.hero())) {
                state = withdraw(state, claim.seat());
            } else if (needsNoYes(state, claim, room)) {
                state = grant(state, claim);
            }
        }
        for (Map.Entry<String, String> hold : state.holders().entrySet()) {
            String phone = requireNonNull(phoneAt(room, hold.getKey()));
            if (!phone.equals(state.lastPhones().get(hold.getValue()))) {
                state = state.edit(draft -> draft.lastPhones = Copies.with(draft.lastPhones, hold.getValue(), phone));
            }
        }
        return state;
    }

    /** Anyone at the panel can unlink a phone or clear the seats, so that alone must not open a private tray. */
    private static boolean needsNoYes(Tabletop state, Tabletop.Claim claim, Room room) {
        if (state.holders().containsValue(claim.hero())) {
            return false;
        }
        String lastPhone = state.lastPhones().get(claim.hero());
        return lastPhone == null
                || lastPhone.equals(phoneAt(room, claim.seat()))
                || state.campaign().deliveries().stream()
                        .noneMatch(delivery -> claim.hero().equals(delivery.hero()));
    }

    private static Tabletop grant(Tabletop state, Tabletop.Claim claim) {
        return giveUp(state, claim.seat()).edit(draft -> {
            var holders = new LinkedHashMap<>(draft.holders);
            holders.values().remove(claim.hero());
            draft.holders = Copies.with(holders, claim.seat(), claim.hero());
        });
    }

    private static Tabletop drop(Tabletop state, String seat) {
        return withdraw(state, seat).edit(draft -> draft.holders = Copies.without(draft.holders, seat));
    }

    private static Tabletop withdraw(Tabletop state, String seat) {
        return state.edit(draft ->
                draft.claims = Copies.minus(draft.claims, claim -> claim.seat().equals(seat)));
    }

    private static @Nullable String phoneAt(Room room, String seat) {
        return room.seat(seat).map(Seat::phone).orElse(null);
    }
}
