package centerpiece.trust;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.cli.Calls;
import centerpiece.cli.Remote;
import centerpiece.cli.bench.Child;
import centerpiece.store.DataFolder;
import centerpiece.store.SqliteStore;
import centerpiece.table.Store;
import centerpiece.tabletop.Features;
import centerpiece.tabletop.campaign.CampaignCommand;
import centerpiece.tabletop.campaign.CampaignEntry;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.handout.Delivery;
import centerpiece.tabletop.handout.Handout;
import centerpiece.tabletop.mark.Drawing;
import centerpiece.tabletop.mark.Owners;
import centerpiece.tabletop.mark.Template;
import centerpiece.tabletop.room.Room;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Monster;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.state.Wall;
import centerpiece.tabletop.state.Weapon;
import centerpiece.tabletop.trap.Trap;
import centerpiece.testing.TestDaemon;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever the limits allow must start, open, export, import and restore in the heap that the box ships with. */
class LimitsTest {
    @TempDir
    Path folder;

    private int ids;

    @Test
    void twoCampaignsAtAllTheirLimitsFitTheShippedHeap() throws Exception {
        var data = new DataFolder(folder.resolve("data"));
        new TestDaemon(data.root()).close();
        Map<Store.Address, Record> rows = new HashMap<>();
        Features.STORAGE
                .writes("one", Campaign.BLANK, full())
                .forEach(write -> rows.put(new Store.Address(write.owner(), write.key()), write.row()));
        rows.put(new Store.Address("tabletop", "campaign/one"), new CampaignEntry("One", Setting.MAX_SCENES, null));
        try (var store = SqliteStore.open(data.database(), () -> {})) {
            store.commit(rows, Set.of());
        }
        rows.clear();

        List<String> shipped = List.of("@" + Path.of("../systemd/jvm.options").toAbsolutePath());
        try (var daemon = Child.daemon(folder, shipped, folder)) {
            open(daemon, "one");
            String other = Calls.json(
                            daemon.base().resolve("/api/campaigns"),
                            daemon.key("DM"),
                            download(daemon, "/api/campaigns/one"))
                    .path("campaign")
                    .stringValue();
            open(daemon, other);
            Calls.json(daemon.base().resolve("/api/dm/restore"), daemon.key("DM"), download(daemon, "/api/dm/backup"));
        }
        try (var daemon = Child.daemon(folder, shipped, folder)) {
            open(daemon, "one");
        }
    }

    private void open(Child daemon, String campaign) throws IOException {
        try (Remote dm = Remote.open(daemon.base(), "dm", daemon.key("DM"))) {
            dm.perform(new CampaignCommand.OpenCampaign(campaign));
            assertThat(dm.view().keySet())
                    .filteredOn(key -> key.startsWith("scene/"))
                    .hasSize(Setting.MAX_SCENES);
        }
    }

    private HttpRequest.BodyPublisher download(Child daemon, String path) throws IOException {
        Path file = folder.resolve("download" + ids++);
        try (InputStream in = Calls.send(daemon.base().resolve(path), daemon.key("DM"), null)) {
            Files.copy(in, file);
        }
        return HttpRequest.BodyPublishers.ofFile(file);
    }

    private <V> IdMap<V> many(int count, BiFunction<String, Integer, V> make) {
        Map<String, V> values = new HashMap<>();
        for (int i = 0; i < count; i++) {
            String id = "%010d".formatted(ids++);
            values.put(id, make.apply(id, i));
        }
        return IdMap.of(values);
    }

