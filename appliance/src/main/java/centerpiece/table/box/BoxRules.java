package centerpiece.table.box;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Cue;
import centerpiece.game.Event;
import centerpiece.game.Feedback;
import centerpiece.game.Fields;
import centerpiece.game.Game;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.RingLight;
import centerpiece.game.Rows;
import centerpiece.game.Saved;
import centerpiece.game.Views;
import java.util.Objects;
import java.util.OptionalLong;

public final class BoxRules implements Game<Box, BoxCommand> {
    static final long UNLOCKED_MS = 5 * 60_000;

    @Override
    public String name() {
        return "box";
    }

    @Override
    public Class<BoxCommand> commands() {
        return BoxCommand.class;
    }

    @Override
    public Box restore(Saved saved, Moment moment) {
        BoxSettings settings = saved.one("settings", BoxSettings.class).orElse(BoxSettings.USUAL);
        return new Box(settings, BoxStatus.UNKNOWN, 0, null, Box.Power.ON, null);
    }

    @Override
    public void save(Box box, Rows rows) {
        rows.put("settings", box.settings());
    }

    /** A computer's backup has no country, and with none the Wi-Fi that it was sent over would go off. */
    @Override
    public void carryOver(Box box, Saved backup, Rows rows) {
        BoxSettings backedUp = backup.one("settings", BoxSettings.class).orElse(BoxSettings.USUAL);
        if (backedUp.wifi().country() == null) {
            rows.put("settings", backedUp.with(box.settings().wifi()));
        }
    }

    @Override
    public Outcome<Box> decide(Box box, Actor actor, BoxCommand command, Moment moment) {
        if (command instanceof BoxCommand.Lockable && box.isLockedFor(actor)) {
            throw Refusal.forbidden("The DM has locked the settings.");
        }
        BoxSettings settings = box.settings();
        Wifi wifi = settings.wifi();
        Box next = switch (command) {
            case BoxCommand.SetCountry set -> box.with(settings.with(wifi.inCountry(set.country(), moment.chance())));
            case BoxCommand.SetHotspot set ->
                box.with(settings.with(
                        wifi.withHotspot(Fields.changed(wifi.hotspot(), set.hotspot(), set.only()), moment.chance())));
            case BoxCommand.JoinNetwork join -> box.trying(join(wifi, join));
            case BoxCommand.RestoreHotspot unused -> box.with(settings.with(restoreHotspot(box, moment)));
            case BoxCommand.ApplyWifi apply -> box.trying(apply.wifi());
            case BoxCommand.SetDisplay set ->
                box.with(settings.with(Fields.changed(settings.display(), set.display(), set.only())
                        .checked()));
            case BoxCommand.SetFeel set ->
                box.with(settings.with(
                        Fields.changed(settings.feel(), set.feel(), set.only()).checked()));
            case BoxCommand.SetRing set -> box.with(settings.with(ring(box, set)));
            case BoxCommand.LineUpRing line ->
                box.with(settings.with(settings.ring().linedUp(line.first(), line.quarter())));
            case BoxCommand.TryHardware unused -> box;
            case BoxCommand.RestartBox unused -> power(box, Box.Power.RESTARTING);
            case BoxCommand.ShutDown unused -> power(box, Box.Power.SHUTTING_DOWN);
            case BoxCommand.ReportStillOn unused -> box.with(Box.Power.ON);
            case BoxCommand.LockSettings lock ->
                box.with(settings.withLock(lock.locked())).unlocked(null);
            case BoxCommand.UnlockPanel unused -> box.unlocked(moment.now() + UNLOCKED_MS);
            case BoxCommand.RelockPanel unused -> box.unlocked(null);
            case BoxCommand.ReportBox report -> reported(box, report.status(), moment);
        };
        return command instanceof BoxCommand.TryHardware trying
                ? Outcome.of(next, Cue.felt(feedback(trying.trial(), settings.ring())))
                : Outcome.of(next);
    }

