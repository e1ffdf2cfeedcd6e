package centerpiece.cli;

import centerpiece.formats.RosterFile;
import centerpiece.game.Game;
import centerpiece.media.MediaStore;
import centerpiece.media.Tiles;
import centerpiece.tabletop.Adventure;
import centerpiece.tabletop.TabletopGame;
import centerpiece.tabletop.command.PartyCommand;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.web.CampaignRoutes;
import centerpiece.web.Json;
import centerpiece.web.PictureRoutes;
import centerpiece.web.Route;
import centerpiece.web.SoundRoutes;
import centerpiece.web.UploadRoutes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The tabletop, with its seeds, routes and image work. */
final class TabletopWiring {
    private static final String STARTER_MAP_NAME = starterMapName();

    private TabletopWiring() {}

    static List<Game<?, ?>> games() {
        List<PartyCommand.Recruit> roster = RosterFile.read(Seeds.read("players.json")).stream()
                .map(player -> new PartyCommand.Recruit(player.name(), player.cls()))
                .toList();
        Adventure starter = Json.MAPPER.readValue(Seeds.read("adventure/adventure.json"), Adventure.class);
        return List.of(new TabletopGame(roster, starter, STARTER_MAP_NAME));
    }

    static List<Route> routes(Workshop workshop) throws IOException {
        var store = new MediaStore(workshop.data());
        store.install(STARTER_MAP_NAME, Seeds.read(Seeds.STARTER_MAP));
        workshop.chores()
                .every(
                        Duration.ofMinutes(30),
                        () -> store.sweep(() -> {
                            Set<String> wanted = new HashSet<>(workshop.loop()
                                    .world()
                                    .state(Tabletop.class)
                                    .media());
                            wanted.add(STARTER_MAP_NAME);
                            return wanted;
                        }));
        return Stream.of(
                        new PictureRoutes(workshop.loop(), store, new Tiles(store)).routes(),
                        new UploadRoutes(workshop.loop(), store, workshop.data()).routes(),
                        new SoundRoutes(workshop.loop(), store, workshop.data()).routes(),
                        new CampaignRoutes(workshop.loop(), store, workshop.data()).routes())
                .flatMap(List::stream)
                .toList();
    }

    private static String starterMapName() {
        try {
            return MediaStore.nameOf(new ByteArrayInputStream(Seeds.read(Seeds.STARTER_MAP)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
