package centerpiece.tabletop.plan;

import static java.util.Objects.requireNonNull;

import centerpiece.game.Actor;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.monster.MonsterCommand;
import centerpiece.tabletop.scene.SceneRules;
import centerpiece.tabletop.state.Entrance;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.token.Landing;
import centerpiece.tabletop.visibility.Lighting;
import centerpiece.tabletop.visibility.Sight;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

public final class PlanRules implements Rules<PlanCommand> {
    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, PlanCommand command, Moment moment) {
        return switch (command) {
            case PlanCommand.SavePlan save -> save(state, save, moment);
        };
    }

    private static Outcome<Tabletop> save(Tabletop state, PlanCommand.SavePlan save, Moment moment) {
        if (save.scene() == null) {
            Outcome<Tabletop> added = add(state, save.name(), save.media(), save.survey(), save.creatures(), moment);
            return added.map(next -> next.with(withParty(next, next.scene(requireNonNull(added.result())))));
        }
        Scene built = again(state.scene(save.scene()), save, moment);
        Scene scene = outOfTheRock(state.with(built), built, save.survey());
        return Outcome.of(Stock.place(state.with(scene), scene.id(), save.survey(), save.creatures(), moment))
                .replying(scene.id());
    }

    /** A new scene: fogged, with sight on, and dim underground so that a party with no light can play it too. The result is its id. */
    public static Outcome<Tabletop> add(
            Tabletop state,
            String name,
            String media,
            Survey survey,
            Map<String, MonsterCommand.Described> creatures,
            Moment moment) {
        Plan plan = survey.plan();
        int cell = plan.pixelsPerCell();
        Scene bare = Scene.of(
                        moment.newId(),
                        SceneRules.setting(name, "", media, plan.cols() * cell, plan.rows() * cell),
                        Grid.of(cell),
                        false)
                .with(Sight.KIND, new Sight(true, null, Map.of()))
                .with(
                        Lighting.KIND,
                        new Lighting(plan.theme().underground() ? Lighting.Ambient.DIM : Lighting.Ambient.DAY));
        return Outcome.of(Stock.place(
                        state.with(Parts.build(bare, survey, moment)), bare.id(), survey, creatures, moment))
                .replying(bare.id());
    }

    private static Scene again(Scene scene, PlanCommand.SavePlan save, Moment moment) {
        SavedPlan old = scene.find(SavedPlan.KIND);
        if (old == null) {
            throw Refusal.invalid("That scene was not made in the builder.");
        }
        Setting setting = scene.setting();
        if (save.replaces() != null
                && !save.replaces().equals(setting.media())
                && !save.media().equals(setting.media())) {
            throw Refusal.stale("This scene's plan has changed since you opened it.");
        }
        Plan plan = save.survey().plan();
        if (plan.cols() != old.plan().cols() || plan.rows() != old.plan().rows()) {
            throw Refusal.invalid(
                    "A saved plan keeps its size of {0} by {1} squares.",
                    old.plan().cols(), old.plan().rows());
        }
        return Parts.build(
                scene.with(
                        Setting.KIND,
                        SceneRules.setting(
                                save.name(), setting.folder(), save.media(), setting.width(), setting.height())),
                save.survey(),
                moment);
    }

    /** From inside the rock, a character would see the outside of every room. Monsters may wait there for the DM. */
    private static Scene outOfTheRock(Tabletop state, Scene start, Survey survey) {
        double cell = survey.plan().pixelsPerCell();
        List<Piece> buried = state.campaign()
                .pieces(start)
                .filter(piece -> piece.isCharacter()
                        && survey.isInRock(
                                new Point(piece.at().x() / cell, piece.at().y() / cell)))
                .toList();
        var footing =
                new Footing(survey, state, start, buried.stream().map(Piece::id).collect(Collectors.toSet()));
        Scene scene = start;
        for (Piece piece : buried) {
            scene = scene.with(footing.takeSafe(piece)
                    .map(piece::movedTo)
                    .orElseThrow(() -> Refusal.notNow("That leaves no floor for {0} to stand on.", piece.label()))
                    .token());
        }
        return scene;
    }

    /** A first sketch may be too small for everyone, which is no reason to refuse it. */
    private static Scene withParty(Tabletop state, Scene start) {
        Entrance entrance = start.find(Entrance.KIND);
        if (entrance == null) {
            return start;
        }
        var landing = new Landing(state, start, entrance.at(), anyone -> true);
        Scene scene = start;
        for (Hero hero : state.campaign().roster()) {
            scene = landing.tryToLand(Token.of(hero.id(), null, entrance.at()))
                    .map(scene::with)
                    .orElse(scene);
        }
        return scene;
    }
}
