package centerpiece.tabletop.trap;

import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Cue;
import centerpiece.game.Effect;
import centerpiece.game.Feedback;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.RingLight;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Visibility;
import centerpiece.tabletop.visibility.VisibleArea;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

public final class TrapRules implements Rules<TrapCommand> {

    /** {@code at} is null for those who cannot see the place, and only the DM is given {@code news}. */
    @JsonTypeName("trap")
    record TrapSprung(
            String scene,
            Trap.Peril kind,
            @Nullable Point at,
            @Nullable String news) implements Effect {}

    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, TrapCommand command, Moment moment) {
        Scene scene = state.scene(command.scene());

        return switch (command) {
            case TrapCommand.SaveTrap save -> save(scene, save, moment).map(state::with);
            case TrapCommand.RemoveTrap remove -> Outcome.of(state.with(scene.without(Trap.KIND, remove.trap())));
            case TrapCommand.SpringTrap set -> {
                Trap trap = scene.require(Trap.KIND, set.trap());
                if (set.sprung() == trap.sprung()) {
                    yield Outcome.of(state);
                }
                yield set.sprung()
                        ? spring(state, scene, set.trap(), null, moment.attendance())
                        : Outcome.of(state.with(scene.with(Trap.KIND, set.trap(), trap.set(false, null))));
            }
        };
    }

    /** Puts the scene into the state with its trap sprung. Players learn of it only if that scene is on show. */
    public static Outcome<Tabletop> spring(
            Tabletop state, Scene scene, String id, @Nullable Piece victim, Attendance attendance) {
        Trap trap = scene.all(Trap.KIND).require(id, "trap").set(true, victim == null ? null : victim.label());
        Point at = victim == null ? trap.centre() : victim.at();
        Predicate<Actor> told = viewer ->
                !viewer.isDm() && Visibility.of(state, attendance, viewer).sees(scene);
        Predicate<Actor> placed = viewer -> victim == null
                ? VisibleArea.of(state, scene).shows(at)
                : Visibility.of(state, attendance, viewer).sees(scene, victim);
        String news = victim == null ? null : victim.label() + " sprang a trap: " + trap.name() + ".";
        return Outcome.of(
                state.with(scene.with(Trap.KIND, id, trap)),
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
        String id = scene.idFor(Trap.KIND, save.trap(), moment);
        Trap old = scene.all(Trap.KIND).get(id);
        var trap = new Trap(
                Require.tidy(save.name()),
                save.kind(),
                from,
                to,
                old != null && old.sprung(),
                old == null ? null : old.victim());
        return Outcome.of(scene.with(Trap.KIND, id, trap)).replying(id);
    }

    private static Feedback feedback(Trap.Peril kind) {
        return switch (kind) {
            case PIT ->
                Feedback.of(Feedback.Priority.NORMAL, new Feedback.Tone(0, 600, 1800, 300))
                        .vibrating(40, 560, 250);
            case FIRE ->
                Feedback.of(Feedback.Priority.NORMAL, new Feedback.Tone(0, 700, 300, 900))
                        .vibrating(500)
                        .lighting(RingLight.flash("#ff5a14", 900));
            case FLASH ->
                Feedback.of(Feedback.Priority.NORMAL, new Feedback.Tone(0, 250, 3600, 2600))
                        .vibrating(120)
                        .lighting(RingLight.flash("#ffffff", 500));
        };
    }
}
