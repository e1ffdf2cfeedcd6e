package centerpiece.host.checkup;

import centerpiece.host.Programs;
import centerpiece.host.update.Version;
import centerpiece.store.LocalBackups;
import centerpiece.table.World;
import centerpiece.table.box.Box;
import centerpiece.table.box.BoxStatus;
import centerpiece.table.lobby.LobbyState;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Goes over a running daemon and its machine, part by part. */
public final class CheckUp {
    public record Report(boolean ok, List<Finding> checks) {
        public static Report of(List<Finding> checks) {
            return new Report(checks.stream().noneMatch(check -> check.status() == Finding.Verdict.FAILED), checks);
        }
    }

    private final LocalBackups localBackups;
    private final Displays displays;
    private volatile @Nullable String renderer;

    public CheckUp(LocalBackups localBackups, Path machine) {
        this.localBackups = localBackups;
        this.displays = new Displays(machine);
    }

    public void noteRenderer(String name) {
        renderer = name;
    }

    /** {@code screens} counts the open pages of each kind. */
    public Report examine(World world, Map<String, Long> screens) throws IOException {
        LobbyState night = world.state(LobbyState.class);
        Box box = world.state(Box.class);
        BoxStatus status = box.status();
        boolean onBox = status.network() != null;
        List<Finding> findings = new ArrayList<>();
        findings.add(Finding.ok("daemon", "Version " + Version.running() + " answers at " + night.joinUrl()));
        findings.add(saving(night));
        for (String screen : List.of("table", "projector")) {
            findings.add(page(screen, screens.containsKey(screen), onBox));
        }
        if (onBox) {
            findings.add(displays.panel());
            findings.add(displays.graphics(renderer));
        }
        findings.addAll(Diagnosis.of(status));
        if (onBox && Boolean.TRUE.equals(box.settings().firmwareFellBack())) {
            findings.add(Finding.ok("firmware", Diagnosis.FELL_BACK));
        }
        if (status.update() != null) {
            findings.add(Diagnosis.updates(status.update()));
        }
        findings.add(images());
        return Report.of(findings);
    }

    private Finding saving(LobbyState night) throws IOException {
        return night.saving()
                ? Finding.ok(
                        "saving",
                        "Automatic backups: " + localBackups.newestFirst().size() + ".")
                : Finding.failed(
                        "saving",
                        "The database cannot be written.",
                        "Free some space, or replace the card. Keep the box on until then.");
    }

    private static Finding page(String screen, boolean open, boolean onBox) {
        if (open) {
            return Finding.ok(screen, "Its page is open.");
        }
        return onBox
                ? Finding.failed(
                        screen,
                        "Its page is not open.",
                        (screen.equals("table") ? "Check the panel's cable. " : "") + Diagnosis.RESTART)
                : Finding.absent(screen, "Its page is not open.");
    }

    public static Finding images() {
        try {
            return Finding.ok("images", Programs.ofThisMachine().run("vips", "--version") + ".");
        } catch (IOException e) {
            return Finding.failed("images", "vips does not run, so maps cannot be imported.", "Install libvips-tools.");
        }
    }
}
