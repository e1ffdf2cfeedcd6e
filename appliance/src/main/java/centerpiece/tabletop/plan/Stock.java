package centerpiece.tabletop.plan;

import static java.util.Objects.requireNonNull;

import centerpiece.fifth.Coins;
import centerpiece.fifth.StatBlock;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.tabletop.feature.Treasure;
import centerpiece.tabletop.monster.MonsterCommand;
import centerpiece.tabletop.note.Note;
import centerpiece.tabletop.note.Pin;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.token.Placing;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.tabletop.trap.Trap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns a plan's contents into notes, tokens and traps. */
final class Stock {
    private static final Look TREASURE =
            new Look("Treasure", Look.Kind.ITEM, "#a67c1b", "locked-chest", null, Look.Size.SMALL);

    private Stock() {}

    static Tabletop place(
            Tabletop start, String id, Survey survey, Map<String, MonsterCommand.Described> creatures, Moment moment) {
        Plan plan = survey.plan();
        Contents contents = plan.contents();
        if (contents == null) {
            return start;
        }
        Scene scene = start.scene(id);
        if (scene.find(Note.OF_SCENE) == null) {
            scene = scene.with(Note.OF_SCENE, Note.untitled(contents.story()));
        }
        for (Contents.Remark remark : contents.remarks()) {
            scene = scene.with(
                    Pin.KIND,
                    moment.newId(),
                    new Pin(remark.name(), remark.text(), plan.inPixels(remark.at()), Pin.Style.PIN, false));
        }
        for (Contents.Hazard hazard : contents.hazards()) {
            Point at = hazard.at();
            scene = scene.with(
                    Trap.KIND,
                    moment.newId(),
                    new Trap(
                            hazard.name(),
                            hazard.kind(),
                            plan.inPixels(new Point(at.x() - 0.5, at.y() - 0.5)),
                            plan.inPixels(new Point(at.x() + 0.5, at.y() + 0.5)),
                            false,
                            null));
        }
        Tabletop state = start.with(scene);
        for (Contents.Hoard hoard : contents.hoards()) {
            Outcome<Tabletop> added = Placing.add(
                    state,
                    new TokenCommand.AddTokens(
                            id, TREASURE, new Stats(0, 0, 0, 0), plan.inPixels(hoard.at()), 1, false),
                    moment);
            state = new Treasure(hoard.things(), new Coins(0, hoard.gold(), 0, 0))
                    .leftIn(added.state(), requireNonNull(added.result()));
        }
        for (Contents.Dwellers group : contents.dwellers()) {
            MonsterCommand.Described creature = creatures.get(group.creature());
            if (creature == null) {
                throw Refusal.missing("creature");
            }
            StatBlock block = creature.block();
            var stats = new Stats(block.hp(), block.hp(), block.ac(), block.initiative());
            Outcome<Tabletop> added = Placing.add(
                    state,
                    new TokenCommand.AddTokens(
                            id,
                            creature.look(),
                            stats,
                            plan.inPixels(group.at()),
                            group.count(),
                            false,
                            block,
                            false,
                            null),
                    moment);
            state = standing(
                    added.state(),
                    id,
                    survey,
                    List.of(requireNonNull(added.result()).split(",")),
                    group.at());
        }
        return state;
    }

    /** Placing knows only the walls, and would use a stalagmite's square or the rock at a wall's foot. */
    private static Tabletop standing(Tabletop state, String id, Survey survey, List<String> group, Point around) {
        Scene scene = state.scene(id);
        var footing = new Footing(survey, state, scene, Set.copyOf(group));
        for (String member : group) {
            Piece piece = state.campaign().piece(scene.token(member));
            scene = scene.with(footing.takeNear(around, piece.look().size())
                    .map(piece::movedTo)
                    .orElse(piece)
                    .token());
        }
        return state.with(scene);
    }
}
