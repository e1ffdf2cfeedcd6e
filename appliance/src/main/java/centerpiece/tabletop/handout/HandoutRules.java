package centerpiece.tabletop.handout;

import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Event;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Seat;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.feature.Timed;
import centerpiece.tabletop.roll.Thrown;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Player;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import java.util.List;
import java.util.stream.Collectors;

public final class HandoutRules implements Rules<HandoutCommand> {

    public static final int INITIATIVE_MS = 12_000;
    public static final int TEXT_MS = 15_000;
    public static final int IMAGE_MS = 20_000;

    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, HandoutCommand command, Moment moment) {
        Campaign campaign = state.campaign();
        return switch (command) {
            case HandoutCommand.AddHandout add -> add(campaign, add, moment).map(state::with);
            case HandoutCommand.EditHandout edit -> {
                String id = campaign.require(Handout.KIND, edit.handout()).id();
                yield Outcome.of(state.with(campaign.with(
                        Handout.KIND, id, new Handout(id, edit.title(), edit.text(), edit.image()).checked())));
            }
            case HandoutCommand.ReadAloud read -> readAloud(state, read.text().strip(), moment);
            case HandoutCommand.SendHandout send -> Outcome.of(send(state, send, moment));
            case HandoutCommand.RemoveHandout remove -> Outcome.of(state.with(remove(campaign, remove.handout())));
            case HandoutCommand.SendInitiative send -> {
                Scene live = campaign.liveScene();
                if (live == null || live.get(Combat.KIND).combatants().size() == 0) {
                    throw Refusal.notNow("There is no fight on the live scene.");
                }
                yield Outcome.of(announce(state, new Notice(null, send.hero(), moment.now() + INITIATIVE_MS)));
            }
            case HandoutCommand.ClearOverlays unused ->
                Outcome.of(state.with(Notice.ON_SHOW, List.of()).with(Thrown.ON_SHOW, List.of()));
        };
    }

    @Override
    public long nextDeadline(Tabletop state) {
        return Timed.firstEnd(state.get(Notice.ON_SHOW));
    }

    @Override
    public Tabletop notice(Tabletop state, Event event, Moment moment) {
        return Timed.expire(state, Notice.ON_SHOW, event, moment);
    }

    public static Outcome<Campaign> add(Campaign campaign, HandoutCommand.AddHandout add, Moment moment) {
        Handout handout = new Handout(moment.newId(), add.title(), add.text(), add.image()).checked();
        return Outcome.of(campaign.with(Handout.KIND, handout.id(), handout)).replying(handout.id());
    }

    private static Outcome<Tabletop> readAloud(Tabletop state, String text, Moment moment) {
        Campaign campaign = state.campaign();
        String desk = state.controls().desk();
        List<Hero> group = desk == null || campaign.occupied().size() < 2 ? List.of() : campaign.groupOn(desk);
        if (group.isEmpty()) {
            return Outcome.of(readToEveryone(state, text, moment));
        }
        String id = moment.newId();
        Tabletop sent = state.with(campaign.with(Handout.KIND, id, new Handout(id, "", text, null).checked()));
        for (Hero hero : group) {
            sent = send(sent, new HandoutCommand.SendHandout(id, hero.id()), moment);
        }
        return Outcome.of(sent).replying(group.stream().map(Hero::name).collect(Collectors.joining(", ")));
    }

    private static Tabletop readToEveryone(Tabletop state, String text, Moment moment) {
        Campaign campaign = state.campaign();
        // One that was only kept, or sent in private, is not reused: its id would tell its reader that it is the same.
        String id = campaign.all(Handout.KIND)
                .values()
                .filter(old -> old.equals(new Handout(old.id(), "", text, null))
                        && campaign.all(Delivery.KIND).has(Delivery.idOf(old.id(), null)))
                .map(Handout::id)
                .findFirst()
                .orElseGet(moment::newId);
        return send(
                state.with(campaign.with(Handout.KIND, id, new Handout(id, "", text, null).checked())),
                new HandoutCommand.SendHandout(id, null),
                moment);
    }

    private static Tabletop send(Tabletop state, HandoutCommand.SendHandout send, Moment moment) {
        Campaign campaign = state.campaign();
        Handout handout = campaign.require(Handout.KIND, send.handout());
        var delivery = new Delivery(
                handout.id(),
                send.hero(),
                campaign.all(Delivery.KIND)
                                .values()
                                .mapToInt(Delivery::order)
                                .max()
                                .orElse(0)
                        + 1);
        Campaign sent = campaign.with(Delivery.KIND, delivery.id(), delivery);
        Campaign opened = Player.seatOf(campaign, send.hero())
                .flatMap(moment.attendance()::seat)
                .map(Seat::phone)
                .map(phone -> Readers.adding(sent, delivery, phone))
                .orElse(sent);
        return announce(
                state.with(opened),
                new Notice(handout.id(), send.hero(), moment.now() + (handout.image() == null ? TEXT_MS : IMAGE_MS)));
    }

    /** Its readers stay, since an undo does not bring those back. */
    private static Campaign remove(Campaign start, String id) {
        Campaign campaign = start.without(Handout.KIND, id);
        for (Delivery delivery : start.all(Delivery.KIND)
                .values()
                .filter(one -> one.handout().equals(id))
                .toList()) {
            campaign = campaign.without(Delivery.KIND, delivery.id());
        }
        return campaign;
    }

    /** Readers of what is gone are dropped at start-up, when there is no undo to bring it back. */
    @Override
    public Tabletop settle(Step step, Tabletop state) {
        Campaign campaign = state.campaign();
        if (step.starting()) {
            for (String id : campaign.all(Readers.KIND).ids().toList()) {
                campaign = campaign.all(Delivery.KIND).has(id) ? campaign : campaign.without(Readers.KIND, id);
            }
        }
        return state.with(campaign);
    }

    /** It takes the place of what the same people were being shown. */
    private static Tabletop announce(Tabletop state, Notice notice) {
        String hero = notice.hero() == null
                ? null
                : state.campaign().hero(notice.hero()).id();
        List<Notice> others = Copies.minus(state.get(Notice.ON_SHOW), old -> hero == null || hero.equals(old.hero()));
        return state.with(Notice.ON_SHOW, Copies.plus(others, notice));
    }
}
