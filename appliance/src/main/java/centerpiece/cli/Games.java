package centerpiece.cli;

import centerpiece.boardgame.BoardGame;
import centerpiece.game.Game;
import centerpiece.selector.Selector;
import centerpiece.table.auth.Auth;
import centerpiece.table.box.BoxRules;
import centerpiece.table.lobby.Lobby;
import centerpiece.tray.DiceTray;
import centerpiece.web.boardgame.ResultRoutes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

public final class Games {
    /** A new game needs its line here, and nothing else outside its own package. */
    public static final List<GameSetup> ALL = List.of(
            GameSetup.of(new Selector()).alwaysThere(),
            GameSetup.of(new DiceTray()).alwaysThere(),
            PovSetup.setup(),
            TabletopSetup.setup(),
            new GameSetup(new BoardGame(), true, services -> new ResultRoutes(services.loop()).routes()));

    private Games() {}

    /** With the table's own parts. The lobby comes first, because the others are restored with its seats in view. */
    public static List<Game<?, ?>> all(String tableKeyDigest, String dmKeyDigest) {
        List<Game<?, ?>> games = new ArrayList<>();
        games.add(new Lobby(ALL.stream()
                .filter(GameSetup::switchable)
                .map(setup -> setup.game().name())
                .collect(Collectors.toSet())));
        games.add(new Auth(tableKeyDigest, dmKeyDigest));
        games.add(new BoxRules());
        ALL.forEach(setup -> games.add(setup.game()));
        return List.copyOf(games);
    }
}
