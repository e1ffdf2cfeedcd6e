package centerpiece.table.box;

import static centerpiece.game.Refusal.Reason.FORBIDDEN;
import static centerpiece.game.Refusal.Reason.INVALID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import centerpiece.game.Refusal;
import centerpiece.testing.TestScreen;
import centerpiece.testing.TestTable;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoxTest {
    private final TestTable table = new TestTable();
    private final TestScreen panel = table.panel();
    private final TestScreen dm = table.dm();

    private void report(NetworkStatus.Radio radio) {
        report(NetworkStatus.of(radio, null), false, null);
    }

    private void report(NetworkStatus network, boolean untouchable, UpdateStatus update) {
        table.perform(new BoxCommand.ReportBox(new BoxStatus(
                network,
                new Vitals(50, false, 1000, true, untouchable),
                List.of(),
                List.of("usb-board"),
                update,
                null)));
    }

    private BoxSettings settings() {
        return table.world().state(Box.class).settings();
    }

    @Test
    void theCountryBringsAPasswordThatLasts() {
        panel.refused(new BoxCommand.SetCountry("XX"), INVALID);
        panel.ok(new BoxCommand.SetCountry("gb"));
        String password = settings().wifi().hotspot().password();
        assertThat(password).matches("[a-z2-9]{12}");
        panel.ok(new BoxCommand.SetCountry("DE"));
        table.restart();
        assertThat(settings().wifi().hotspot().password()).isEqualTo(password);
    }

    @Test
    void theHomePasswordReachesNoScreenAndTheHotspotsNoStranger() {
        var strangers = List.of(
                table.guest(),
                table.phone("Ann"),
                table.projector(),
                table.open("projector", TestTable.keyOf("guess")));
        TestScreen projector = table.open("projector", TestTable.TABLE_KEY);
        panel.ok(new BoxCommand.SetCountry("GB"));
        report(NetworkStatus.Radio.HOTSPOT);
        String hotspot = projector.at("wifi").path("password").stringValue();
        dm.ok(new BoxCommand.JoinNetwork("Home", "home-secret"));
        report(NetworkStatus.Radio.HOME);
        assertThat(projector.at("wifi").path("name").stringValue()).isEqualTo("Home");
        assertThat(List.of(panel, dm, projector))
                .noneMatch(screen -> screen.traffic().contains("home-secret"));
        assertThat(strangers)
                .noneMatch(screen -> screen.traffic().contains("home-secret")
                        || screen.traffic().contains(hotspot));
    }

    @Test
    void theSavedPasswordIsOfferedOnlyToItsOwnNetwork() {
        dm.ok(new BoxCommand.JoinNetwork("Home", "home-secret"));
        panel.ok(new BoxCommand.RestoreHotspot());
        panel.ok(new BoxCommand.JoinNetwork("Home", null));
        assertThat(settings().wifi().homePassword()).isEqualTo("home-secret");
        panel.ok(new BoxCommand.JoinNetwork("Other", null));
        assertThat(settings().wifi().homePassword()).isEmpty();
    }

    @Test
    void settingsOutOfRangeAreRefused() {
        BoxSettings before = settings();
        for (BoxCommand bad : List.of(
                new BoxCommand.JoinNetwork("Home", "short"),
                new BoxCommand.JoinNetwork("é".repeat(17), "long enough"),
                new BoxCommand.JoinNetwork("two\nlines", "long enough"),
                new BoxCommand.SetHotspot(new Wifi.Hotspot("Box", "long enough", 52, true), null),
                new BoxCommand.SetDisplay(new Display(0, 0, Display.SoundOutput.HDMI, 50), null),
                new BoxCommand.SetFeel(new Feel(101, 0, false, false), null),
                new BoxCommand.SetRing(null, 301, 50, null),
                new BoxCommand.LineUpRing(0.1, 0.6))) {
            panel.refused(bad, INVALID);
        }
        panel.refused(new BoxCommand.SetRing("../../ttyS0", 24, 50, null), Refusal.Reason.MISSING);
        panel.refused(new BoxCommand.ShutDown(), Refusal.Reason.NOT_NOW);
        assertThat(settings()).isEqualTo(before);
    }

    @Test
    void theLockSparesShutDownAndRestoreHotspotAndThePinOpensItForAWhile() {
        report(NetworkStatus.Radio.HOME);
        var quiet = new BoxCommand.SetFeel(new Feel(50, 50, true, false), null);
        dm.ok(new BoxCommand.LockSettings(true));
        panel.refused(quiet, FORBIDDEN);
        panel.refused(new BoxCommand.RestartBox(), FORBIDDEN);
        panel.ok(new BoxCommand.RestoreHotspot());
        panel.ok(new BoxCommand.ShutDown());
        dm.ok(quiet);

        table.perform(new BoxCommand.UnlockPanel());
        panel.ok(quiet);
        table.advance(BoxRules.UNLOCKED_MS);
        panel.refused(quiet, FORBIDDEN);
        table.perform(new BoxCommand.UnlockPanel());
        table.restart();
        panel.refused(quiet, FORBIDDEN);
        assertThat(table.world().state(Box.class).power()).isEqualTo(Box.Power.ON);
    }

    @Test
    void twoTouchesLineUpTheRing() {
        panel.ok(new BoxCommand.LineUpRing(0.1, 0.88));
        assertThat(settings().ring().clockwise()).isFalse();
        panel.ok(new BoxCommand.TryHardware(BoxCommand.Trial.QUARTER_LED));
        assertThat(table.played.getLast().light().turn()).isCloseTo(0.85, within(1e-9));
    }

    @Test
    void theCodeOfABoxWithNoTouchScreenReachesItsOwnScreensAloneAndIsNewForAnUpdate() {
        var others = List.of(
                dm,
                table.guest(),
                table.phone("Ann"),
                table.projector(),
                table.open("projector", TestTable.keyOf("guess")));
        TestScreen television = table.open("projector", TestTable.TABLE_KEY);
        var hotspot = NetworkStatus.of(NetworkStatus.Radio.HOTSPOT, null);
        report(NetworkStatus.of(NetworkStatus.Radio.OFF, null), true, null);
        String code = television.at("screen-code").path("code").stringValue();
        report(hotspot, true, null);
        assertThat(panel.at("screen-code").path("code").stringValue())
                .matches("\\d{6}")
                .isEqualTo(code);
        assertThat(television.at("wifi").path("password").stringValue()).hasSize(12);

        var offer = new UpdateStatus.Offer("id", "2.0.0");
        report(hotspot, true, new UpdateStatus("1.0.0", UpdateStatus.Stage.OFFERED, offer, null, false));
        assertThat(television.at("screen-code").path("update").stringValue()).isEqualTo("2.0.0");
        assertThat(television.at("screen-code").path("code").stringValue()).isNotEqualTo(code);
        assertThat(others).noneMatch(screen -> screen.traffic().contains("screen-code"));
        report(hotspot, false, null);
        assertThat(television.view).doesNotContainKey("screen-code");
    }

    @Test
    void aFirmwareThatHelpedIsKeptUntilTheOwnerChoosesTheOther() {
        var fellBack = new NetworkStatus(NetworkStatus.Radio.HOTSPOT, false, 0, 8, null, 0, true);
        panel.ok(new BoxCommand.SetCountry("GB"));
        Wifi.Hotspot minimal = settings().wifi().hotspot();
        report(fellBack, false, null);
        assertThat(settings().wifi().hotspot().manyDevices()).isFalse();
        assertThat(settings().firmwareFellBack()).isTrue();
        panel.ok(new BoxCommand.SetHotspot(minimal, null));
        report(fellBack, false, null);
        assertThat(settings().wifi().hotspot()).isEqualTo(minimal);
        assertThat(settings().firmwareFellBack()).isNull();
    }
}
