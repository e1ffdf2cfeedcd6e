package centerpiece.cli;

import static java.util.Objects.requireNonNull;

import centerpiece.formats.RosterFile;
import centerpiece.media.MediaStore;
import centerpiece.media.Tiles;
import centerpiece.reference.Reference;
import centerpiece.store.CardSpace;
import centerpiece.store.Sha256;
import centerpiece.table.Loop;
import centerpiece.tabletop.Adventure;
import centerpiece.tabletop.TabletopGame;
import centerpiece.tabletop.history.History;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.sheet.StarterSheet;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.web.Json;
import centerpiece.web.Route;
import centerpiece.web.tabletop.CampaignRoutes;
import centerpiece.web.tabletop.DifficultyRoutes;
import centerpiece.web.tabletop.NoteRoutes;
import centerpiece.web.tabletop.PictureRoutes;
import centerpiece.web.tabletop.PlanRoutes;
import centerpiece.web.tabletop.ReferenceRoutes;
import centerpiece.web.tabletop.SoundRoutes;
import centerpiece.web.tabletop.UploadRoutes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tabletop, with its seeds, routes and image work. */
final class TabletopSetup {
    /** The starter adventure's pictures, each with its name among the media. */
    private static final Map<String, String> STARTER_MAPS = Stream.of(Seeds.STARTER_MAP, Seeds.STARTER_CAVES)
            .collect(Collectors.toMap(file -> file, TabletopSetup::mediaName));

    /** Read only when a campaign needs it, so that no other start pays for the bestiary or the plans. */
    private static final class Starter {
        static final Adventure ADVENTURE = Json.MAPPER
                .readValue(Seeds.read("adventure/adventure.json"), Adventure.class)
                .prepared(Reference::creature, file -> requireNonNull(STARTER_MAPS.get("adventure/" + file)));
    }

    private TabletopSetup() {}

    static GameSetup setup() {
        List<PartyCommand.Recruit> roster = RosterFile.read(Seeds.read("players.json")).stream()
                .map(player -> new PartyCommand.Recruit(player.name(), player.cls()))
                .toList();
        return new GameSetup(
                new TabletopGame(roster, () -> Starter.ADVENTURE, TabletopSetup::withSheets),
                true,
                TabletopSetup::start);
    }

    private static Campaign withSheets(Campaign start) {
        Campaign campaign = start;
        for (StarterSheet sheet : Json.MAPPER.readValue(Seeds.read("adventure/party.json"), StarterSheet[].class)) {
            campaign = sheet.fillIn(campaign, Reference::spell);
        }
        return campaign;
    }

    private static List<Route> start(Services services) throws IOException {
        var store = new MediaStore(services.data());
        for (var map : STARTER_MAPS.entrySet()) {
            store.install(map.getValue(), () -> Seeds.read(map.getKey()));
        }
        var space = new CardSpace(services.data());
        services.background().every(Duration.ofMinutes(30), () -> store.sweep(() -> wanted(services.loop())));
        services.background().every(Duration.ofSeconds(20), () -> {
            if (space.isNearlyFull()) {
                store.sweep(() -> wanted(services.loop()));
                space.dropDeletedMedia(wanted(services.loop()));
            }
        });
        return Stream.of(
                        new PictureRoutes(services.loop(), store, new Tiles(store)).routes(),
                        new UploadRoutes(services.loop(), store, services.data()).routes(),
                        new PlanRoutes(services.loop(), store, services.data()).routes(),
                        new ReferenceRoutes(services.loop()).routes(),
                        new NoteRoutes(services.loop()).routes(),
                        new DifficultyRoutes(services.loop()).routes(),
                        new SoundRoutes(services.loop(), store, services.data()).routes(),
                        new CampaignRoutes(services.loop(), store, services.database(), services.data()).routes())
                .flatMap(List::stream)
                .toList();
    }

    /** The undo history is asked twice, since a delete or an undo may move a picture into it or out of it meanwhile. */
    private static Set<String> wanted(Loop loop) {
        Set<String> wanted = new HashSet<>(
                loop.world().state(Tabletop.class).get(History.KEY).media());
        loop.world()
                .slots()
                .values()
                .forEach(slot -> wanted.addAll(slot.game().media(loop::stored).keySet()));
        wanted.addAll(loop.world().state(Tabletop.class).get(History.KEY).media());
        wanted.addAll(STARTER_MAPS.values());
        return wanted;
    }

    private static String mediaName(String file) {
        try {
            return Sha256.of(new ByteArrayInputStream(Seeds.read(file)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
