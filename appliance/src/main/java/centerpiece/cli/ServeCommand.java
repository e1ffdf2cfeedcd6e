package centerpiece.cli;

import centerpiece.game.Require;
import centerpiece.host.Programs;
import centerpiece.store.StoreException;
import centerpiece.web.box.Qr;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine;

@CommandLine.Command(name = "serve", description = "Runs the table.")
final class ServeCommand implements Callable<Integer> {
    @CommandLine.Spec
    private CommandLine.Model.CommandSpec spec;

    @CommandLine.Mixin
    private DataOption data;

    @CommandLine.Option(
            names = "--port",
            defaultValue = "3000",
            paramLabel = "PORT",
            description = "Repeat it to serve several; links use the first (default: 3000).")
    private List<Integer> ports;

    @CommandLine.Option(
            names = "--bind",
            defaultValue = "0.0.0.0",
            paramLabel = "ADDRESS",
            description = "The address to listen on (default: all).")
    private InetAddress bind;

    @CommandLine.Option(names = "--name", paramLabel = "HOST", description = "Another host name to answer to.")
    private List<String> names = new ArrayList<>();

    @CommandLine.Option(
            names = "--box",
            description =
                    "Look after the Wi-Fi, the kiosk and the power, as the package's unit does, and print no keys.")
    private boolean box;

    @CommandLine.Option(
            names = "--machine",
            defaultValue = "/",
            paramLabel = "DIR",
            description = "The folder that holds sys and dev (default: /).")
    private Path machine;

    @Override
    public Integer call() throws IOException, InterruptedException {
        var addresses = ports.stream()
                .map(port -> new InetSocketAddress(bind, Require.between("The port", port, 0, 65_535)))
                .toList();
        Daemon daemon =
                start(new Setup(data.folder(), addresses, names, machine, box ? Programs.ofThisMachine() : null));
        Runtime.getRuntime().addShutdownHook(new Thread(daemon::close));
        PrintWriter out = spec.commandLine().getOut();
        Links links = daemon.links();
        links.lines(!box).forEach(out::println);
        out.print(box ? "" : Qr.of(links.players()).forTerminal());
        out.flush();
        new CountDownLatch(1).await();
        return 0;
    }

    private Daemon start(Setup setup) throws IOException {
        try {
            return new Daemon(setup);
        } catch (IOException | StoreException e) {
            if (box) {
                // The package's explain-failure script puts this line on the panel.
                spec.commandLine().getErr().println("Cannot start: " + Main.inWords(e));
            }
            throw e;
        }
    }
}
