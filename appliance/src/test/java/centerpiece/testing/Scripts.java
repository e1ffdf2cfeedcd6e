package centerpiece.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Runs the package's real scripts, with stand-ins for the programs that they call. */
public final class Scripts {
    public final Map<String, String> environment = new HashMap<>();
    private final Path programs;

    public Scripts(Path folder) throws IOException {
        programs = Files.createDirectories(folder.resolve("programs"));
        environment.put("PATH", programs + ":" + System.getenv("PATH"));
    }

    public void standIn(String program, String shell) throws IOException {
        Files.setPosixFilePermissions(
                Files.writeString(programs.resolve(program), "#!/bin/bash\n" + shell + "\n"),
                PosixFilePermissions.fromString("rwx------"));
    }

    public Process start(String script, Object... arguments) throws IOException {
        var builder = new ProcessBuilder(Stream.concat(Stream.of("../systemd/scripts/" + script), Stream.of(arguments))
                .map(String::valueOf)
                .toList());
        builder.environment().putAll(environment);
        return builder.redirectErrorStream(true).start();
    }

    public int status(String script, Object... arguments) throws IOException {
        return start(script, arguments).onExit().join().exitValue();
    }

    /** Returns what it printed. */
    public String run(String script, Object... arguments) throws IOException {
        Process process = start(script, arguments);
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(printed).isZero();
        return printed;
    }
}
