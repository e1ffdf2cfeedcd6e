package centerpiece.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;

/** Runs the system's programs. Arguments go as a list and never through a shell, so any text is only text. */
public interface Programs {
    /** Returns what the program printed. The exception of a failure holds that too, and never the arguments. */
    String run(List<String> command) throws IOException;

    default String run(String... command) throws IOException {
        return run(List.of(command));
    }

    /** One of the tasks of systemd/scripts/admin. */
    default void asRoot(String task) throws IOException {
        run("systemctl", "--no-ask-password", "start", "centerpiece-admin@" + task + ".service");
    }

    static Programs ofThisMachine() {
        return command -> {
            var builder = new ProcessBuilder(
                    Stream.concat(Stream.of("timeout", "60"), command.stream()).toList());
            builder.environment().put("LC_ALL", "C.UTF-8");
            if (!command.getFirst().equals("systemd-notify")) {
                // systemctl would report its own exit there as the daemon's.
                builder.environment().remove("NOTIFY_SOCKET");
            }
            Process process = builder.redirectErrorStream(true).start();
            process.getOutputStream().close();
            try (InputStream output = process.getInputStream()) {
                String printed = new String(output.readAllBytes(), UTF_8).strip();
                if (process.onExit().join().exitValue() != 0) {
                    throw new IOException(command.getFirst() + ": "
                            + printed.lines().findFirst().orElse("it failed"));
                }
                return printed;
            }
        };
    }
}
