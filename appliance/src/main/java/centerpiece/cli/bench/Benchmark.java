package centerpiece.cli.bench;

import centerpiece.cli.Remote;
import centerpiece.game.Copies;
import centerpiece.selector.SelectorCommand;
import centerpiece.store.DataFolder;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** The measurements. Daemon and relay take turns, so that whatever else the machine is doing weighs on both. */
final class Benchmark {
    private static final int STARTS = 3;
    private static final int MOVES = 300;
    private static final int REVEALS = 60;
    private static final int TOUCHES = 200;
    private static final int WARM_TOUCHES = 30;
    /** Keeps each socket under the daemon's rate limit, and lets both servers go idle as they do in play. */
    private static final long PAUSE_NS = 1_500_000;

    private interface Step {
        Crowd.Spread take() throws IOException;
    }

    private record Moves(double daemonMs, double relayMs, int bytes) {
        double ratio() {
            return daemonMs / relayMs;
        }
    }

    private final Path folder;
    private final List<String> flags = ManagementFactory.getRuntimeMXBean().getInputArguments();
    private final Consumer<String> progress;
    private final Map<String, Double> figures = new LinkedHashMap<>();

    Benchmark(Path folder, Consumer<String> progress) {
        this.folder = folder;
        this.progress = progress;
    }

    Map<String, Double> run() throws IOException {
        progress.accept("Starting up");
        starts();
        try (var buzzer = new Buzzer(folder);
                var daemon = Child.daemon(folder, flags, buzzer.root());
                var relay = Child.relay(folder, flags);
                var relayed = new Crowd(relay.base())) {
            progress.accept("Importing a map");
            try (var battle = new Battle(daemon, folder)) {
                fight(battle, relayed, buzzer);
            }
            figures.put("rssMiB", daemon.rssMiB());
            progress.accept("Playing through 500 scenes");
            try (var campaigns = new CampaignBenchmark(daemon, new DataFolder(folder.resolve("data")))) {
                figures.putAll(campaigns.run());
            }
            progress.accept("Looking past 5,000 walls");
            try (var sight = new SightBenchmark(daemon)) {
                figures.putAll(sight.run());
            }
        }
        return figures;
    }

    private void starts() throws IOException {
        double[] daemons = new double[STARTS];
        double[] relays = new double[STARTS];
        for (int i = 0; i < STARTS; i++) {
            try (var relay = Child.relay(folder, flags)) {
                relays[i] = relay.startMs();
            }
            try (var daemon = Child.daemon(folder, flags, folder)) {
                daemons[i] = daemon.startMs();
            }
        }
        figures.put("startMs", median(daemons));
        figures.put("startRatio", median(daemons) / median(relays));
    }

    /** As the box starts: from Java's ahead-of-time cache, which takes a while to make and needs Java 25. */
    Map<String, Double> cachedStarts() throws IOException {
        progress.accept("Making the start-up cache");
        Path cache = folder.resolve("start.aot");
        Child.warmUp(folder, Copies.plus(flags, "-XX:AOTCacheOutput=" + cache));
        if (!Files.exists(cache)) {
            throw new IOException("Java made no start-up cache. That needs Java 25 or newer.");
        }
        double[] times = new double[STARTS];
        for (int i = 0; i < STARTS; i++) {
            try (var daemon = Child.daemon(folder, Copies.plus(flags, "-XX:AOTCache=" + cache), folder)) {
                times[i] = daemon.startMs();
            }
        }
        figures.put("cachedStartMs", median(times));
        return figures;
    }

