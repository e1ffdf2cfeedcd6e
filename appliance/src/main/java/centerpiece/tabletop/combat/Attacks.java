package centerpiece.tabletop.combat;

import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Cue;
import centerpiece.game.Effect;
import centerpiece.game.Feedback;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Weapon;
import centerpiece.tabletop.visibility.Visibility;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The blow that plays when an attack lands, or else when a turn with a target ends. */
public final class Attacks {
    private Attacks() {}

    /** {@code from} is null for those who see the target and not the attacker. */
    @JsonTypeName("attack")
    record Attack(String scene, Weapon weapon, @Nullable Point from, Point to, String target) implements Effect {}

    /** Notes that the attacker's blow on its chosen target has played, so that the end of its turn plays no other. */
    public static Scene played(Scene scene, Piece attacker, String target) {
        Combat combat = scene.get(Combat.KIND);
        Combat.Combatant combatant = combat.combatants().get(attacker.id());
        return combatant == null || !target.equals(attacker.token().target())
                ? scene
                : scene.with(
                        Combat.KIND,
                        combat.with(
                                combatant.withBlow(new Combat.Blow(combat.turn().round(), target))));
    }

    public static List<Cue> by(
            Piece attacker, Weapon weapon, Piece target, Scene scene, Tabletop state, Attendance attendance) {
        if (target.creature().dead() || attacker.creature().dead()) {
            return List.of();
        }

        Predicate<Actor> told = viewer -> {
            var visibility = Visibility.of(state, attendance, viewer);
            return visibility.sees(scene, target) && visibility.knowsOf(scene, attacker);
        };
        Predicate<Actor> seesAttacker =
                viewer -> Visibility.of(state, attendance, viewer).sees(scene, attacker);
        return List.of(
                Cue.of(new Attack(scene.id(), weapon, attacker.at(), target.at(), target.id()), feedback(weapon))
                        .onlyFor(told.and(seesAttacker)),
                Cue.of(new Attack(scene.id(), weapon, null, target.at(), target.id()), feedback(weapon))
                        .onlyFor(told.and(seesAttacker.negate())));
    }

    private static Feedback feedback(Weapon weapon) {
        Feedback.Tone flight = switch (weapon) {
            case BLADE -> new Feedback.Tone(200, 140, 3200, 1400);
            case ARROW -> new Feedback.Tone(0, 330, 2600, 1900);
            case SPELL -> new Feedback.Tone(0, 380, 700, 2800);
        };
        return Feedback.of(Feedback.Priority.NORMAL, flight, new Feedback.Tone(400, 70, 500, 300))
                .vibrating(20, 380, 120);
    }
}
