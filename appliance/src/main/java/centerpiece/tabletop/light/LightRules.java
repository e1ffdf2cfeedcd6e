package centerpiece.tabletop.light;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Actor;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Glow;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Lighting;
import centerpiece.tabletop.visibility.Sight;
import centerpiece.tabletop.visibility.Visibility;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.UnaryOperator;

public final class LightRules implements Rules<LightCommand> {
    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, LightCommand command, Moment moment) {
        Scene scene = Visibility.of(state, moment.attendance(), actor).scene(command.scene());
        return switch (command) {
            case LightCommand.SetLighting set -> Outcome.of(state.with(lit(scene, set.ambient())));
            case LightCommand.AddLight add -> {
                String id = moment.newId();
                var light = new Light(
                        scene.inside(add.at().checked()).rounded(), add.preset().glow(), true);
                yield Outcome.of(state.with(scene.with(Light.KIND, id, light))).replying(id);
            }
            case LightCommand.EditLight edit ->
                Outcome.of(state.with(scene.with(Light.KIND, edit.light(), edited(scene, edit))));
            case LightCommand.RemoveLight remove -> Outcome.of(state.with(scene.without(Light.KIND, remove.light())));
            case LightCommand.CarryLight carry ->
                change(
                        state,
                        scene,
                        carry.tokens(),
                        creature -> creature.withLight(
                                carry.preset() == null ? null : carry.preset().glow()));
            case LightCommand.LightTorch torch -> {
                Hero hero = state.requireHero(actor);
                Glow own = requireNonNullElse(
                        hero.creature().light(),
                        requireNonNullElse(
                                state.campaign().all(Light.STOWED).get(hero.id()), Glow.Preset.TORCH.glow()));
                yield change(
                        state, scene, List.of(hero.id()), creature -> creature.withLight(torch.lit() ? own : null));
            }
            case LightCommand.SetDarkvision set ->
                change(state, scene, set.tokens(), creature -> creature.withDarkvision(set.feet()));
        };
    }

    /** The scene with this much light of its own, and with sight on if that is less than day. */
    public static Scene lit(Scene scene, Lighting.Ambient ambient) {
        Sight sight = scene.get(Sight.KIND);
        return scene.with(Lighting.KIND, new Lighting(ambient))
                .with(
                        Sight.KIND,
                        new Sight(sight.on() || ambient != Lighting.Ambient.DAY, sight.feet(), sight.tokenFeet()));
    }

    /** The radius that was changed pushes the other one along, so that dim is never less than bright. */
    private static Light edited(Scene scene, LightCommand.EditLight edit) {
        Light old = scene.require(Light.KIND, edit.light());
        Glow was = old.glow();
        int bright =
                requireNonNullElse(edit.bright(), Math.min(was.bright(), requireNonNullElse(edit.dim(), was.dim())));
        return new Light(
                edit.at() == null ? old.at() : scene.inside(edit.at().checked()).rounded(),
                new Glow(
                        bright,
                        requireNonNullElse(edit.dim(), Math.max(bright, was.dim())),
                        requireNonNullElse(edit.colour(), was.colour()),
                        requireNonNullElse(edit.flickers(), was.flickers())),
                requireNonNullElse(edit.lit(), old.lit()));
    }

    private static Outcome<Tabletop> change(
            Tabletop state, Scene scene, List<String> tokens, UnaryOperator<Creature> change) {
        Campaign campaign = state.campaign();
        for (String id : new LinkedHashSet<>(tokens)) {
            campaign = campaign.changeCreature(scene.id(), scene.token(id).id(), change);
            Hero was = state.campaign().heroes().get(id);
            if (was != null
                    && was.creature().light() != null
                    && campaign.hero(id).creature().light() == null) {
                campaign = campaign.with(Light.STOWED, id, was.creature().light());
            }
        }
        return Outcome.of(state.with(campaign));
    }
}
