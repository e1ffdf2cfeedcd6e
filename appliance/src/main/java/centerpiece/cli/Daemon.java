package centerpiece.cli;

import centerpiece.game.Copies;
import centerpiece.game.Game;
import centerpiece.host.Addresses;
import centerpiece.store.CardSpace;
import centerpiece.store.DataFolder;
import centerpiece.store.Disk;
import centerpiece.store.LocalBackups;
import centerpiece.store.Recovery;
import centerpiece.store.SqliteFiles;
import centerpiece.store.SqliteStore;
import centerpiece.table.Loop;
import centerpiece.table.Saver;
import centerpiece.table.Table;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.table.lobby.LobbyState;
import centerpiece.web.Actions;
import centerpiece.web.HostCheck;
import centerpiece.web.Pages;
import centerpiece.web.Protocol;
import centerpiece.web.Route;
import centerpiece.web.Secrets;
import centerpiece.web.WebServer;
import centerpiece.web.box.AuthRoutes;
import centerpiece.web.box.BackupRoutes;
import centerpiece.web.box.Backups;
import centerpiece.web.box.HealthRoutes;
import centerpiece.web.box.PinCheck;
import centerpiece.web.box.Qr;
import centerpiece.web.box.ScreenCount;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A running table, wired by constructor. */
public final class Daemon implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Daemon.class);
    private static final Executor ANOTHER_CORE =
            task -> Thread.ofPlatform().name("start-up").daemon().start(task);

    /** Closed in the reverse of the order that they were opened. */
    private final Deque<AutoCloseable> opened = new ArrayDeque<>();

    private final DataFolder data;
    private final InetAddress bound;
    private final LocalBackups localBackups;
    private final Loop loop;
    private final List<Route> routes = new ArrayList<>();
    private final int port;

    public Daemon(Setup setup) throws IOException {
        this.data = setup.data();
        this.bound = setup.addresses().getFirst().getAddress();
        this.localBackups = new LocalBackups(data);
        // Loading these two libraries is a third of a start, so another core does it while this one reads the games.
        var libraries = CompletableFuture.runAsync(
                () -> {
                    SqliteFiles.loadDriver();
                    WebServer.loadLibrary();
                },
                ANOTHER_CORE);
        try {
            opened.push(data.claim()
                    .orElseThrow(() -> new IOException("Another Centerpiece is using " + data.root() + "."))
                    .channel());
            long origin = System.nanoTime();
            LongSupplier clock = () -> (System.nanoTime() - origin) / 1_000_000;
            List<Game<?, ?>> games = Games.all(
                    Secrets.digest(key(data.tableKey(), "rw-r-----")), Secrets.digest(key(data.dmKey(), "rw-------")));
            // Finding the actions loads a class for each, which that core does next.
            var actions = libraries.thenApplyAsync(loaded -> new Actions(games), ANOTHER_CORE);
            Recovery<Loop> opening = openTable(games, clock);
            SqliteStore database = keep(opening.store());
            keep(new AutomaticBackups(data, localBackups, database));
            loop = keep(opening.loaded());
            loop.start();
            if (opening.notice() != null) {
                LOG.warn("{}", opening.notice().english());
                loop.report(new LobbyCommand.ReportNotice(opening.notice()));
            }

            var door = new AuthRoutes(loop, new PinCheck(clock), data);
            var services = new Services(loop, data, database, keep(new BackgroundTasks()));
            routes.addAll(Pages.routes());
            routes.addAll(new HealthRoutes(loop).routes());
            routes.add(Qr.route());
            routes.add(new ScreenCount(loop).route());
            routes.addAll(door.routes());
            var backups = new Backups(loop, data, database, localBackups);
            routes.addAll(new BackupRoutes(backups).routes());
            Machine machine = keep(new Machine(setup, backups));
            routes.addAll(machine.routes());
            for (GameSetup game : Games.ALL) {
                routes.addAll(game.wiring().start(services));
            }
            var gate = new HostCheck(
                    Copies.plus(setup.names(), Addresses.hostName()),
                    () -> loop.world().state(LobbyState.class).joinUrl(),
                    machine::noteVisit);
            var protocol = new Protocol(actions.join(), Pages.build(), clock, Secrets::newConnectionId, loop::submit);

            port = keep(new WebServer(setup.addresses(), gate, routes, protocol, loop::world))
                    .port();
            Disk.write(
                    data.address(),
                    Links.base(bound.isAnyLocalAddress() ? "127.0.0.1" : Addresses.inUrl(bound), port),
                    "rw-r--r--");

            machine.start(door);
            BackgroundTasks reports = keep(new BackgroundTasks());
            reports.every(Duration.ofSeconds(2), this::reportAddress);
            reports.every(Duration.ofSeconds(2), machine::report);
            reports.every(Duration.ofSeconds(30), new HeapTrim());
            reports.every(Duration.ofSeconds(5), new FullCard(new CardSpace(data), loop));
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    private Recovery<Loop> openTable(List<Game<?, ?>> games, LongSupplier clock) throws IOException {
        return Recovery.open(data, store -> {
            var saver = new Saver(store);
            return new Loop(new Table(games, store, saver, clock, new SecureRandom()), saver, clock);
        });
    }

    public int port() {
        return port;
    }

    public Loop loop() {
        return loop;
    }

    public List<Route> routes() {
        return routes;
    }

    public Links links() throws IOException {
        return new Links(
                base(),
                Files.readString(data.tableKey()).strip(),
                Files.readString(data.dmKey()).strip());
    }

    private String base() {
        return Links.base(Addresses.forPhones(bound), port);
    }

    private void reportAddress() {
        String joinUrl = base() + "/";
        if (!joinUrl.equals(loop.world().state(LobbyState.class).joinUrl())) {
            loop.report(new LobbyCommand.ReportAddress(joinUrl));
        }
    }

    private static String key(Path file, String permissions) throws IOException {
        if (!Files.exists(file)) {
            Disk.write(file, Secrets.newKey(), permissions);
        }
        return Files.readString(file).strip();
    }

    private <T extends AutoCloseable> T keep(T part) {
        opened.push(part);
        return part;
    }

    @Override
    public synchronized void close() {
        while (!opened.isEmpty()) {
            try {
                opened.pop().close();
            } catch (Exception e) {
                LOG.warn("A part did not close cleanly", e);
            }
        }
    }
}