    private static Box reported(Box box, BoxStatus status, Moment moment) {
        BoxSettings settings = box.settings();
        if (status.firmwareFellBack() && !box.status().firmwareFellBack()) {
            settings = settings.fallenBack();
        }
        String code = null;
        if (status.needsCode()) {
            // Its hotspot starts before there is a country, and so needs its password now.
            settings = settings.with(settings.wifi().withHotspot(settings.wifi().hotspot(), moment.chance()));
            // Each update has a code of its own, so that one which is remembered is of no use.
            boolean keeps = box.screenCode() != null
                    && Objects.equals(status.offer(), box.status().offer());
            code = keeps ? box.screenCode() : String.valueOf(moment.chance().nextInt(100_000, 1_000_000));
        }
        return new Box(settings, status, box.homeAttempt(), box.unlockedUntil(), box.power(), code);
    }

    private static Wifi join(Wifi wifi, BoxCommand.JoinNetwork join) {
        // The saved password is offered only to the network that it was typed for.
        String saved = join.name().equals(wifi.homeName()) ? wifi.homePassword() : "";
        return wifi.joining(join.name(), requireNonNullElse(join.password(), saved));
    }

    /** The way back in for someone without the PIN, so it also leaves a channel that the radio refuses. */
    private static Wifi restoreHotspot(Box box, Moment moment) {
        Wifi wifi = box.settings().wifi().onHotspot();
        Wifi.Hotspot old = wifi.hotspot();
        NetworkStatus network = box.status().network();
        return network != null && network.radio() == NetworkStatus.Radio.BROKEN
                ? wifi.withHotspot(
                        new Wifi.Hotspot(
                                old.name(), old.password(), Wifi.UNSET.hotspot().channel(), old.manyDevices()),
                        moment.chance())
                : wifi;
    }

    private static Ring ring(Box box, BoxCommand.SetRing wanted) {
        Ring old = box.settings().ring();
        BoxCommand.SetRing set = Fields.changed(
                new BoxCommand.SetRing(old.port(), old.leds(), old.brightness(), null), wanted, wanted.only());
        if (set.port() != null
                && !set.port().equals(old.port())
                && !box.status().serialPorts().contains(set.port())) {
            throw Refusal.missing("serial port");
        }
        return new Ring(
                set.port(),
                Require.between("The number of LEDs", set.leds(), 8, 300),
                Require.between("The ring's brightness", set.brightness(), 5, 100),
                old.firstLed(),
                old.clockwise());
    }

    private static Box power(Box box, Box.Power power) {
        if (box.status().network() == null) {
            throw Refusal.notNow("This computer is not a Centerpiece box.");
        }
        return box.with(power);
    }

    private static Feedback feedback(BoxCommand.Trial trial, Ring ring) {
        Feedback plain = Feedback.of(Feedback.Priority.FANFARE);
        return switch (trial) {
            case BEEP ->
                Feedback.of(
                        Feedback.Priority.FANFARE,
                        new Feedback.Tone(0, 150, 660, 660),
                        new Feedback.Tone(180, 250, 880, 880));
            case BUZZ -> plain.vibrating(300, 120, 80);
            case LIGHT -> plain.lighting(RingLight.drain(2000));
            case FIRST_LED -> plain.lighting(RingLight.point(ring.turnAt(0), "#ffffff", 30_000));
            case QUARTER_LED -> plain.lighting(RingLight.point(ring.turnAt(0.25), "#ffffff", 30_000));
        };
    }

    @Override
    public Outcome<Box> notice(Box box, Event event, Moment moment) {
        return Outcome.of(event instanceof Event.Deadline ? box.unlocked(null) : box);
    }

    @Override
    public OptionalLong nextDeadline(Box box) {
        return box.unlockedUntil() == null ? OptionalLong.empty() : OptionalLong.of(box.unlockedUntil());
    }

    @Override
    public void publicView(Box box, Attendance attendance, Views views) {
        if (box.status().network() != null) {
            views.put(new BoxViews.ApplianceView(box.screenCode() != null));
        }
    }

    @Override
    public void privateView(Box box, Attendance attendance, Actor viewer, Views views) {
        BoxViews.forOne(box, viewer, views);
    }
}
