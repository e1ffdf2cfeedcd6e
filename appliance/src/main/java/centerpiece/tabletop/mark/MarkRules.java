package centerpiece.tabletop.mark;

import centerpiece.game.Actor;
import centerpiece.game.Cue;
import centerpiece.game.Effect;
import centerpiece.game.Fields;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.HouseRules;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.visibility.Visibility;
import centerpiece.tabletop.visibility.VisibleArea;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

public final class MarkRules implements Rules<MarkCommand> {
    private static final String DM_COLOUR = "#c958f5";
    private static final String TABLE_COLOUR = "#35b5f5";

    @JsonTypeName("ruler")
    record Ruler(String scene, int hand, Point from, Point to, int feet, String colour) implements Effect {}

    @JsonTypeName("map-ping")
    record MapPing(String scene, Point at, String colour) implements Effect {}

    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, MarkCommand command, Moment moment) {
        state.requireUnfrozen(actor);
        String owner = actor.isDm()
                ? Owners.DM
                : actor.role().isTable()
                        ? Owners.TABLE
                        : state.requireHero(actor).id();
        String colour = colour(state.campaign().heroes(), owner);
        var visibility = Visibility.of(state, moment.attendance(), actor);
        return switch (command) {
            case MarkCommand.Measure measure -> {
                Scene scene = visibility.scene(measure.scene());
                Point from = onScene(scene, measure.from());
                Point to = onScene(scene, measure.to());
                int feet = state.campaign().get(HouseRules.KIND).diagonals().feet(scene.grid(), List.of(from, to));
                yield point(
                        state,
                        actor,
                        moment,
                        scene,
                        Stream.of(from, to).allMatch(visibility.area(scene)::shows),
                        new Ruler(scene.id(), measure.hand(), from, to, feet, colour));
            }
            case MarkCommand.PingMap ping -> {
                Scene scene = visibility.scene(ping.scene());
                Point at = onScene(scene, ping.at());
                yield point(state, actor, moment, scene, scene.fog().reveals(at), new MapPing(scene.id(), at, colour));
            }
            case MarkCommand.PlaceTemplate place ->
                place(visibility.scene(place.scene()), owner, place, null, null, moment)
                        .map(state::with);
            case MarkCommand.Draw draw ->
                draw(state.campaign(), visibility.scene(draw.scene()), owner, draw, moment)
                        .map(state::with);
            case MarkCommand.Erase erase ->
                Outcome.of(state.with(erase(state.campaign(), visibility.scene(erase.scene()), owner, erase)));
            case MarkCommand.SetHouseRules set ->
                Outcome.of(state.with(state.campaign()
                        .with(
                                HouseRules.KIND,
                                Fields.changed(state.campaign().get(HouseRules.KIND), set.rules(), set.only()))));
        };
    }

    /** A template shows from the moment that its maker does. */
    @Override
    public Tabletop settle(Step step, Tabletop start) {
        Tabletop state = start;
        for (Scene live : Visibility.onShow(start, step.attendance())) {
            state = state.with(live.withAll(
                    Template.KIND, live.all(Template.KIND).map(template -> {
                        Token maker = live.tokens().get(template.unseenMaker());
                        return maker != null
                                        && VisibleArea.of(start, live)
                                                .exposes(start.campaign().piece(maker))
                                ? template.revealed()
                                : template;
                    })));
        }
        return state;
    }

    static String colour(IdMap<Hero> heroes, String owner) {
        Hero hero = heroes.get(owner);
        return hero != null ? hero.creature().look().colour() : owner.equals(Owners.DM) ? DM_COLOUR : TABLE_COLOUR;
    }

    /** Where the DM points under the fog, or on a scene that is not on show, only DMs see it. */
    private static Outcome<Tabletop> point(
            Tabletop state, Actor actor, Moment moment, Scene scene, boolean inView, Effect effect) {
        boolean open = !actor.isDm() || inView;
        return Outcome.of(
                state,
                Cue.of(effect)
                        .onlyFor(viewer -> (open || viewer.isDm())
                                && Visibility.of(state, moment.attendance(), viewer)
                                        .sees(scene)));
    }

    /** The result is its id. */
    public static Outcome<Scene> place(
            Scene scene,
            String owner,
            MarkCommand.PlaceTemplate place,
            @Nullable Element element,
            @Nullable String unseenMaker,
            Moment moment) {
        List<Template> own = scene.all(Template.KIND)
                .values()
                .filter(template -> template.owner().equals(owner))
                .sorted(Comparator.comparingInt(Template::order))
                .toList();
        Template template = new Template(
                moment.newId(),
                owner,
                own.isEmpty() ? 0 : own.getLast().order() + 1,
                place.shape(),
                onScene(scene, place.from()),
                place.to().checked().rounded(),
                element,
                unseenMaker);
        Scene kept = own.size() < Owners.templates(owner)
                ? scene
                : scene.without(Template.KIND, own.getFirst().id());
        return Outcome.of(kept.with(Template.KIND, template.id(), template)).replying(template.id());
    }

    private static Outcome<Campaign> draw(
            Campaign campaign, Scene scene, String owner, MarkCommand.Draw draw, Moment moment) {
        boolean dm = owner.equals(Owners.DM);
        if (!dm && !campaign.get(HouseRules.KIND).playersDraw()) {
            throw Refusal.forbidden("The DM has not let players draw.");
        }
        int order = scene.all(Drawing.KIND)
                        .values()
                        .filter(other -> other.owner().equals(Owners.DM) == dm)
                        .mapToInt(Drawing::order)
                        .max()
                        .orElse(0)
                + 1;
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
        return Outcome.of(campaign.with(scene.with(Drawing.KIND, drawing.id(), drawing)))
                .replying(drawing.id());
    }

    private static Scene erase(Campaign campaign, Scene scene, String owner, MarkCommand.Erase erase) {
        Predicate<String> mayErase = other -> owner.equals(other)
                || owner.equals(Owners.DM)
                || (owner.equals(Owners.TABLE) && !other.equals(Owners.DM));
        boolean mayDraw =
                owner.equals(Owners.DM) || campaign.get(HouseRules.KIND).playersDraw();
        Scene erased = scene;
        for (String id : erase.drawings()) {
            Drawing drawing = scene.all(Drawing.KIND).get(id);
            if (drawing != null && mayDraw && mayErase.test(drawing.owner())) {
                erased = erased.with(Drawing.KIND, id, null);
            }
        }
        for (String id : erase.templates()) {
            Template template = scene.all(Template.KIND).get(id);
            if (template != null && mayErase.test(template.owner())) {
                erased = erased.with(Template.KIND, id, null);
            }
        }
        return erased;
    }

    private static Point onScene(Scene scene, Point point) {
        return scene.inside(point.checked()).rounded();
    }

    @Override
    public Set<Source> settlesAfter() {
        return Set.of(Source.Part.PLACES, Source.Part.AREA);
    }
}
