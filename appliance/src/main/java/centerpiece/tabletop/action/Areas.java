package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNull;

import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.Area;
import centerpiece.fifth.Extras.Way;
import centerpiece.game.Moment;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.effect.Active;
import centerpiece.tabletop.effect.InForce;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.feature.Trail;
import centerpiece.tabletop.mark.Template;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Areas that stay: they follow their makers, and act on those who come in, or start or end a turn there. */
final class Areas {
    private Areas() {}

    /** Empty outside a fight, where nothing happens only once a turn. */
    static String turnOf(Scene scene) {
        Combat.Turn turn = scene.get(Combat.KIND).turn();
        return turn.round() == 0 ? "" : turn.round() + " " + turn.active();
    }

    /** After tokens have moved on a scene. */
    static Tabletop afterMoves(Rules.Step step, Tabletop start, Scene was, Set<String> moved) {
        Tabletop state = start;
        for (InForce.Borne area : on(start.campaign(), was.id())) {
            Scene scene = state.scene(was.id());
            Template before = scene.all(Template.KIND)
                    .get(requireNonNull(area.active().ground()).template());
            Token maker = scene.tokens().get(area.bearer());
            if (before == null) {
                continue;
            }
            Area shape = requireNonNull(area.active().effect()).area();
            boolean follows =
                    maker != null && moved.contains(maker.id()) && shape != null && shape.form() == Area.Form.EMANATION;
            Template now = follows ? before.from(requireNonNull(maker).at()) : before;
            state = state.with(scene.with(Template.KIND, now.id(), now));
            if (step.cause() == Rules.Step.Cause.PLAY && area.active().has(Way.WHILE_INSIDE)) {
                state = withoutThoseOutside(state, scene, area, now, moved);
            }
            if (step.cause() == Rules.Step.Cause.PLAY && area.active().has(Way.ON_ENTERING)) {
                Campaign campaign = state.campaign();
                Predicate<Piece> wasInside = Aiming.catching(state, scene, before);
                Tabletop current = state;
                List<Piece> entered;
                if (follows) {
                    Piece bearer = campaign.piece(requireNonNull(maker));
                    List<Template> swept = (was.tokens().has(bearer.id())
                                    ? Trail.of(step, state, was, bearer)
                                    : List.of(bearer.at()))
                            .stream()
                                    .filter(at -> !at.equals(before.from()))
                                    .distinct()
                                    .map(before::from)
                                    .toList();
                    entered = scene.tokens()
                            .values()
                            .filter(token -> swept.stream().anyMatch(there -> there.isNear(token.at(), scene.grid())))
                            .map(campaign::piece)
                            .filter(piece -> swept.stream()
                                            .anyMatch(there -> Aiming.catching(current, scene, there)
                                                    .test(piece))
                                    && !(was.tokens().has(piece.id())
                                            && wasInside.test(piece.movedTo(
                                                    was.token(piece.id()).at()))))
                            .toList();
                } else {
                    entered = moved.stream()
                            .flatMap(id -> Stream.ofNullable(scene.tokens().get(id)))
                            .map(campaign::piece)
                            .filter(piece -> was.tokens().has(piece.id())
                                    ? enters(
                                            Trail.of(step, current, was, piece),
                                            at -> wasInside.test(piece.movedTo(at)))
                                    : wasInside.test(piece))
                            .toList();
                }
                state = state.with(strike(campaign, area, entered, turnOf(scene), step.moment()));
            }
        }
        return state;
    }

    private static Tabletop withoutThoseOutside(
            Tabletop state, Scene scene, InForce.Borne area, Template template, Set<String> moved) {
        return state.with(InForce.endAll(
                state.campaign(),
                one -> moved.contains(one.bearer())
                        && scene.tokens().has(one.bearer())
                        && !one.active().casting()
                        && area.bearer().equals(one.active().source())
                        && one.active().called().equals(area.active().called())
                        && !Aiming.catching(state, scene, template)
                                .test(state.campaign().piece(scene, one.bearer()))));
    }

    private static boolean enters(List<Point> way, Predicate<Point> inside) {
        return way.stream().dropWhile(inside).anyMatch(inside);
    }

    /** @param turn the one that starts or ends, as {@link #turnOf} names it */
    static Tabletop atTurn(Tabletop start, String sceneId, String token, Way when, String turn, Moment moment) {
        Tabletop state = start;
        for (InForce.Borne area : on(start.campaign(), sceneId)) {
            Scene scene = state.scene(sceneId);
            Template template = scene.all(Template.KIND)
                    .get(requireNonNull(area.active().ground()).template());
            Piece piece = state.campaign().piece(scene, token);
            if (template != null
                    && area.active().has(when)
                    && Aiming.catching(state, scene, template).test(piece)) {
                state = state.with(strike(state.campaign(), area, List.of(piece), turn, moment));
            }
        }
        return state;
    }

    private static Campaign strike(
            Campaign campaign, InForce.Borne area, List<Piece> inside, String turn, Moment moment) {
        Active casting = area.active();
        Active.Ground ground = requireNonNull(casting.ground());
        ActionEffect effect = requireNonNull(casting.effect());
        Piece maker = inside.isEmpty() ? null : campaign.findPiece(area.bearer(), ground.scene());
        List<String> struck = !turn.isEmpty() && !effect.has(Way.EVERY_TIME) && turn.equals(ground.turn())
                ? ground.struck()
                : List.of();
        List<Piece> targets = inside.stream()
                .filter(piece -> maker != null && !Aiming.spares(effect, maker, piece) && !struck.contains(piece.id()))
                // Outside a fight, walking in and out must not pile up results.
                .filter(piece -> !turn.isEmpty() || !Result.isWaiting(campaign, casting.id(), piece.id()))
                .sorted(Comparator.comparing(Piece::label).thenComparing(Piece::id))
                .limit(Result.MAX_TARGETS)
                .toList();
        if (targets.isEmpty()) {
            return campaign;
        }
        List<String> now =
                Stream.concat(struck.stream(), targets.stream().map(Piece::id)).toList();
        Result result = Result.of(
                moment.newId(),
                ground.scene(),
                area.bearer(),
                casting.called(),
                casting.concentration() ? Result.Purpose.CONCENTRATION_SPELL : Result.Purpose.TRIGGERED,
                effect);
        return Striking.raise(
                InForce.replace(
                        campaign,
                        area.bearer(),
                        casting.withGround(new Active.Ground(ground.scene(), ground.template(), turn, now))),
                result.withActive(casting.id()),
                targets,
                moment);
    }

    private static List<InForce.Borne> on(Campaign campaign, String scene) {
        List<InForce.Borne> areas = new ArrayList<>();
        campaign.all(InForce.KIND).forEach((bearer, own) -> {
            for (Active active : own.effects()) {
                if (active.ground() != null
                        && active.effect() != null
                        && active.ground().scene().equals(scene)) {
                    areas.add(new InForce.Borne(bearer, active));
                }
            }
        });
        areas.sort(Comparator.comparing(area -> area.active().id()));
        return areas;
    }
}
