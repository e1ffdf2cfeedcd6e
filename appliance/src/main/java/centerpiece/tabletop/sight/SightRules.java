package centerpiece.tabletop.sight;

import centerpiece.game.Actor;
import centerpiece.game.Fields;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.fog.FogLifts;
import centerpiece.tabletop.light.Light;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Lighting;
import centerpiece.tabletop.visibility.Murk;
import centerpiece.tabletop.visibility.Sight;
import centerpiece.tabletop.visibility.Wall;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

public final class SightRules implements Rules<SightCommand> {

    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, SightCommand command, Moment moment) {
        Scene scene = state.scene(command.scene());
        Sight old = scene.get(Sight.KIND);
        Sight sight = switch (command) {
            case SightCommand.SetSight set ->
                Fields.changed(old, new Sight(set.on(), set.feet(), old.tokenFeet()), set.only());
            case SightCommand.SetTokenSight set ->
                new Sight(old.on(), old.feet(), ranges(state.campaign(), scene, set));
        };
        return Outcome.of(state.with(scene.with(Sight.KIND, sight)));
    }

    @Override
    public Set<Source> settlesAfter() {
        return Set.of(Source.Part.PLACES, Fog.KIND, Wall.KIND, Murk.KIND, Lighting.KIND, Light.KIND);
    }

    @Override
    public Tabletop settle(Step step, Tabletop state) {
        return FogLifts.update(Visions.update(state, step.attendance(), !step.starting()), step.attendance());
    }

    private static Map<String, Integer> ranges(Campaign campaign, Scene scene, SightCommand.SetTokenSight set) {
        var ranges = new TreeMap<>(scene.get(Sight.KIND).tokenFeet());
        ranges.keySet().removeIf(id -> !scene.tokens().has(id));
        Integer feet = set.feet();
        for (String id : set.tokens()) {
            Creature creature = campaign.piece(scene, id).creature();
            if (feet == null) {
                ranges.remove(id);
            } else if (creature.is(Look.Kind.PLAYER) || creature.is(Look.Kind.ALLY)) {
                ranges.put(id, feet);
            } else {
                throw Refusal.invalid("Only characters and allies see for the party.");
            }
        }

        return Collections.unmodifiableMap(ranges);
    }
}
