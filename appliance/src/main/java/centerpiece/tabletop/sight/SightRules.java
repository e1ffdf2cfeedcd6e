package centerpiece.tabletop.sight;

import centerpiece.game.Fields;
import centerpiece.game.Key;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.command.SightCommand;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Sight;
import centerpiece.tabletop.state.Tabletop;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

public final class SightRules {
    public static final int MAX_FEET = 10_000;
    public static final int MAX_RANGES = 40;

    private SightRules() {}

    /** The DM's side of the desk's sight. */
    @Key("sight")
    record SightView(Sight sight) implements View {}

    public static Outcome<Tabletop> decide(Tabletop state, SightCommand command) {
        Scene scene = state.scene(command.scene());
        Sight old = scene.layout().sight();
        Sight sight = switch (command) {
            case SightCommand.SetSight set ->
                Fields.changed(old, new Sight(set.on(), checked(set.feet()), old.tokenFeet()), set.only());
            case SightCommand.SetTokenSight set -> new Sight(old.on(), old.feet(), ranges(scene, set));
        };
        return Outcome.of(state.with(scene.with(scene.layout().withSight(sight))));
    }

    public static void forDm(Tabletop state, Views views) {
        Scene desk = state.deskScene();
        if (desk != null) {
            views.put(new SightView(desk.layout().sight()));
        }
    }

    private static Map<String, Integer> ranges(Scene scene, SightCommand.SetTokenSight set) {
        var ranges = new TreeMap<>(scene.layout().sight().tokenFeet());
        ranges.keySet().removeIf(id -> !scene.tokens().has(id));
        Integer feet = checked(set.feet());
        for (String id : set.tokens()) {
            Creature creature = scene.token(id).creature();
            if (feet == null) {
                ranges.remove(id);
            } else if (creature.is(Look.Kind.PLAYER) || creature.is(Look.Kind.ALLY)) {
                ranges.put(id, feet);
            } else {
                throw Refusal.invalid("Only characters and allies see for the party.");
            }
        }
        if (ranges.size() > MAX_RANGES) {
            throw Refusal.tooLarge("The limit is " + MAX_RANGES + " tokens a scene with a range of their own.");
        }
        return Collections.unmodifiableMap(ranges);
    }

    private static @Nullable Integer checked(@Nullable Integer feet) {
        return feet == null ? null : Require.between("The range in feet", feet, 0, MAX_FEET);
    }
}
