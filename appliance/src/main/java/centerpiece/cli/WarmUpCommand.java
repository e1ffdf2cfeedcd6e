package centerpiece.cli;

import centerpiece.game.Copies;
import centerpiece.store.DataFolder;
import centerpiece.store.Disk;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.roll.DiceCommand;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.visibility.Visibility;
import centerpiece.web.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import tools.jackson.databind.JsonNode;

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
            dm.perform(new LobbyCommand.SwitchGame(Visibility.GAME));
            String hero = phone.ids("hero/").getFirst();
            phone.perform(new PartyCommand.ClaimHero(hero));
            phone.perform(new DiceCommand.RollDice("1d20+1", null, null));
            JsonNode place = phone.at("place/live/" + hero);
            phone.perform(new MoveCommand.MovePlayerToken(
                    phone.at("board/live").path("scene").stringValue(),
                    hero,
                    List.of(new Point(
                            place.path("x").asDouble() + 1, place.path("y").asDouble()))));
            owner.get("/api/reference/creatures").close();
        } finally {
            Disk.deleteTree(data.root());
        }
        return 0;
    }
}
