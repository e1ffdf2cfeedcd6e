package centerpiece.tabletop;

import centerpiece.fifth.StatBlock;
import centerpiece.game.Moment;
import centerpiece.tabletop.fog.FogRules;
import centerpiece.tabletop.handout.HandoutCommand;
import centerpiece.tabletop.handout.HandoutRules;
import centerpiece.tabletop.monster.MonsterRules;
import centerpiece.tabletop.note.SeededNotes;
import centerpiece.tabletop.room.Room;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Wall;
import centerpiece.tabletop.state.Weapon;
import centerpiece.tabletop.token.Placing;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.tabletop.trap.Trap;
import centerpiece.tabletop.wall.WallRules;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The starter adventure, as seeds/adventure/adventure.json has it. Positions are in cells. */
public record Adventure(
        String name,
        int cols,
        int rows,
        int pixelsPerCell,
        List<List<Point>> revealed,
        Point party,
        List<Run> walls,
        List<Room> rooms,
        List<Trap> traps,
        List<Encounter> encounters,
        List<Note> handouts,
        @Nullable SeededNotes notes) {

    /**
     * @param creature the id in the bestiary of the stat block that it has, with this name and these numbers
     * @param block filled in by {@link #withBlocks}
     */
    public record Encounter(
            Look look,
            Stats stats,
            boolean hidden,
            List<Point> at,
            @Nullable String creature,
            @Nullable StatBlock block) {
        private Encounter withBlock(Function<String, StatBlock> bestiary) {
            if (creature == null) {
                return this;
            }
            StatBlock usual = bestiary.apply(creature);
            StatBlock own = usual.withName(look.name())
                    .withAc(stats.ac())
                    .withHp(stats.maxHp())
                    .withHitDice(usual.hp() == stats.maxHp() ? usual.hitDice() : null)
                    .withInitiative(stats.initiative());
            return new Encounter(look, stats, hidden, at, creature, own);
        }
    }

    public record Run(Wall.Sort kind, boolean open, List<Point> corners) {}

    public record Note(String title, String text) {}

    public Adventure withBlocks(Function<String, StatBlock> bestiary) {
        List<Encounter> described =
                encounters.stream().map(one -> one.withBlock(bestiary)).toList();
        return new Adventure(
                name, cols, rows, pixelsPerCell, revealed, party, walls, rooms, traps, described, handouts, notes);
    }

    /** Adds it to a campaign, live. {@code map} names its picture among the media. */
    Tabletop addTo(Tabletop start, String map, Moment moment) {
        var setting = new Setting(name, "", map, cols * pixelsPerCell, rows * pixelsPerCell);
        Scene scene = FogRules.paint(
                Scene.of(moment.newId(), setting, Grid.of(pixelsPerCell), false),
                brush -> revealed.forEach(outline -> brush.polygon(inPixels(outline), true)));
        Tabletop state = start.with(Placing.party(start, built(scene, moment), inPixels(party)));
        for (Encounter encounter : encounters) {
            for (Point at : encounter.at()) {
                state = Placing.add(
                                state,
                                new TokenCommand.AddTokens(
                                        scene.id(),
                                        encounter.look(),
                                        encounter.stats(),
                                        inPixels(at),
                                        1,
                                        encounter.hidden(),
                                        encounter.block(),
                                        false),
                                moment)
                        .state();
            }
            Creature creature = Creature.of(
                    encounter.look(),
                    encounter.stats(),
                    Weapon.suggestedBy(encounter.look().name()));
            state = state.with(MonsterRules.save(state.campaign(), creature, encounter.block(), moment)
                    .state());
        }
        for (Note note : handouts) {
            state = state.with(HandoutRules.add(
                            state.campaign(), new HandoutCommand.AddHandout(note.title(), note.text(), null), moment)
                    .state());
        }
        if (notes != null) {
            state = state.with(notes.addTo(state.campaign(), scene.id(), moment));
        }
        return state.with(state.campaign().withLive(scene.id()));
    }

    private Scene built(Scene bare, Moment moment) {
        Scene scene = bare;
        for (Room room : rooms) {
            scene = scene.with(
                    Room.KIND, moment.newId(), new Room(room.name(), room.notes(), inPixels(room.outline())));
        }
        for (Trap trap : traps) {
            scene = scene.with(
                    Trap.KIND,
                    moment.newId(),
                    new Trap(
                            trap.name(), trap.kind(), inPixels(trap.from()), inPixels(trap.to()), trap.sprung(), null));
        }
        List<Wall> pieces = walls.stream()
                .flatMap(run ->
                        Wall.along(run.kind(), inPixels(run.corners())).stream().map(wall -> wall.opened(run.open())))
                .toList();
        return WallRules.build(scene, pieces, moment);
    }

    private List<Point> inPixels(List<Point> cells) {
        return cells.stream().map(this::inPixels).toList();
    }

    private Point inPixels(Point cell) {
        return new Point(cell.x() * pixelsPerCell, cell.y() * pixelsPerCell);
    }
}