    private void fight(Battle battle, Crowd relayed, Buzzer buzzer) throws IOException {
        progress.accept("Moving tokens");
        battle.growTo(50, 10);
        moves(battle, relayed);
        battle.growTo(50, 50);
        figures.put("moveRatio50", moves(battle, relayed).ratio());
        battle.crowd().shrinkTo(10);
        relayed.shrinkTo(10);
        battle.growTo(50, 10);
        Moves usual = moves(battle, relayed);
        figures.put("moveBytes", (double) usual.bytes());
        figures.put("moveMs", usual.daemonMs());
        figures.put("moveRatio", usual.ratio());

        progress.accept("Moving among effects");
        battle.addEffects(50);
        moves(battle, relayed);
        double affected = moves(battle, relayed).ratio();
        battle.endEffects();
        figures.put("effectsRatio", affected / moves(battle, relayed).ratio());

        progress.accept("Lifting fog");
        List<Battle.Reveal> reveals = new ArrayList<>();
        while (reveals.size() < REVEALS) {
            reveals.add(battle.reveal());
        }
        figures.put(
                "fogBytes",
                median(reveals.stream().mapToDouble(Battle.Reveal::socketBytes).toArray()));
        figures.put(
                "tileBytes",
                median(reveals.stream().mapToDouble(Battle.Reveal::tileBytes).toArray()));
        figures.put(
                "revealMs",
                median(reveals.stream().mapToDouble(Battle.Reveal::ms).toArray()));

        progress.accept("Touching the panel");
        Remote panel = battle.crowd().clients().get(1);
        panel.perform(new SelectorCommand.PullUpSelector(true));
        buzzer.touch(panel, WARM_TOUCHES);
        figures.put("feedbackMs", percentile(buzzer.touch(panel, TOUCHES), 99));
        panel.perform(new SelectorCommand.PullUpSelector(false));

        progress.accept("Moving among 500 tokens");
        battle.growTo(500, 10);
        // The two are measured seconds apart, so each is taken against the relay's time beside it.
        figures.put("scaleRatio", moves(battle, relayed).ratio() / usual.ratio());

        progress.accept("Dragging with results waiting");
        double unburdened = times(battle::drag, battle, relayed).ratio();
        battle.askForSaves(60);
        figures.put("resultsRatio", times(battle::drag, battle, relayed).ratio() / unburdened);
    }

    private static Moves moves(Battle battle, Crowd relayed) throws IOException {
        return times(battle::move, battle, relayed);
    }

    private static Moves times(Step step, Battle battle, Crowd relayed) throws IOException {
        relayed.growTo(battle.crowd().clients().size());
        double[] daemon = new double[MOVES];
        double[] relay = new double[MOVES];
        int bytes = 0;
        for (int i = 0; i < MOVES; i++) {
            Crowd.Spread spread = step.take();
            daemon[i] = spread.ms();
            bytes = Math.max(bytes, spread.bytes());
            LockSupport.parkNanos(PAUSE_NS);
            Remote sender = relayed.clients().get(i % 5);
            String patch = "{\"type\":\"patch\",\"seq\":" + i
                    + ",\"set\":{\"place/live/abcdefghij\":{\"x\":1344.0,\"y\":192.0}}}";
            relay[i] = relayed.spread(() -> sender.sendText(patch)).ms();
            LockSupport.parkNanos(PAUSE_NS);
        }
        return new Moves(median(daemon), median(relay), bytes);
    }

    /** Plays on with 20 clients, one of which keeps leaving and coming back, and notes the memory each minute. */
    Map<String, Double> soak(int minutes) throws IOException {
        try (var daemon = Child.daemon(folder, flags, folder);
                var battle = new Battle(daemon, folder)) {
            battle.growTo(50, 20);
            long began = System.nanoTime();
            for (int minute = 1; minute <= minutes; minute++) {
                while (System.nanoTime() - began < TimeUnit.MINUTES.toNanos(minute)) {
                    for (int i = 0; i < 20; i++) {
                        battle.move();
                        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
                    }
                    battle.reveal();
                    battle.crowd().shrinkTo(19);
                    battle.crowd().growTo(20);
                }
                figures.put("rssMiBAtMinute" + minute, daemon.rssMiB());
                progress.accept("Minute " + minute + ": " + Math.round(daemon.rssMiB()) + " MiB");
            }
        }
        return figures;
    }

    static double median(double[] values) {
        return percentile(values, 50);
    }

    private static double percentile(double[] values, int percent) {
        return Arrays.stream(values).sorted().toArray()[Math.ceilDiv(values.length * percent, 100) - 1];
    }
}