    /** Its text is of the characters that take the most memory. */
    private Campaign full() {
        IntFunction<String> text = "🎲"::repeat;
        Look look = new Look(text.apply(Look.MAX_NAME), Look.Kind.ENEMY, "#aa0000", "ogre", null, Look.Size.MEDIUM);
        Creature ogre = Creature.of(look, new Stats(9, 9, 9, 0), Weapon.BLADE)
                .withConditions(Collections.nCopies(
                        Token.MAX_CONDITIONS_IN_ALL / Token.MAX_IN_ALL, Condition.typed(text.apply(30), 9)));
        IdMap<Monster> monsters = many(Token.MAX_IN_ALL, (id, i) -> Monster.like(ogre));
        Iterator<String> kinds = monsters.ids().iterator();
        IdMap<Hero> heroes = many(
                Hero.MAX,
                (id, i) -> new Hero(
                        id,
                        i,
                        text.apply(Hero.MAX_CLASS),
                        null,
                        ogre.withLook(
                                new Look("Hero " + i, Look.Kind.PLAYER, "#aa0000", "ogre", null, Look.Size.MEDIUM))));
        IdMap<Handout> handouts =
                many(Handout.MAX, (id, i) -> new Handout(id, text.apply(120), text.apply(Handout.MAX_TEXT), null));
        Map<String, Delivery> deliveries = new HashMap<>();
        handouts.forEach((handout, unused) -> heroes.forEach((hero, same) ->
                deliveries.put(Delivery.idOf(handout, hero), new Delivery(handout, hero, deliveries.size()))));
        List<Point> corners = IntStream.range(0, Room.MAX_CORNERS)
                .mapToObj(i -> new Point(i, i % 2))
                .toList();
        int scenes = Setting.MAX_SCENES;
        return Campaign.EMPTY
                .withOwnRoster()
                .withAll(Monster.KIND, monsters)
                .withAll(Hero.KIND, heroes)
                .withAll(Handout.KIND, handouts)
                .withAll(Delivery.KIND, IdMap.of(deliveries))
                .withScenes(many(scenes, (scene, number) -> {
                    IdMap<Token> tokens = many(
                            Token.MAX_IN_ALL / scenes,
                            (id, i) -> Token.of(
                                    id, Token.Own.of(kinds.next(), Monster.like(ogre), ogre), new Point(i, i)));
                    Map<String, Combat.Combatant> order = new HashMap<>();
                    tokens.forEach(
                            (id, token) -> order.put(id, new Combat.Combatant(id, 1.0, order.size(), null, null)));
                    return Scene.of(scene, new Setting(text.apply(120), "", null, 10_000, 8000), Grid.of(100), true)
                            .withAll(Token.KIND, tokens)
                            .with(Combat.KIND, new Combat(IdMap.of(order), Combat.NONE.turn(), List.of()))
                            .withAll(
                                    Wall.KIND,
                                    many(
                                            Wall.MAX_IN_ALL / scenes,
                                            (id, i) -> Wall.of(Wall.Sort.WALL, new Point(i, 0), new Point(i, 9))))
                            .withAll(
                                    Room.KIND,
                                    many(
                                            Room.MAX_IN_ALL / scenes,
                                            (id, i) -> new Room("Room", text.apply(Room.MAX_NOTES), corners)))
                            .withAll(
                                    Trap.KIND,
                                    many(
                                            Trap.MAX_IN_ALL / scenes,
                                            (id, i) -> new Trap(
                                                    "Pit",
                                                    Trap.Peril.PIT,
                                                    new Point(0, 0),
                                                    new Point(99, 99),
                                                    false,
                                                    null)))
                            .withAll(
                                    Template.KIND,
                                    many(
                                            2 * Template.MAX_IN_ALL / scenes,
                                            (id, i) -> new Template(
                                                    id,
                                                    i % 2 == 0 ? Owners.DM : Owners.TABLE,
                                                    i,
                                                    Template.Shape.CONE,
                                                    new Point(0, 0),
                                                    new Point(99, 99),
                                                    null)))
                            .withAll(
                                    Drawing.KIND,
                                    many(
                                            2 * Drawing.MAX_STROKES_IN_ALL / scenes,
                                            (id, i) -> new Drawing(
                                                    id,
                                                    i % 2 == 0 ? Owners.DM : Owners.TABLE,
                                                    i,
                                                    "#aa0000",
                                                    0.1,
                                                    corners.subList(
                                                            0,
                                                            Drawing.MAX_CAMPAIGN_POINTS
                                                                    / Drawing.MAX_STROKES_IN_ALL))));
                }));
    }
}
