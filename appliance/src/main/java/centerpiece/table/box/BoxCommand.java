package centerpiece.table.box;

import static centerpiece.game.Role.DAEMON;
import static centerpiece.game.Role.DM;
import static centerpiece.game.Role.TABLE;

import centerpiece.game.Allowed;
import centerpiece.game.Command;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface BoxCommand extends Command {
    /** What the panel may not do while the settings are locked. */
    sealed interface Lockable extends BoxCommand {}

    enum Trial {
        BEEP,
        BUZZ,
        LIGHT,
        FIRST_LED,
        QUARTER_LED
    }

    @JsonTypeName("set-country")
    @Allowed({TABLE, DM})
    record SetCountry(String country) implements Lockable {}

    @JsonTypeName("set-hotspot")
    @Allowed({TABLE, DM})
    record SetHotspot(Wifi.Hotspot hotspot, @Nullable List<String> only) implements Lockable {}

    /** With no password, tries the saved one again. */
    @JsonTypeName("join-network")
    @Allowed({TABLE, DM})
    record JoinNetwork(String name, @Nullable String password) implements Lockable {}

    @JsonTypeName("restore-hotspot")
    @Allowed({TABLE, DM})
    record RestoreHotspot() implements BoxCommand {}

    @JsonTypeName("set-display")
    @Allowed({TABLE, DM})
    record SetDisplay(Display display, @Nullable List<String> only) implements Lockable {}

    @JsonTypeName("set-feel")
    @Allowed({TABLE, DM})
    record SetFeel(Feel feel, @Nullable List<String> only) implements Lockable {}

    @JsonTypeName("set-ring")
    @Allowed({TABLE, DM})
    record SetRing(
            @Nullable String port,
            int leds,
            int brightness,
            @Nullable List<String> only) implements Lockable {}

    /** Where the lights of {@link Trial#FIRST_LED} and {@link Trial#QUARTER_LED} were seen. */
    @JsonTypeName("line-up-ring")
    @Allowed({TABLE, DM})
    record LineUpRing(double first, double quarter) implements Lockable {}

    @JsonTypeName("try-hardware")
    @Allowed({TABLE, DM})
    record TryHardware(Trial trial) implements Lockable {}

    @JsonTypeName("restart-box")
    @Allowed({TABLE, DM})
    record RestartBox() implements Lockable {}

    @JsonTypeName("shut-down")
    @Allowed({TABLE, DM})
    record ShutDown() implements BoxCommand {}

    @JsonTypeName("lock-settings")
    @Allowed({DM, DAEMON})
    record LockSettings(boolean locked) implements BoxCommand {}

    /** The PIN was typed on the panel. */
    @JsonTypeName("unlock-panel")
    @Allowed(DAEMON)
    record UnlockPanel() implements BoxCommand {}

    @JsonTypeName("relock-panel")
    @Allowed(TABLE)
    record RelockPanel() implements BoxCommand {}

    @JsonTypeName("apply-wifi")
    @Allowed(DAEMON)
    record ApplyWifi(Wifi wifi) implements BoxCommand {}

    @JsonTypeName("report-box")
    @Allowed(DAEMON)
    record ReportBox(BoxStatus status) implements BoxCommand {}

    @JsonTypeName("report-still-on")
    @Allowed(DAEMON)
    record ReportStillOn() implements BoxCommand {}
}
