package centerpiece.cli;

import centerpiece.game.Copies;
import centerpiece.store.DataFolder;
import centerpiece.store.Disk;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.web.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.Callable;
import picocli.CommandLine;

/** The package runs this to make Java's ahead-of-time cache, which holds the classes that such a run loads. */
@CommandLine.Command(name = "warm-up", hidden = true)
final class WarmUpCommand implements Callable<Integer> {
    @Override
    public Integer call() throws IOException {
        var data = new DataFolder(Files.createTempDirectory("centerpiece"));
        try (var owner = new Owner(data);
                Remote dm = Remote.open(owner.base(), "dm", owner.key());
                Remote phone = Remote.open(owner.base(), "player", Secrets.newKey())) {
            owner.get("/remote/player").close();
            phone.perform(new LobbyCommand.TakeSeat("Warm-up"));
            for (GameSetup setup : Copies.minus(Games.ALL, one -> !one.switchable())) {
                dm.perform(new LobbyCommand.SwitchGame(setup.game().name()));
            }
        } finally {
            Disk.deleteTree(data.root());
        }
        return 0;
    }
}
