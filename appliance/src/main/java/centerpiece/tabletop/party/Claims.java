package centerpiece.tabletop.party;

import static java.util.Objects.requireNonNull;

import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Event;
import centerpiece.game.Identity;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Role;
import centerpiece.game.Room;
import centerpiece.game.Seat;
import centerpiece.tabletop.command.PartyCommand;
import centerpiece.tabletop.state.Handout;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Players;
import centerpiece.tabletop.state.Tabletop;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Who plays which character, and whose phone may read its private handouts. */
public final class Claims {
    private Claims() {}

    static Tabletop claim(Tabletop state, Actor actor, String hero, Room room) {
        var claim = new Tabletop.Claim(
                requireNonNull(actor.seat()), state.campaign().hero(hero).id());
        Tabletop free = withdraw(state, claim.seat());
        Optional<String> holder = state.playing().seatOf(hero);
        if (holder.isEmpty()) {
            return grant(free, claim, false, room);
        }
        return holder.get().equals(claim.seat())
                ? free
                : free.edit(draft -> draft.claims = Copies.plus(draft.claims, claim));
    }

    static Tabletop answer(Tabletop state, Actor actor, PartyCommand.AnswerClaim answer, Room room) {
        if (!answersClaims(actor, room)) {
            throw Refusal.forbidden("The DM answers that.");
        }
        var claim = new Tabletop.Claim(answer.seat(), answer.hero());
        if (!state.claims().contains(claim)) {
            throw Refusal.stale("Nobody is asking for that any more.");
        }
        if (!answer.approve()) {
            return withdraw(state, claim.seat());
        }
        Tabletop granted = grant(state, claim, !actor.isDm(), room);
        return actor.isDm()
                ? answerReader(granted, new PartyCommand.AnswerReader(claim.seat(), claim.hero(), true), room)
                : granted;
    }

    static Tabletop answerReader(Tabletop state, PartyCommand.AnswerReader answer, Room room) {
        String phone = phoneAt(room, answer.seat());
        if (phone == null || !answer.hero().equals(state.playing().holders().get(answer.seat()))) {
            throw Refusal.stale("That phone no longer plays the character.");
        }
        Players players = state.playing().reviewed(answer.seat());
        if (answer.approve()) {
            for (Handout.Delivery delivery : withheld(state, answer.seat(), room)) {
                players = players.openedTo(delivery, phone);
            }
        }
        return state.with(players);
    }

    static boolean answersClaims(Actor actor, Room room) {
        return actor.isDm() || (actor.role() == Role.TABLE && !room.dmOnline());
    }

    /** What was sent in private to a seat's character and does not open on its phone. */
    static List<Handout.Delivery> withheld(Tabletop state, String seat, Room room) {
        String hero = state.playing().holders().get(seat);
        String phone = phoneAt(room, seat);
        return Copies.minus(
                state.campaign().deliveries(),
                delivery -> hero == null
                        || !hero.equals(delivery.hero())
                        || state.playing().opens(delivery, phone));
    }

    /** Gives up a seat's character and its claim. */
    public static Tabletop giveUp(Tabletop state, String seat) {
        return withdraw(state, seat).with(state.playing().without(seat));
    }

    /** After another campaign is opened: a player who has no character in it takes the free one of the same name. */
    public static Tabletop carryOver(Tabletop before, Tabletop opened, Room room) {
        Tabletop state = opened;
        for (Map.Entry<String, String> hold : before.playing().holders().entrySet()) {
            Hero namesake = Optional.ofNullable(before.campaign().heroes().get(hold.getValue()))
                    .flatMap(old -> Roster.named(opened.campaign().heroes(), old.name()))
                    .orElse(null);
            if (namesake != null
                    && !state.playing().holders().containsKey(hold.getKey())
                    && state.playing().seatOf(namesake.id()).isEmpty()) {
                state = grant(state, new Tabletop.Claim(hold.getKey(), namesake.id()), false, room);
            }
        }
        return state;
    }

    /** A seat that lost its phone loses its character, which goes to the first who was asking. */
    public static Tabletop settle(Tabletop start, Room room) {
        Tabletop state = start;
        for (String seat : start.playing().holders().keySet()) {
            if (phoneAt(room, seat) == null) {
                state = giveUp(state, seat);
            }
        }
        for (Tabletop.Claim claim : state.claims()) {
            if (phoneAt(room, claim.seat()) == null
                    || !state.campaign().heroes().has(claim.hero())) {
                state = withdraw(state, claim.seat());
            } else if (state.playing().seatOf(claim.hero()).isEmpty()) {
                state = grant(state, claim, false, room);
            }
        }
        return state;
    }

    /** Tells the table what each seat plays, if a step has changed that. */
    public static Outcome<Tabletop> announced(Tabletop before, Outcome<Tabletop> outcome) {
        Tabletop after = outcome.state();
        if (Identity.same(before.playing(), after.playing())
                && Identity.same(before.campaign().heroes(), after.campaign().heroes())) {
            return outcome;
        }
        return names(after).equals(names(before))
                ? outcome
                : outcome.announcing(new Event.CharactersPlayed(names(after)));
    }

    private static Map<String, String> names(Tabletop state) {
        Map<String, String> names = new TreeMap<>();
        state.playing()
                .holders()
                .forEach((seat, hero) -> Optional.ofNullable(
                                state.campaign().heroes().get(hero))
                        .ifPresent(played -> names.put(seat, played.name())));
        return names;
    }

    private static Tabletop grant(Tabletop state, Tabletop.Claim claim, boolean byPanel, Room room) {
        Tabletop granted = withdraw(state, claim.seat()).with(state.playing().playing(claim.seat(), claim.hero()));
        return byPanel || !withheld(granted, claim.seat(), room).isEmpty()
                ? granted.with(granted.playing().toReview(claim.seat(), byPanel))
                : granted;
    }

    private static Tabletop withdraw(Tabletop state, String seat) {
        return state.edit(draft ->
                draft.claims = Copies.minus(draft.claims, claim -> claim.seat().equals(seat)));
    }

    private static @Nullable String phoneAt(Room room, String seat) {
        return room.seat(seat).map(Seat::phone).orElse(null);
    }
}
