package centerpiece.cli.doctor;

import centerpiece.cli.Calls;
import centerpiece.cli.DataOption;
import centerpiece.cli.Remote;
import centerpiece.host.Programs;
import centerpiece.store.DataFolder;
import centerpiece.store.Generations;
import centerpiece.table.box.BoxStatus;
import centerpiece.web.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import tools.jackson.databind.JsonNode;

@CommandLine.Command(
        name = "doctor",
        description = "Checks a running Centerpiece, and says what is wrong and what to do.")
public final class DoctorCommand implements Callable<Integer> {
    record Report(boolean ok, List<Finding> checks) {}

    @CommandLine.Spec
    private CommandLine.Model.CommandSpec spec;

    @CommandLine.Mixin
    private DataOption data;

    @CommandLine.Option(names = "--json", description = "Print JSON.")
    private boolean json;

    private final List<Finding> findings = new ArrayList<>();

    @Override
    public Integer call() {
        try {
            examine(data.folder());
        } catch (AccessDeniedException e) {
            findings.add(Finding.failed("daemon", "No permission to read " + e.getFile() + ".", "Run it with sudo."));
        } catch (IOException e) {
            String detail = e instanceof NoSuchFileException
                    ? "It has never run with " + data.folder().root() + "."
                    : String.valueOf(e.getMessage());
            findings.add(Finding.failed(
                    "daemon",
                    detail,
                    "Start it with ./centerpiece run. On the box, see: systemctl status centerpiece"));
        }
        try {
            findings.add(Finding.ok("images", Programs.ofThisMachine().run("vips", "--version") + "."));
        } catch (IOException e) {
            findings.add(Finding.failed(
                    "images", "vips does not run, so maps cannot be imported.", "Install libvips-tools."));
        }
        boolean ok = findings.stream().noneMatch(finding -> finding.status() == Finding.Verdict.FAILED);
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(Json.MAPPER.writeValueAsString(new Report(ok, findings)));
        } else {
            findings.forEach(finding -> out.println(finding.line()));
        }
        return ok ? 0 : 1;
    }

    private void examine(DataFolder folder) throws IOException {
        String key = Files.readString(folder.dmKey()).strip();
        URI base = URI.create(Files.readString(folder.address()));
        try (Remote dm = Remote.open(base, "dm", key)) {
            if (dm.at("box-status").isMissingNode()) {
                throw new IOException("What answers at " + base + " has another data folder.");
            }
            dm.await(() -> !dm.at("box-status").path("status").path("parts").isEmpty());
            BoxStatus status = Json.bind(dm.at("box-status").path("status"), BoxStatus.class);
            findings.add(Finding.ok(
                    "daemon", "Answers at " + dm.at("lobby").path("joinUrl").stringValue()));
            findings.add(
                    dm.at("health").path("saving").booleanValue()
                            ? Finding.ok(
                                    "saving",
                                    "Automatic backups: "
                                            + new Generations(folder)
                                                    .newestFirst()
                                                    .size() + ".")
                            : Finding.failed(
                                    "saving",
                                    "The database cannot be written.",
                                    "Free some space, or replace the card. Keep the box on until then."));
            examineScreens(Calls.json(base.resolve("/api/dm/screens"), key, null), status.network() != null);
            findings.addAll(Diagnosis.of(status));
        }
    }

    private void examineScreens(JsonNode open, boolean onBox) {
        for (String screen : List.of("table", "projector")) {
            if (open.path(screen).asInt(0) > 0) {
                findings.add(Finding.ok(screen, "Its page is open."));
            } else {
                findings.add(
                        onBox
                                ? Finding.failed(
                                        screen,
                                        "Its page is not open.",
                                        "Check the panel's cable, then see: journalctl -b _UID=$(id -u centerpiece-kiosk)")
                                : Finding.absent(screen, "Its page is not open."));
            }
        }
    }
}
