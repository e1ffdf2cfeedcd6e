package centerpiece.tabletop.mark;

import centerpiece.game.Actor;
import centerpiece.game.Cue;
import centerpiece.game.Effect;
import centerpiece.game.Fields;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.tabletop.command.MarkCommand;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Drawing;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Marks;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Shelf;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Template;
import centerpiece.tabletop.state.Visibility;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

public final class MarkRules {
    private static final String DM_COLOUR = "#c958f5";
    private static final String TABLE_COLOUR = "#35b5f5";

    private MarkRules() {}

    @JsonTypeName("ruler")
    record Ruler(String scene, int hand, Point from, Point to, int feet, String colour) implements Effect {}

    @JsonTypeName("map-ping")
    record MapPing(String scene, Point at, String colour) implements Effect {}

    public static Outcome<Tabletop> decide(Tabletop state, Actor actor, MarkCommand command, Moment moment) {
        if (actor.role().isTable() && state.panelFrozen()) {
            throw Refusal.locked("The DM has frozen the panel.");
        }
        String owner = actor.isDm()
                ? Marks.DM
                : actor.role().isTable()
                        ? Marks.TABLE
                        : state.requireHero(actor).id();
        String colour = colour(state.campaign().heroes(), owner);
        var sight = Visibility.of(state, moment.room(), actor);
        return switch (command) {
            case MarkCommand.Measure measure -> {
                Scene scene = sight.scene(measure.scene());
                Point from = onScene(scene, measure.from());
                Point to = onScene(scene, measure.to());
                int feet = state.campaign().rules().diagonals().feet(scene.grid(), List.of(from, to));
                yield point(
                        state,
                        actor,
                        moment,
                        scene,
                        Stream.of(from, to).allMatch(Visibility.Cover.of(scene)::shows),
                        new Ruler(scene.id(), measure.hand(), from, to, feet, colour));
            }
            case MarkCommand.PingMap ping -> {
                Scene scene = sight.scene(ping.scene());
                Point at = onScene(scene, ping.at());
                yield point(state, actor, moment, scene, scene.fog().reveals(at), new MapPing(scene.id(), at, colour));
            }
            case MarkCommand.PlaceTemplate place ->
                place(sight.scene(place.scene()), owner, place, moment).map(state::with);
            case MarkCommand.Draw draw ->
                draw(state.campaign(), sight.scene(draw.scene()), owner, draw, moment)
                        .map(state::with);
            case MarkCommand.Erase erase ->
                Outcome.of(state.with(erase(state.campaign(), sight.scene(erase.scene()), owner, erase)));
            case MarkCommand.SetHouseRules set ->
                Outcome.of(state.with(state.campaign()
                        .edit(draft -> draft.rules = Fields.changed(draft.rules, set.rules(), set.only()))));
        };
    }

    static String colour(Shelf<Hero> heroes, String owner) {
        Hero hero = heroes.get(owner);
        return hero != null ? hero.creature().look().colour() : owner.equals(Marks.DM) ? DM_COLOUR : TABLE_COLOUR;
    }

    /** Where the DM points under the fog, or on a scene that is not on show, only DMs see it. */
    private static Outcome<Tabletop> point(
            Tabletop state, Actor actor, Moment moment, Scene scene, boolean inView, Effect effect) {
        boolean open = Visibility.ofPublic(state, moment.room()).sees(scene) && (!actor.isDm() || inView);
        return Outcome.of(state, Cue.of(effect).onlyFor(viewer -> open || viewer.isDm()));
    }

    private static Outcome<Scene> place(Scene scene, String owner, MarkCommand.PlaceTemplate place, Moment moment) {
        List<Template> own = scene.marks()
                .templates()
                .values()
                .filter(template -> template.owner().equals(owner))
                .sorted(Comparator.comparingInt(Template::order))
                .toList();
        Template template = MarkLimits.checked(new Template(
                moment.newId(),
                owner,
                own.isEmpty() ? 0 : own.getLast().order() + 1,
                place.shape(),
                onScene(scene, place.from()),
                place.to().checked().rounded()));
        Marks kept = own.size() < MarkLimits.templates(owner)
                ? scene.marks()
                : scene.marks().withTemplate(own.getFirst().id(), null);
        return Outcome.of(scene.edit(draft -> draft.marks = kept.withTemplate(template.id(), template)))
                .replying(template.id());
    }

    private static Outcome<Campaign> draw(
            Campaign campaign, Scene scene, String owner, MarkCommand.Draw draw, Moment moment) {
        boolean dm = owner.equals(Marks.DM);
        if (!dm && !campaign.rules().playersDraw()) {
            throw Refusal.forbidden("The DM has not let players draw.");
        }
        int order = MarkLimits.side(scene, dm).mapToInt(Drawing::order).max().orElse(0) + 1;
        Drawing drawing = new Drawing(
                        moment.newId(),
                        owner,
                        order,
                        draw.colour(),
                        draw.width(),
                        draw.points().stream()
                                .map(point -> onScene(scene, point))
                                .toList())
                .checked();
        Campaign drawn =
                campaign.with(scene.edit(draft -> draft.marks = draft.marks.withDrawing(drawing.id(), drawing)));
        MarkLimits.requireInk(drawn, dm);
        return Outcome.of(drawn).replying(drawing.id());
    }

    private static Scene erase(Campaign campaign, Scene scene, String owner, MarkCommand.Erase erase) {
        Predicate<String> mayErase = other ->
                owner.equals(other) || owner.equals(Marks.DM) || (owner.equals(Marks.TABLE) && !other.equals(Marks.DM));
        boolean mayDraw = owner.equals(Marks.DM) || campaign.rules().playersDraw();
        return scene.edit(draft -> {
            for (String id : erase.drawings()) {
                Drawing drawing = draft.marks.drawings().get(id);
                if (drawing != null && mayDraw && mayErase.test(drawing.owner())) {
                    draft.marks = draft.marks.withDrawing(id, null);
                }
            }
            for (String id : erase.templates()) {
                Template template = draft.marks.templates().get(id);
                if (template != null && mayErase.test(template.owner())) {
                    draft.marks = draft.marks.withTemplate(id, null);
                }
            }
        });
    }

    private static Point onScene(Scene scene, Point point) {
        return scene.inside(point.checked()).rounded();
    }
}
