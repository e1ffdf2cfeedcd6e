package centerpiece.trust;

import centerpiece.tabletop.mark.MarkCommand;
import centerpiece.tabletop.mark.Template;
import centerpiece.tabletop.note.NoteCommand;
import centerpiece.tabletop.note.Pin;
import centerpiece.tabletop.room.RoomCommand;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.tabletop.trap.Trap;
import centerpiece.tabletop.trap.TrapCommand;
import centerpiece.tabletop.travel.TravelCommand;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.tabletop.wall.WallCommand;
import centerpiece.testing.TestScreen;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import tools.jackson.databind.JsonNode;

/** A DM at work on the starter adventure while it is live, on what no player can see or reach. */
final class SecretBuilder {
    private final RandomGenerator chance;
    private final TestScreen dm;
    private final String scene;
    private final List<String> ownWalls;
    private final String shownPin;

    SecretBuilder(RandomGenerator chance, TestScreen dm, String scene) {
        this.chance = chance;
        this.dm = dm;
        this.scene = scene;
        ownWalls = walls(wall -> wall.path("kind").stringValue().equals("WALL"));
        shownPin = dm.ok(new NoteCommand.AddPin(scene, "The vault", inVault(), Pin.Style.LABEL));
        // In plain view, and south of where random moves go.
        dm.ok(new TrapCommand.SaveTrap(scene, null, "Mat", Trap.Peril.FIRE, Party.place(3, 17), Party.place(5, 18)));
        dm.ok(new WallCommand.AddWalls(scene, Wall.Sort.DOOR, List.of(inVault(), inVault())));
        dm.ok(new TravelCommand.AddStairs(scene, Party.place(23.5, 13.5), scene, Party.place(25.5, 15.5)));
    }

    void build() {
        dm.ok(
                switch (chance.nextInt(13)) {
                    case 0 -> new WallCommand.AddWalls(scene, anySort(), List.of(inVault(), inVault()));
                    case 1 -> new WallCommand.EditWall(scene, unseenWall(), null, null, chance.nextBoolean());
                    case 2 ->
                        new WallCommand.EditWall(
                                scene,
                                RandomMessages.pick(chance, ownWalls),
                                chance.nextBoolean() ? Wall.Sort.SECRET_DOOR : Wall.Sort.WALL,
                                null,
                                null);
                    case 3 ->
                        new TrapCommand.SaveTrap(scene, null, "Pit", Trap.Peril.PIT, Party.place(22, 12), inVault());
                    case 4 ->
                        new RoomCommand.SaveRoom(
                                scene,
                                null,
                                "Hall",
                                "A false floor",
                                List.of(Party.place(2, 11), Party.place(2, 16), inVault()));
                    case 5 ->
                        new TokenCommand.AddTokens(
                                scene,
                                new Look("Goblin", Look.Kind.ENEMY, "#aa0000", "ogre", null, Look.Size.MEDIUM),
                                new Stats(9, 9, 9, 0),
                                Party.place(24.5, 14.5),
                                1,
                                false);
                    case 6 -> new MarkCommand.Draw(scene, "#aa0000", 0.1, List.of(inVault(), inVault()));
                    case 7 -> new TravelCommand.SetEntrance(scene, inVault());
                    case 8 ->
                        new NoteCommand.AddPin(
                                scene, "Loose stone", Party.place(chance.nextDouble(2, 9), 13), Pin.Style.PIN);
                    case 9 -> new NoteCommand.EditPin(scene, shownPin, null, null, inVault(), null, true);
                    case 10 -> new NoteCommand.SaveNote(null, "Plot", "The butler did it");
                    case 11 -> new NoteCommand.SetSceneNote(scene, "Draft " + chance.nextInt());
                    default ->
                        new MarkCommand.PlaceTemplate(scene, Template.Shape.SPHERE, inVault(), Party.place(1, 13));
                });
    }

    /** A door in the vault, or any wall or secret door. */
    String unseenWall() {
        return RandomMessages.pick(
                chance,
                walls(wall -> !wall.path("kind").stringValue().equals("DOOR")
                        || wall.at("/from/x").doubleValue() > Party.place(22, 0).x()));
    }

    private List<String> walls(Predicate<JsonNode> wanted) {
        return dm.view.subMap("wall/", "wall0").entrySet().stream()
                .filter(entry -> wanted.test(entry.getValue().path("wall")))
                .map(entry -> entry.getKey().substring("wall/".length()))
                .toList();
    }

    private Wall.Sort anySort() {
        return RandomMessages.pick(chance, List.of(Wall.Sort.values()));
    }

    /** The room behind the secret door. */
    private Point inVault() {
        return Party.place(chance.nextDouble(22.5, 26), chance.nextDouble(12.5, 16));
    }
}
