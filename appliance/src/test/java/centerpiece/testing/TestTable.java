package centerpiece.testing;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.cli.Games;
import centerpiece.game.Actor;
import centerpiece.game.Command;
import centerpiece.game.Event;
import centerpiece.game.Feedback;
import centerpiece.game.Game;
import centerpiece.store.JsonRows;
import centerpiece.table.Reply;
import centerpiece.table.Saver;
import centerpiece.table.Table;
import centerpiece.table.Watcher;
import centerpiece.table.World;
import centerpiece.table.auth.AuthCommand;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.tabletop.Features;
import centerpiece.tabletop.campaign.CampaignCommand;
import centerpiece.tabletop.state.Campaign;
import centerpiece.web.Actions;
import centerpiece.web.Protocol;
import centerpiece.web.Secrets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** The whole daemon but for its threads, sockets and disk, on a fake clock and seeded chance. */
public final class TestTable {
    public static final String TABLE_KEY = keyOf("table");
    public static final String DM_KEY = keyOf("dm");

    public final MemoryStore store = new MemoryStore();

    /** All that the buzzer, motor and LEDs were asked to play. */
    public final List<Feedback> played = new ArrayList<>();

    /** When false, nothing is committed until {@link #commit}, as on a slow disk. */
    public boolean commitAtOnce = true;

    private final List<Game<?, ?>> games;
    private final Actions actions;
    private final RandomGenerator chance;
    private final List<TestScreen> screens = new ArrayList<>();
    private long now = 1000;
    private int connections;
    private Saver saver;
    private Table table;
    private Protocol protocol;

    public TestTable() {
        this(1);
    }

    public TestTable(long seed) {
        this(new SplittableRandom(seed));
    }

    /** {@code extra} games are added to the registered ones, or replace those of the same name. */
    public TestTable(RandomGenerator chance, Game<?, ?>... extra) {
        Map<String, Game<?, ?>> byName = new LinkedHashMap<>();
        Games.all(Secrets.digest(TABLE_KEY), Secrets.digest(DM_KEY)).forEach(game -> byName.put(game.name(), game));
        Arrays.stream(extra).forEach(game -> byName.put(game.name(), game));
        this.games = List.copyOf(byName.values());
        this.actions = new Actions(games);
        this.chance = chance;
        start();
    }

    public static String keyOf(String name) {
        return "key-of-" + name.replaceAll("\\W", "") + "-0123456789abcdef";
    }

    public TestScreen open(String screen, String key) {
        var opened = new TestScreen(this, screen, key, "test-client-%08d".formatted(screens.size()));
        screens.add(opened);
        opened.connect();
        return opened;
    }

    public TestScreen panel() {
        return open("table", TABLE_KEY);
    }

    public TestScreen spareTable() {
        String key = keyOf("spare" + screens.size());
        perform(new AuthCommand.AddSpareTable(Secrets.digest(key))).orThrow();
        return open("table", key);
    }

    public TestScreen dm() {
        return open("dm", DM_KEY);
    }

    public TestScreen projector() {
        return open("projector", null);
    }

    public TestScreen guest() {
        return open("player", null);
    }

    /** A phone seated under this name. */
    public TestScreen phone(String name) {
        TestScreen phone = open("player", keyOf("phone" + name));
        phone.ok(new LobbyCommand.TakeSeat(name));
        return phone;
    }

    /** As the daemon's own workers report. */
    public Reply perform(Command command) {
        var reply = new AtomicReference<Reply>();
        table.perform(Actor.DAEMON, command, reply::set);
        commit();
        return reply.get();
    }

    /** Adds a closed campaign as an import does, and returns its id. */
    public String adopt(String name, Campaign campaign) {
        String id = "adopted" + ++connections;
        Features.STORAGE.writes(id, Campaign.BLANK, campaign.withOwnRoster()).stream()
                .filter(write -> Features.STORAGE.travels(write.key()))
                .forEach(write -> store.rows(write.owner()).put(write.key(), JsonRows.write(write.row())));
        return perform(new CampaignCommand.AdoptCampaign(
                        id, name, campaign.scenes().size()))
                .orThrow();
    }

    public void announce(Event event) {
        run(on -> on.announce(event));
    }

    /** Moves the clock on, stopping at each deadline. */
    public void advance(long ms) {
        long end = now + ms;
        for (int wakes = 0; table.nextDeadline() <= end; wakes++) {
            assertThat(wakes).as("a deadline that never passes").isLessThan(100_000);
            now = Math.max(now, table.nextDeadline());
            run(Table::wake);
        }
        now = end;
    }

    public void commit() {
        saver.flush();
    }

    /** Pulls the plug: what was not committed is gone, the clock has a new origin, and open screens reconnect. */
    public void restart() {
        restart(now / 7 + 13);
    }

    public void restart(long clockOrigin) {
        List<TestScreen> connected =
                screens.stream().filter(TestScreen::isConnected).toList();
        screens.forEach(TestScreen::abandon);
        now = clockOrigin;
        start();
        connected.forEach(TestScreen::connect);
    }

    public long now() {
        return now;
    }

    public World world() {
        return table.world();
    }

    public Actions actions() {
        return actions;
    }

    Protocol protocol() {
        return protocol;
    }

    private void start() {
        saver = new Saver(store);
        table = new Table(games, store, saver, this::now, chance);
        table.watch(new Watcher() {
            @Override
            public void play(Feedback feedback) {
                played.add(feedback);
            }
        });
        protocol = new Protocol(actions, "test", this::now, () -> "c" + ++connections, (sender, task) -> run(task));
        run(on -> {});
    }

    private void run(Consumer<Table> task) {
        task.accept(table);
        if (commitAtOnce) {
            commit();
        }
    }
}
