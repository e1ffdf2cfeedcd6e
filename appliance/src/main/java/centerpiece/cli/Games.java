package centerpiece.cli;

import centerpiece.game.Game;
import centerpiece.table.box.BoxRules;
import centerpiece.table.door.Door;
import centerpiece.table.lobby.Lobby;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The registry of games. */
public final class Games {
    private Games() {}

    /** The lobby comes first, because the others are restored with its seats in view. */
    public static List<Game<?, ?>> all(String tableKeyDigest, String dmKeyDigest) {
        List<Game<?, ?>> games = new ArrayList<>();
        games.add(new Lobby(Set.of("pov", "tabletop")));
        games.add(new Door(tableKeyDigest, dmKeyDigest));
        games.add(new BoxRules());
        games.addAll(PartyWiring.games());
        games.addAll(TabletopWiring.games());
        return List.copyOf(games);
    }
}
