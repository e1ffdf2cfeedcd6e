package centerpiece.cli.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import centerpiece.cli.Calls;
import centerpiece.cli.Main;
import centerpiece.host.Programs;
import centerpiece.store.Disk;
import centerpiece.web.BareRelay;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** A scratch daemon, or the bare relay, in a JVM of its own on loopback. Closing kills it. */
public final class Child implements AutoCloseable {
    private final Process process;
    private final Map<String, URI> links = new HashMap<>();
    private final double startMs;

    private Child(Path folder, List<String> flags, Class<?> main, List<String> arguments) throws IOException {
        List<String> command = command(folder, flags, main, arguments);
        long began = System.nanoTime();
        process = new ProcessBuilder(command).redirectErrorStream(true).start();
        try {
            readLinks();
            try (InputStream page = Calls.send(base().resolve("/healthz"), null, null)) {
                page.readAllBytes();
            }
        } catch (IOException e) {
            close();
            throw e;
        }
        startMs = (System.nanoTime() - began) / 1e6;
        // A full pipe would stall the child.
        Thread.ofVirtual()
                .start(() -> process.inputReader(UTF_8)
                        .lines()
                        .filter(line -> line.startsWith("ERROR"))
                        .forEach(System.err::println));
    }

    /** {@code machine} stands in for the folder that holds sys and dev. */
    public static Child daemon(Path folder, List<String> flags, Path machine) throws IOException {
        return new Child(
                folder,
                flags,
                Main.class,
                List.of(
                        "serve",
                        "--bind",
                        "127.0.0.1",
                        "--port",
                        "0",
                        "--data",
                        folder.resolve("data").toString(),
                        "--machine",
                        machine.toString()));
    }

    static Child relay(Path folder, List<String> flags) throws IOException {
        return new Child(folder, flags, BareRelay.class, List.of());
    }

    static void warmUp(Path folder, List<String> flags) throws IOException {
        new ProcessBuilder(command(folder, flags, Main.class, List.of("warm-up")))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .onExit()
                .join();
    }

    private static List<String> command(Path folder, List<String> flags, Class<?> main, List<String> arguments) {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(flags);
        command.addAll(List.of(
                "--enable-native-access=ALL-UNNAMED",
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(arguments);
        return command;
    }

    private void readLinks() throws IOException {
        var said = new StringJoiner(" ");
        while (!links.containsKey("Projector")) {
            String line = process.inputReader(UTF_8).readLine();
            if (line == null) {
                throw new IOException("The scratch daemon did not start. " + said);
            }
            String[] parts = line.split(": ", 2);
            if (parts.length == 2 && parts[1].startsWith("http://")) {
                links.put(parts[0], URI.create(parts[1]));
            } else {
                said.add(line);
            }
        }
    }

    public URI base() {
        return requireNonNull(links.get("Projector"));
    }

    /** The key in the "Table" or "DM" link. */
    public String key(String link) {
        return requireNonNull(links.get(link)).getFragment().substring("key=".length());
    }

    double startMs() {
        return startMs;
    }

    /** By Linux's count for each thread, which is finer than the 10 ms that Java gives. Elsewhere it is Java's. */
    double cpuMs() throws IOException {
        long nanos = 0;
        for (Path thread : Disk.list(Path.of("/proc/" + process.pid() + "/task"))) {
            try {
                nanos += Long.parseLong(
                        Files.readString(thread.resolve("schedstat")).split(" ", 2)[0]);
            } catch (NoSuchFileException ended) {
                // An idle thread of the web server's.
            }
        }
        return nanos > 0
                ? nanos / 1e6
                : (double) process.info().totalCpuDuration().orElseThrow().toMillis();
    }

    /** To the disk, as Linux counts it; elsewhere 0. */
    long bytesWritten() throws IOException {
        Path counts = Path.of("/proc/" + process.pid() + "/io");
        return Files.exists(counts)
                ? Long.parseLong(Files.readString(counts).replaceFirst("(?s).*\nwrite_bytes: (\\d+).*", "$1"))
                : 0;
    }

    double rssMiB() throws IOException {
        return Long.parseLong(Programs.ofThisMachine().run("ps", "-o", "rss=", "-p", String.valueOf(process.pid())))
                / 1024.0;
    }

    @Override
    public void close() {
        List<ProcessHandle> importers = process.descendants().toList();
        process.toHandle().destroyForcibly();
        importers.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }
}
