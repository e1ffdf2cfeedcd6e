package centerpiece.tabletop.handout;

import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Seat;
import centerpiece.tabletop.command.HandoutCommand;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Handout;
import centerpiece.tabletop.state.Media;
import centerpiece.tabletop.state.Overlays;
import centerpiece.tabletop.state.Players;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import java.util.List;

public final class HandoutRules {
    public static final int MAX_HANDOUTS = 500;
    public static final int MAX_TEXT = 10_000;
    public static final int INITIATIVE_MS = 12_000;
    public static final int TEXT_MS = 15_000;
    public static final int IMAGE_MS = 20_000;

    private HandoutRules() {}

    public static Outcome<Tabletop> decide(Tabletop state, HandoutCommand command, Moment moment) {
        Campaign campaign = state.campaign();
        return switch (command) {
            case HandoutCommand.AddHandout add -> add(campaign, add, moment).map(state::with);
            case HandoutCommand.SendHandout send -> Outcome.of(send(state, send, moment));
            case HandoutCommand.RemoveHandout remove ->
                Outcome.of(state.with(remove(campaign, campaign.handouts().require(remove.handout(), "handout"))));
            case HandoutCommand.SendInitiative send -> {
                Scene live = campaign.scenes().get(campaign.live());
                if (live == null || live.combat().combatants().size() == 0) {
                    throw Refusal.notNow("There is no fight on the live scene.");
                }
                yield Outcome.of(announce(state, new Overlays.Notice(null, send.hero(), moment.now() + INITIATIVE_MS)));
            }
            case HandoutCommand.ClearOverlays unused -> Outcome.of(state.edit(draft -> draft.overlays = Overlays.NONE));
        };
    }

    public static Outcome<Campaign> add(Campaign campaign, HandoutCommand.AddHandout add, Moment moment) {
        var handout = new Handout(
                moment.newId(),
                Require.lineOrEmpty("The title", add.title(), 120),
                Require.atMost("The text", add.text().strip(), MAX_TEXT),
                Media.checked(add.image()));
        if (handout.text().isEmpty() && handout.image() == null) {
            throw Refusal.invalid("A handout needs some text or an image.");
        }
        campaign.handouts().requireRoom(1, MAX_HANDOUTS, "handouts");
        return Outcome.of(campaign.edit(draft -> draft.handouts = draft.handouts.with(handout.id(), handout)))
                .replying(handout.id());
    }

    private static Tabletop send(Tabletop state, HandoutCommand.SendHandout send, Moment moment) {
        Handout handout = state.campaign().handouts().require(send.handout(), "handout");
        var delivery = new Handout.Delivery(handout.id(), send.hero());
        Campaign sent = state.campaign()
                .edit(draft ->
                        draft.deliveries = Copies.plus(Copies.minus(draft.deliveries, delivery::equals), delivery));
        Players players = state.playing()
                .seatOf(send.hero())
                .flatMap(moment.room()::seat)
                .map(Seat::phone)
                .map(phone -> state.playing().openedTo(delivery, phone))
                .orElse(state.playing());
        return announce(
                state.with(sent).with(players),
                new Overlays.Notice(
                        handout.id(), send.hero(), moment.now() + (handout.image() == null ? TEXT_MS : IMAGE_MS)));
    }

    private static Campaign remove(Campaign campaign, Handout handout) {
        return campaign.edit(draft -> {
            draft.handouts = draft.handouts.with(handout.id(), null);
            draft.deliveries = Copies.minus(
                    draft.deliveries, delivery -> delivery.handout().equals(handout.id()));
        });
    }

    /** It takes the place of what the same people were being shown. */
    private static Tabletop announce(Tabletop state, Overlays.Notice notice) {
        String hero = notice.hero() == null
                ? null
                : state.campaign().hero(notice.hero()).id();
        List<Overlays.Notice> others =
                Copies.minus(state.overlays().notices(), old -> hero == null || hero.equals(old.hero()));
        return state.edit(draft -> draft.overlays = new Overlays(draft.overlays.rolls(), Copies.plus(others, notice)));
    }
}
