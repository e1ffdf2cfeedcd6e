package centerpiece.tabletop.party;

import static java.util.Objects.requireNonNull;

import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Copies;
import centerpiece.game.Refusal;
import centerpiece.game.Role;
import centerpiece.game.Seat;
import centerpiece.tabletop.handout.Delivery;
import centerpiece.tabletop.handout.Readers;
import centerpiece.tabletop.handout.Tray;
import centerpiece.tabletop.sheet.PrivateNotes;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Player;
import centerpiece.tabletop.state.StoredKind;
import centerpiece.tabletop.state.Tabletop;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Who plays which character, and whose phone may read its private handouts. */
public final class Claims {
    /** Oldest first. */
    public record Waiting(List<Claim> claims) {}

    public static final StoredKind<Waiting> KIND =
            StoredKind.one(StoredKind.Home.BOX, "claims", Waiting.class, new Waiting(List.of()));

    private Claims() {}

    static Tabletop claim(Tabletop state, Actor actor, String hero, Attendance attendance) {
        var claim = new Claim(
                requireNonNull(actor.seat()), state.campaign().hero(hero).id());
        Tabletop free = withdraw(state, claim.seat());
        Optional<String> holder = Player.seatOf(state.campaign(), hero);
        if (holder.isEmpty()) {
            return grant(free, claim, false, attendance);
        }
        return holder.get().equals(claim.seat())
                ? free
                : free.with(KIND, new Waiting(Copies.plus(free.get(KIND).claims(), claim)));
    }

    static Tabletop answer(Tabletop state, Actor actor, PartyCommand.AnswerClaim answer, Attendance attendance) {
        if (!answersClaims(actor, attendance)) {
            throw Refusal.forbidden("The DM answers that.");
        }
        var claim = new Claim(answer.seat(), answer.hero());
        if (!state.get(KIND).claims().contains(claim)) {
            throw Refusal.stale("Nobody is asking for that any more.");
        }
        if (!answer.approve()) {
            return withdraw(state, claim.seat());
        }
        Tabletop granted = grant(state, claim, !actor.isDm(), attendance);
        return actor.isDm()
                ? answerReader(granted, new PartyCommand.AnswerReader(claim.seat(), claim.hero(), true), attendance)
                : granted;
    }

    static Tabletop answerReader(Tabletop state, PartyCommand.AnswerReader answer, Attendance attendance) {
        String phone = phoneAt(attendance, answer.seat());
        if (phone == null || !Player.seatOf(state.campaign(), answer.hero()).equals(Optional.of(answer.seat()))) {
            throw Refusal.stale("That phone no longer plays the character.");
        }
        Campaign campaign = state.campaign().with(Player.KIND, answer.seat(), new Player(answer.hero(), null));
        if (answer.approve()) {
            campaign = PrivateNotes.opened(campaign, answer.hero(), phone);
            for (Delivery delivery : Tray.of(campaign, answer.hero(), phone).withheld()) {
                campaign = Readers.adding(campaign, delivery, phone);
            }
        }
        return state.with(campaign);
    }

    static boolean answersClaims(Actor actor, Attendance attendance) {
        return actor.isDm() || (actor.role() == Role.TABLE && !attendance.dmOnline());
    }

    /** Gives up a seat's character and its claim. */
    static Tabletop giveUp(Tabletop state, String seat) {
        return withdraw(state, seat).with(state.campaign().with(Player.KIND, seat, null));
    }

    /** After another campaign is opened: a player who has no character in it takes the free one of the same name. */
    public static Tabletop carryOver(Tabletop before, Tabletop opened, Attendance attendance) {
        Tabletop state = settle(opened, attendance);
        for (Map.Entry<String, String> played : names(before).entrySet()) {
            Hero namesake =
                    Roster.named(state.campaign().heroes(), played.getValue()).orElse(null);
            if (namesake != null
                    && !state.campaign().all(Player.KIND).has(played.getKey())
                    && Player.seatOf(state.campaign(), namesake.id()).isEmpty()) {
                state = grant(state, new Claim(played.getKey(), namesake.id()), false, attendance);
            }
        }
        return state;
    }

    /** A seat that lost its phone loses its character, which goes to the first who was asking. */
    static Tabletop settle(Tabletop start, Attendance attendance) {
        Tabletop state = start;
        for (String seat : start.campaign().all(Player.KIND).ids().toList()) {
            if (phoneAt(attendance, seat) == null) {
                state = giveUp(state, seat);
            }
        }
        for (Claim claim : state.get(KIND).claims()) {
            if (phoneAt(attendance, claim.seat()) == null
                    || !state.campaign().heroes().has(claim.hero())) {
                state = withdraw(state, claim.seat());
            } else if (Player.seatOf(state.campaign(), claim.hero()).isEmpty()) {
                state = grant(state, claim, false, attendance);
            }
        }
        return state;
    }

    /** The name of the character that each seat plays. */
    static Map<String, String> names(Tabletop state) {
        Map<String, String> names = new TreeMap<>();
        state.campaign()
                .all(Player.KIND)
                .forEach((seat, player) -> Optional.ofNullable(
                                state.campaign().heroes().get(player.hero()))
                        .ifPresent(hero -> names.put(seat, hero.name())));
        return names;
    }

    private static Tabletop grant(Tabletop state, Claim claim, boolean byPanel, Attendance attendance) {
        Campaign campaign = state.campaign();
        boolean withheld = PrivateNotes.areShut(campaign, claim.hero(), phoneAt(attendance, claim.seat()))
                || !Tray.of(campaign, claim.hero(), phoneAt(attendance, claim.seat()))
                        .withheld()
                        .isEmpty();
        Player.News news = byPanel ? Player.News.HANDED_OVER_BY_THE_PANEL : withheld ? Player.News.TOOK_IT : null;
        Campaign freed = Player.seatOf(campaign, claim.hero())
                .map(seat -> campaign.without(Player.KIND, seat))
                .orElse(campaign);
        return withdraw(state, claim.seat())
                .with(freed.with(Player.KIND, claim.seat(), new Player(claim.hero(), news)));
    }

    private static Tabletop withdraw(Tabletop state, String seat) {
        return state.with(
                KIND,
                new Waiting(Copies.minus(
                        state.get(KIND).claims(), claim -> claim.seat().equals(seat))));
    }

    static @Nullable String phoneAt(Attendance attendance, String seat) {
        return attendance.seat(seat).map(Seat::phone).orElse(null);
    }
}
