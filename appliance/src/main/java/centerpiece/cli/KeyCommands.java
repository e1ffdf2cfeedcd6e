package centerpiece.cli;

import centerpiece.game.Refusal;
import centerpiece.host.update.KeyFiles;
import centerpiece.host.update.Signing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The commands of someone who makes releases. */
final class KeyCommands {
    private KeyCommands() {}

    @CommandLine.Command(name = "make-key", description = "Makes a pair of keys for signing updates.")
    static final class MakeKey implements Callable<Integer> {
        @CommandLine.Spec
        private CommandLine.Model.CommandSpec spec;

        @CommandLine.Parameters(
                index = "0",
                paramLabel = "PRIVATE",
                description = "Outside the project, and kept secret.")
        private Path privateFile;

        @CommandLine.Parameters(index = "1", paramLabel = "PUBLIC", description = "Such as systemd/keys/mine.pem.")
        private Path publicFile;

        @Override
        public Integer call() throws IOException {
            KeyFiles.make(privateFile, publicFile);
            spec.commandLine()
                    .getOut()
                    .println("Keep " + privateFile + " secret, and do not lose it. Commit " + publicFile + ".");
            return 0;
        }
    }

    @CommandLine.Command(name = "sign", description = "Writes a signed copy of a jar, to be used as an update.")
    static final class Sign implements Callable<Integer> {
        @CommandLine.Spec
        private CommandLine.Model.CommandSpec spec;

        @CommandLine.Option(names = "--key", required = true, paramLabel = "FILE", description = "The private key.")
        private Path key;

        @CommandLine.Option(
                names = "--public-keys",
                paramLabel = "DIR",
                description = "Fail unless a box with these keys would take it.")
        private @Nullable Path publicKeys;

        @CommandLine.Parameters(index = "0", paramLabel = "JAR")
        private Path jar;

        @CommandLine.Parameters(index = "1", paramLabel = "SIGNED")
        private Path signed;

        @Override
        public Integer call() throws IOException {
            Path draft = Path.of(signed + ".part");
            try {
                Signing.sign(jar, KeyFiles.privateKey(key), draft);
                if (publicKeys != null) {
                    requireTakenWith(publicKeys, draft);
                }
                Files.move(draft, signed, StandardCopyOption.REPLACE_EXISTING);
            } finally {
                Files.deleteIfExists(draft);
            }
            spec.commandLine().getOut().println("Signed " + signed + ".");
            return 0;
        }

        private static void requireTakenWith(Path folder, Path draft) throws IOException {
            var keys = KeyFiles.publicKeys(folder);
            try {
                Signing.require(draft, keys);
            } catch (Refusal refused) {
                throw Refusal.invalid("The public half of that key is not in {0}.", folder);
            }
        }
    }
}
