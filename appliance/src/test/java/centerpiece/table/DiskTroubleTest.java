package centerpiece.table;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.cli.Games;
import centerpiece.game.Actor;
import centerpiece.game.Role;
import centerpiece.game.Saved;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.table.lobby.LobbyState;
import centerpiece.testing.MemoryStore;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The loop's real threads, over a disk that the test can stall or fill. */
@Timeout(60)
class DiskTroubleTest implements Store {
    private final MemoryStore disk = new MemoryStore();
    private final Semaphore turning = new Semaphore(1);
    private final BlockingQueue<World> shown = new LinkedBlockingQueue<>();
    private final BlockingQueue<Reply> replies = new LinkedBlockingQueue<>();
    private Loop loop;

    @Override
    public Saved read(String owner) {
        return disk.read(owner);
    }

    @Override
    public Set<String> keys(String owner) {
        return disk.keys(owner);
    }

    @Override
    public void commit(Map<Address, Record> written, Set<Address> removed) {
        turning.acquireUninterruptibly();
        turning.release();
        disk.commit(written, removed);
    }

    @BeforeEach
    void start() {
        var saver = new Saver(this);
        var table = new Table(Games.all("table", "dm"), this, saver, () -> 0, new SplittableRandom(1));
        table.watch(new Watcher() {
            @Override
            public void changed(World world) {
                shown.add(world);
            }
        });
        loop = new Loop(table, saver, () -> 0);
        loop.start();
    }

    @AfterEach
    void stop() {
        loop.close();
    }

    private void seat(int count) throws InterruptedException {
        for (int i = 0; i < count; i++) {
            var add = new LobbyCommand.AddSeat("Seat " + i);
            loop.submit(table -> table.perform(new Actor(Role.DM, "test", null, null), add, replies::add));
        }
        await(night -> night.chairs().size() == count);
    }

    private void await(Predicate<LobbyState> wanted) throws InterruptedException {
        World world;
        do {
            world = shown.take();
        } while (!wanted.test(world.state(LobbyState.class)));
    }

    private void expectSaved(int count) throws InterruptedException {
        for (int i = 0; i < count; i++) {
            assertThat(replies.take().refusal()).isNull();
        }
        assertThat(disk.rows("lobby").get("night")).contains("Seat " + (count - 1));
    }

    @Test
    void aCommitThatTakesAnyLengthOfTimeDelaysRepliesAndNothingElse() throws InterruptedException {
        turning.acquire();
        seat(15);
        assertThat(replies).isEmpty();
        turning.release();
        expectSaved(15);
        assertThat(disk.commits).as("commits for 15 commands").isLessThanOrEqualTo(5);
    }

    @Test
    void onAFullDiskPlayGoesOnTheTableIsToldAndNothingIsAcknowledgedUntilItIsSaved() throws InterruptedException {
        disk.full = true;
        seat(3);
        if (loop.world().state(LobbyState.class).saving()) {
            await(night -> !night.saving());
        }
        assertThat(replies).isEmpty();
        disk.full = false;
        expectSaved(3);
        await(LobbyState::saving);
    }
}
