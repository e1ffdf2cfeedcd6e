package centerpiece.tabletop.trap;

import centerpiece.game.Actor;
import centerpiece.game.Cue;
import centerpiece.game.Effect;
import centerpiece.game.Feedback;
import centerpiece.game.Light;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Room;
import centerpiece.tabletop.command.TrapCommand;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.state.Layout;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.state.Trap;
import centerpiece.tabletop.state.Visibility;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

public final class TrapRules {
    public static final int MAX_TRAPS = 100;
    private static final int MAX_NAME = 60;

    private TrapRules() {}

    /** {@code at} is null for those who cannot see the place, and only the DM is given {@code news}. */
    @JsonTypeName("trap")
    record TrapSprung(
            String scene,
            Trap.Peril kind,
            @Nullable Point at,
            @Nullable String news) implements Effect {}

    public static Outcome<Tabletop> decide(Tabletop state, TrapCommand command, Moment moment) {
        Scene scene = state.scene(command.scene());
        Layout layout = scene.layout();
        return switch (command) {
            case TrapCommand.SaveTrap save ->
                save(scene, save, moment)
                        .map(next -> state.with(state.campaign().with(next).checked()));
            case TrapCommand.RemoveTrap remove -> {
                layout.traps().require(remove.trap(), "trap");
                yield Outcome.of(state.with(scene.with(layout.withTrap(remove.trap(), null))));
            }
            case TrapCommand.SpringTrap set -> {
                Trap trap = layout.traps().require(set.trap(), "trap");
                if (set.sprung() == trap.sprung()) {
                    yield Outcome.of(state);
                }
                yield set.sprung()
                        ? spring(state, scene, set.trap(), null, moment.room())
                        : Outcome.of(state.with(scene.with(layout.withTrap(set.trap(), trap.set(false, null)))));
            }
        };
    }

    /** Puts the scene into the state with its trap sprung. Players learn of it only if that scene is on show. */
    public static Outcome<Tabletop> spring(Tabletop state, Scene scene, String id, @Nullable Token victim, Room room) {
        Trap trap = scene.layout().traps().require(id, "trap").set(true, victim == null ? null : victim.label());
        Point at = victim == null ? trap.centre() : victim.at();
        Predicate<Actor> told =
                viewer -> !viewer.isDm() && Visibility.of(state, room, viewer).sees(scene);
        Predicate<Actor> placed = viewer -> victim == null
                ? Visibility.Cover.of(scene).shows(at)
                : Visibility.of(state, room, viewer).sees(scene, victim);
        String news = victim == null ? null : victim.label() + " sprang a trap: " + trap.name() + ".";
        return Outcome.of(
                state.with(scene.with(scene.layout().withTrap(id, trap))),
                Cue.of(new TrapSprung(scene.id(), trap.kind(), at, news)).onlyFor(Actor::isDm),
                Cue.of(new TrapSprung(scene.id(), trap.kind(), at, null), feedback(trap.kind()))
                        .onlyFor(told.and(placed)),
                Cue.of(new TrapSprung(scene.id(), trap.kind(), null, null), feedback(trap.kind()))
                        .onlyFor(told.and(placed.negate())));
    }

    private static Outcome<Scene> save(Scene scene, TrapCommand.SaveTrap save, Moment moment) {
        Point one = save.from().checked();
        Point other = save.to().checked();
        var from = new Point(Math.min(one.x(), other.x()), Math.min(one.y(), other.y()));
        var to = new Point(Math.max(one.x(), other.x()), Math.max(one.y(), other.y()));
        if (Math.min(to.x() - from.x(), to.y() - from.y()) < scene.grid().size() / Lattice.SPECKS_A_CELL) {
            throw Refusal.invalid("A trap must be at least a quarter of a square each way.");
        }
        var trap = new Trap(Require.line("The trap's name", save.name(), MAX_NAME), save.kind(), from, to, false, null);
        String id = save.trap();
        if (id == null) {
            scene.layout().traps().requireRoom(1, MAX_TRAPS, "traps a scene");
            id = moment.newId();
        } else {
            Trap old = scene.layout().traps().require(id, "trap");
            trap = trap.set(old.sprung(), old.victim());
        }
        return Outcome.of(scene.with(scene.layout().withTrap(id, trap))).replying(id);
    }

    private static Feedback feedback(Trap.Peril kind) {
        return switch (kind) {
            case PIT ->
                Feedback.of(Feedback.Priority.NORMAL, new Feedback.Tone(0, 600, 1800, 300))
                        .vibrating(40, 560, 250);
            case FIRE ->
                Feedback.of(Feedback.Priority.NORMAL, new Feedback.Tone(0, 700, 300, 900))
                        .vibrating(500)
                        .lighting(Light.flash("#ff5a14", 900));
            case FLASH ->
                Feedback.of(Feedback.Priority.NORMAL, new Feedback.Tone(0, 250, 3600, 2600))
                        .vibrating(120)
                        .lighting(Light.flash("#ffffff", 500));
        };
    }
}
