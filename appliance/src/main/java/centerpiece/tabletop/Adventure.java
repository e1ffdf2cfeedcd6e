package centerpiece.tabletop;

import static java.util.Objects.requireNonNull;

import centerpiece.fifth.StatBlock;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.tabletop.fog.FogRules;
import centerpiece.tabletop.handout.HandoutCommand;
import centerpiece.tabletop.handout.HandoutRules;
import centerpiece.tabletop.monster.MonsterRules;
import centerpiece.tabletop.note.SeededNotes;
import centerpiece.tabletop.plan.Plan;
import centerpiece.tabletop.plan.PlanRules;
import centerpiece.tabletop.plan.SavedPlan;
import centerpiece.tabletop.plan.Survey;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Entrance;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.state.Weapon;
import centerpiece.tabletop.token.Placing;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.tabletop.travel.Stairs;
import centerpiece.tabletop.visibility.Lighting;
import centerpiece.tabletop.visibility.Sight;
import centerpiece.tabletop.visibility.VisibleArea;
import centerpiece.tabletop.visibility.Wall;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The starter adventure, as seeds/adventure/adventure.json has it. Positions are in squares.
 *
 * @param floors the first is live, with the party at its entrance
 * @param stairs with a floor's name in place of each scene's id
 */
public record Adventure(List<Floor> floors, List<Stairs> stairs, List<Letter> handouts) {
    /**
     * @param picture a file beside the JSON, which {@link #prepared} replaces by its name among the media
     * @param openDoors the middles of the doors that start open
     * @param survey filled in by {@link #prepared}
     */
    public record Floor(
            String name,
            String picture,
            Lighting.Ambient ambient,
            boolean sight,
            Plan plan,
            List<List<Point>> revealed,
            List<Point> openDoors,
            List<Encounter> encounters,
            SeededNotes notes,
            @Nullable Survey survey) {}

    /**
     * @param creature the id in the bestiary of the stat block that it has, with this name and these numbers
     * @param block filled in by {@link #prepared}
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

    public record Letter(String title, String text) {}

    /** @param media gives a picture's name among the media */
    public Adventure prepared(Function<String, StatBlock> bestiary, UnaryOperator<String> media) {
        return new Adventure(
                floors.stream()
                        .map(floor -> new Floor(
                                floor.name,
                                media.apply(floor.picture),
                                floor.ambient,
                                floor.sight,
                                floor.plan,
                                floor.revealed,
                                floor.openDoors,
                                floor.encounters.stream()
                                        .map(one -> one.withBlock(bestiary))
                                        .toList(),
                                floor.notes,
                                Survey.of(floor.plan)))
                        .toList(),
                stairs,
                handouts);
    }

    /** Adds it to a campaign. */
    Tabletop addTo(Tabletop start, Moment moment) {
        Tabletop state = start;
        Map<String, String> scenes = new HashMap<>();
        for (Floor floor : floors) {
            Outcome<Tabletop> built =
                    PlanRules.add(state, floor.name, floor.picture, requireNonNull(floor.survey), Map.of(), moment);
            String id = requireNonNull(built.result());
            state = built.state().with(arranged(built.state().scene(id), floor));
            if (scenes.isEmpty()) {
                state = withParty(state, id);
            }
            state = withEncounters(state, id, floor, moment);
            state = floor.notes.addTo(state, id, moment);
            scenes.put(floor.name, id);
        }
        Campaign campaign = state.campaign();
        for (Stairs flight : stairs) {
            campaign = campaign.with(
                    Stairs.KIND,
                    moment.newId(),
                    new Stairs(end(flight.one(), scenes, campaign), end(flight.other(), scenes, campaign)));
        }
        for (Letter letter : handouts) {
            campaign = HandoutRules.add(
                            campaign, new HandoutCommand.AddHandout(letter.title(), letter.text(), null), moment)
                    .state();
        }
        return state.with(campaign.withLive(scenes.get(floors.getFirst().name)));
    }

    private static Scene arranged(Scene built, Floor floor) {
        Plan plan = floor.plan;
        Scene scene = built.with(Lighting.KIND, new Lighting(floor.ambient))
                .with(Sight.KIND, new Sight(floor.sight, null, Map.of()));
        for (String id : built.all(Wall.KIND).ids().toList()) {
            Wall wall = built.require(Wall.KIND, id);
            if (floor.openDoors.stream().anyMatch(door -> plan.inPixels(door).distanceTo(wall.beside(0.5, 0)) < 1)) {
                scene = scene.with(Wall.KIND, id, wall.opened(true));
            }
        }
        return FogRules.paint(
                scene,
                brush -> floor.revealed.forEach(outline ->
                        brush.polygon(outline.stream().map(plan::inPixels).toList(), true)));
    }

    private static Tabletop withParty(Tabletop state, String id) {
        Scene scene = state.scene(id);
        VisibleArea area = VisibleArea.of(state, scene);
        for (Hero hero : state.campaign().roster()) {
            scene = Placing.place(
                    state.campaign(),
                    scene,
                    area,
                    Token.of(hero.id(), null, scene.get(Entrance.KIND).at()));
        }
        return state.with(scene);
    }

    private static Tabletop withEncounters(Tabletop start, String scene, Floor floor, Moment moment) {
        Tabletop state = start;
        for (Encounter encounter : floor.encounters) {
            for (Point at : encounter.at()) {
                state = Placing.add(
                                state,
                                new TokenCommand.AddTokens(
                                        scene,
                                        encounter.look(),
                                        encounter.stats(),
                                        floor.plan.inPixels(at),
                                        1,
                                        encounter.hidden(),
                                        encounter.block(),
                                        false,
                                        null),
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
        return state;
    }

    private static Stairs.StairsEnd end(Stairs.StairsEnd named, Map<String, String> scenes, Campaign campaign) {
        Scene scene = campaign.scene(requireNonNull(scenes.get(named.scene())));
        return new Stairs.StairsEnd(scene.id(), scene.get(SavedPlan.KIND).plan().inPixels(named.at()));
    }
}
