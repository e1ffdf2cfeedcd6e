package centerpiece.tabletop.combat;

import centerpiece.game.Actor;
import centerpiece.game.Cue;
import centerpiece.game.Effect;
import centerpiece.game.Feedback;
import centerpiece.game.Room;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.state.Visibility;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The blow that plays when a turn with a target ends. */
final class Attacks {
    private static final Pattern CASTER = Pattern.compile(
            "wizard|sorcer|warlock|cleric|druid|\\bbard|mage\\b|witch|priest|shaman|artificer|mancer|lich|cultist");
    private static final Pattern SHOOTER = Pattern.compile("\\branger|archer|hunter|scout|bow|gunsling");

    private Attacks() {}

    enum Weapon {
        BLADE,
        ARROW,
        SPELL
    }

    /** {@code from} is null for those who see the target and not the attacker. */
    @JsonTypeName("attack")
    record Attack(String scene, Weapon weapon, @Nullable Point from, Point to, String target) implements Effect {}

    static List<Cue> by(Token attacker, Scene scene, Tabletop state, Room room) {
        Token target = scene.tokens().get(attacker.target());
        if (target == null || target.creature().dead() || attacker.creature().dead()) {
            return List.of();
        }
        Hero hero = state.campaign().heroes().get(attacker.id());
        Weapon weapon = weaponOf(hero == null ? attacker.look().name() : hero.cls());
        Predicate<Actor> told = viewer -> {
            var sight = Visibility.of(state, room, viewer);
            return sight.sees(scene, target) && sight.knowsOf(scene, attacker);
        };
        Predicate<Actor> seesAttacker =
                viewer -> Visibility.of(state, room, viewer).sees(scene, attacker);
        return List.of(
                Cue.of(new Attack(scene.id(), weapon, attacker.at(), target.at(), target.id()), feedback(weapon))
                        .onlyFor(told.and(seesAttacker)),
                Cue.of(new Attack(scene.id(), weapon, null, target.at(), target.id()), feedback(weapon))
                        .onlyFor(told.and(seesAttacker.negate())));
    }

    /** By a character's class or a monster's name, both free text. */
    private static Weapon weaponOf(String calling) {
        String text = calling.toLowerCase(Locale.ROOT);
        if (SHOOTER.matcher(text).find()) {
            return Weapon.ARROW;
        }
        return CASTER.matcher(text).find() ? Weapon.SPELL : Weapon.BLADE;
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
