package centerpiece.cli.bench;

import centerpiece.game.Require;
import centerpiece.store.Disk;
import centerpiece.web.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

@CommandLine.Command(
        name = "bench",
        description = "Measures a scratch daemon on loopback, beside a bare relay. Your data is not touched.")
public final class BenchCommand implements Callable<Integer> {
    private static final Map<String, Double> TARGETS = Map.ofEntries(
            Map.entry("moveBytes", 130.0),
            Map.entry("fogBytes", 200.0),
            Map.entry("moveRatio", 1.5),
            Map.entry("moveRatio50", 1.3),
            Map.entry("resultsRatio", 1.2),
            Map.entry("effectsRatio", 1.3),
            Map.entry("scaleRatio", 1.2),
            Map.entry("startRatio", 1.8),
            Map.entry("rssMiB", 140.0),
            Map.entry("revealMs", 20.0),
            Map.entry("feedbackMs", 3.0),
            Map.entry("sightMs", 20.0),
            Map.entry("sightBytes", 2000.0),
            Map.entry("campaignRatio", 1.3),
            Map.entry("writeBytes", 32768.0),
            Map.entry("snapshotBytes", 30000.0),
            Map.entry("backupMBAnHour", 50.0));

    @CommandLine.Spec
    private CommandLine.Model.CommandSpec spec;

    @CommandLine.Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @CommandLine.Option(
            names = "--soak",
            paramLabel = "MINUTES",
            description = "Instead, play for this long and watch the memory.")
    private @Nullable Integer soak;

    @CommandLine.Option(
            names = "--cached-start",
            description = "Instead, time start-up from the cache that the box makes.")
    private boolean cachedStart;

    @Override
    public Integer call() throws IOException {
        Path folder = Files.createTempDirectory("centerpiece-bench");
        Runtime.getRuntime()
                .addShutdownHook(new Thread(
                        () -> ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly)));
        try {
            var benchmark = new Benchmark(folder, spec.commandLine().getErr()::println);
            if (soak != null) {
                print(benchmark.soak(Require.between("The minutes", soak, 1, 1440)));
            } else {
                print(cachedStart ? benchmark.cachedStarts() : benchmark.run());
            }
        } finally {
            Disk.deleteTree(folder);
        }
        return 0;
    }

    private void print(Map<String, Double> figures) {
        PrintWriter out = spec.commandLine().getOut();
        figures.replaceAll((key, value) -> Math.round(value * 100) / 100.0);
        if (json) {
            out.println(Json.MAPPER.writeValueAsString(figures));
            return;
        }
        figures.forEach((key, value) -> {
            Double target = TARGETS.get(key);
            String verdict = target == null ? "" : (value <= target ? "  meets " : "  MISSES ") + target;
            out.println(String.format(Locale.ROOT, "%-18s %9.2f%s", key, value, verdict));
        });
    }
}
