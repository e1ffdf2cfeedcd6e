package centerpiece.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import centerpiece.cli.bench.BenchCommand;
import centerpiece.game.Refusal;
import centerpiece.store.StoreException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import picocli.CommandLine;

@CommandLine.Command(
        name = "centerpiece",
        description = "A box for the middle of a game table.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        subcommands = {
            ServeCommand.class,
            CheckCommand.class,
            DoctorCommand.class,
            BenchCommand.class,
            DataCommands.Backup.class,
            DataCommands.Restore.class,
            DataCommands.ResetDm.class,
            KeyCommands.MakeKey.class,
            KeyCommands.Sign.class,
            WarmUpCommand.class
        })
public final class Main {
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Centerpiece " + Main.class.getPackage().getImplementationVersion()};
        }
    }

    private Main() {}

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        System.exit(commandLine()
                .setOut(new PrintWriter(System.out, true, UTF_8))
                .setErr(new PrintWriter(System.err, true, UTF_8))
                .execute(args));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Main())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler(Main::explain);
    }

    /** What a person can put right gets one line; anything else is a bug, and keeps its stack trace. */
    private static int explain(Exception failure, CommandLine command, CommandLine.ParseResult parsed)
            throws Exception {
        if (!(failure instanceof IOException || failure instanceof StoreException || failure instanceof Refusal)) {
            throw failure;
        }
        command.getErr().println(inWords(failure));
        return 1;
    }

    static String inWords(Exception failure) {
        return switch (failure) {
            case NoSuchFileException missing -> "There is no file " + missing.getFile() + ".";
            case AccessDeniedException denied -> "No permission to use " + denied.getFile() + ".";
            default -> String.valueOf(failure.getMessage());
        };
    }
}
