package centerpiece.tabletop;

import centerpiece.game.Moment;
import centerpiece.tabletop.command.HandoutCommand;
import centerpiece.tabletop.command.TokenCommand;
import centerpiece.tabletop.fog.FogRules;
import centerpiece.tabletop.handout.HandoutRules;
import centerpiece.tabletop.state.Area;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Layout;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Trap;
import centerpiece.tabletop.state.Wall;
import centerpiece.tabletop.token.Placing;
import centerpiece.tabletop.token.TokenRules;
import centerpiece.tabletop.wall.WallRules;
import java.util.List;

/** The starter adventure, as seeds/adventure/adventure.json has it. Positions are in cells. */
public record Adventure(
        String name,
        int cols,
        int rows,
        int pixelsPerCell,
        List<List<Point>> revealed,
        Point party,
        List<Run> walls,
        List<Area> rooms,
        List<Trap> traps,
        List<Encounter> encounters,
        List<Note> handouts) {

    public record Encounter(Look look, Stats stats, boolean hidden, List<Point> at) {}

    public record Run(Wall.Sort kind, boolean open, List<Point> corners) {}

    public record Note(String title, String text) {}

    /** Adds it to a campaign, live. {@code map} names its picture among the media. */
    Campaign addTo(Campaign start, String map, Moment moment) {
        var setting = new Setting(name, "", map, cols * pixelsPerCell, rows * pixelsPerCell);
        Scene scene = FogRules.paint(
                Scene.of(moment.newId(), setting, Grid.of(pixelsPerCell), false),
                brush -> revealed.forEach(outline -> brush.polygon(inPixels(outline), true)));
        scene = Placing.party(scene, start.roster(), inPixels(party));
        Campaign campaign = start;
        for (Encounter encounter : encounters) {
            for (Point at : encounter.at()) {
                var add = new TokenCommand.AddTokens(
                        scene.id(), encounter.look(), encounter.stats(), inPixels(at), 1, encounter.hidden());
                scene = Placing.add(scene, add, moment).state();
            }
            campaign = TokenRules.saveMonster(campaign, Creature.of(encounter.look(), encounter.stats()), moment);
        }
        for (Note note : handouts) {
            campaign = HandoutRules.add(
                            campaign, new HandoutCommand.AddHandout(note.title(), note.text(), null), moment)
                    .state();
        }
        String live = scene.id();
        return campaign.with(built(scene, moment)).edit(draft -> draft.live = live);
    }

    private Scene built(Scene scene, Moment moment) {
        Layout layout = scene.layout();
        for (Area room : rooms) {
            layout = layout.withRoom(moment.newId(), new Area(room.name(), room.notes(), inPixels(room.outline())));
        }
        for (Trap trap : traps) {
            layout = layout.withTrap(
                    moment.newId(),
                    new Trap(
                            trap.name(), trap.kind(), inPixels(trap.from()), inPixels(trap.to()), trap.sprung(), null));
        }
        List<Wall> pieces = walls.stream()
                .flatMap(run ->
                        Wall.along(run.kind(), inPixels(run.corners())).stream().map(wall -> wall.opened(run.open())))
                .toList();
        return WallRules.build(scene.with(layout), pieces, moment);
    }

    private List<Point> inPixels(List<Point> cells) {
        return cells.stream().map(this::inPixels).toList();
    }

    private Point inPixels(Point cell) {
        return new Point(cell.x() * pixelsPerCell, cell.y() * pixelsPerCell);
    }
}
