package centerpiece.cli;

import centerpiece.host.checkup.CheckUp;
import centerpiece.host.checkup.Finding;
import centerpiece.store.DataFolder;
import centerpiece.web.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;

@CommandLine.Command(
        name = "doctor",
        description = "Checks a running Centerpiece, and says what is wrong and what to do.")
final class DoctorCommand implements Callable<Integer> {
    @CommandLine.Spec
    private CommandLine.Model.CommandSpec spec;

    @CommandLine.Mixin
    private DataOption data;

    @CommandLine.Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Override
    public Integer call() {
        CheckUp.Report report = examine(data.folder());
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(Json.MAPPER.writeValueAsString(report));
        } else {
            report.checks().forEach(finding -> out.println(finding.line()));
        }
        return report.ok() ? 0 : 1;
    }

    private static CheckUp.Report examine(DataFolder folder) {
        try {
            return ask(folder);
        } catch (AccessDeniedException e) {
            return unreachable("No permission to read " + e.getFile() + ".", "Run it with sudo.");
        } catch (IOException e) {
            return unreachable(
                    e instanceof NoSuchFileException
                            ? "It has never run with " + folder.root() + "."
                            : String.valueOf(e.getMessage()),
                    "Start it with ./centerpiece run. On the box, see: systemctl status centerpiece");
        }
    }

    private static CheckUp.Report ask(DataFolder folder) throws IOException {
        String key = Files.readString(folder.dmKey()).strip();
        URI base = URI.create(Files.readString(folder.address()));
        try (Remote dm = Remote.open(base, "dm", key)) {
            if (dm.at("box-status").isMissingNode()) {
                throw new IOException("What answers at " + base + " has another data folder.");
            }
            // A daemon that has only just started has not looked at its parts yet.
            dm.await(() -> !dm.at("box-status").path("status").path("parts").isEmpty());
        }
        return Json.MAPPER.treeToValue(Calls.json(base.resolve("/api/box/check-up"), key, null), CheckUp.Report.class);
    }

    private static CheckUp.Report unreachable(String detail, String advice) {
        return CheckUp.Report.of(List.of(Finding.failed("daemon", detail, advice), CheckUp.images()));
    }
}
