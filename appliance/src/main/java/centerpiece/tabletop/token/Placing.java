package centerpiece.tabletop.token;

import static java.util.Objects.requireNonNull;

import centerpiece.dice.Formula;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.monster.MonsterRules;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.CreatureValues;
import centerpiece.tabletop.state.Entrance;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Monster;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.state.Weapon;
import centerpiece.tabletop.visibility.VisibleArea;
import centerpiece.tabletop.visibility.WallIndex;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** Puts new tokens on the free squares nearest to a point. */
public final class Placing {

    public static final int MAX_COPIES = 100;
    private static final int REACH = 24;

    /** Steps from the wanted square, nearest first. */
    private static final List<Point> AROUND = IntStream.rangeClosed(-REACH, REACH)
            .boxed()
            .flatMap(y -> IntStream.rangeClosed(-REACH, REACH).mapToObj(x -> new Point(-x, -y)))
            .sorted(Comparator.comparingDouble(step -> step.x() * step.x() + step.y() * step.y()))
            .toList();

    private Placing() {}

    /** The result is their ids, with commas between. */
    public static Outcome<Tabletop> add(Tabletop state, TokenCommand.AddTokens add, Moment moment) {
        if (add.look().kind() == Look.Kind.PLAYER) {
            throw Refusal.invalid("Characters come from the roster: use Add the party.");
        }
        Creature creature = Creature.of(
                add.look().checked(),
                add.stats().checked(),
                Weapon.suggestedBy(add.look().name()));
        Require.between("The number of copies", add.count(), 1, MAX_COPIES);
        Outcome<Campaign> shared = MonsterRules.idOf(state.campaign(), creature, add.block(), moment);
        Campaign campaign = shared.state();
        String monster = requireNonNull(shared.result());
        Scene scene = campaign.scene(add.scene());
        VisibleArea area = VisibleArea.of(state, scene);
        List<String> ids = new ArrayList<>();
        for (int i = 0; i < add.count(); i++) {
            ids.add(moment.newId());
            var own = Token.Own.of(monster, Monster.like(creature), withHitPoints(creature, add, moment));
            Token token = Token.of(ids.getLast(), own, add.at())
                    .withHidden(add.hidden())
                    .withNumber(Numbering.lowestFree(
                            campaign, scene, creature.look().name()));
            scene = place(campaign, scene, area, token);
            if (add.token() != null) {
                campaign =
                        CreatureValues.copy(campaign, scene.token(add.token()).id(), token.id());
            }
        }
        return Outcome.of(state.with(campaign.with(scene))).replying(String.join(",", ids));
    }

    private static Creature withHitPoints(Creature creature, TokenCommand.AddTokens add, Moment moment) {
        String dice = add.block() == null ? null : add.block().hitDice();
        if (dice == null || !Objects.equals(add.rolledHp(), true)) {
            return creature;
        }
        int hp = Math.clamp(Formula.parse(dice).roll(moment.chance()).total(), 1, Stats.MAX_HP);
        return creature.withStats(creature.stats().with(hp, hp, null, null));
    }

    public static Scene party(Tabletop state, Scene start, Point at) {
        Scene scene = start;
        VisibleArea area = VisibleArea.of(state, scene);
        Entrance entrance = scene.find(Entrance.KIND);
        List<Token> absent = state.campaign().roster().stream()
                .filter(hero -> !start.tokens().has(hero.id()))
                .map(hero -> Token.of(hero.id(), null, at))
                .toList();
        Landing landing = entrance == null ? null : Landing.of(state, scene, entrance.at(), absent);
        for (Token token : absent) {
            scene = landing == null ? place(state.campaign(), scene, area, token) : scene.with(landing.land(token));
        }
        return scene;
    }

    /** A group never spills across a wall or the edge of the fog, and one in view leaves no gap where a hidden token stands. */
    public static Scene place(Campaign campaign, Scene scene, VisibleArea area, Token added) {
        WallIndex wallIndex = area.wallIndex();
        Piece token = campaign.piece(added);
        Look.Size size = token.look().size();
        Piece wanted = token.movedTo(Snapping.from(scene, wallIndex, token.at().checked(), size));
        boolean exposed = area.exposes(wanted);

        Set<Point> taken = new HashSet<>();
        campaign.pieces(scene)
                .filter(other -> !exposed || area.exposes(other))
                .forEach(other -> taken.addAll(
                        scene.grid().footprint(other.at(), other.look().size().span)));
        return scene.with(AROUND.stream()
                .map(step -> scene.grid()
                        .stepped(wanted.at(), step.x() * Math.min(1, size.span), step.y() * Math.min(1, size.span)))
                .map(spot -> wanted.movedTo(scene.resting(spot, size)))
                .filter(spot -> scene.grid().footprint(spot.at(), size.span).stream()
                                .allMatch(part -> !taken.contains(part)
                                        && scene.inside(part).equals(part))
                        && area.exposes(spot) == exposed)
                .filter(spot ->
                        !wallIndex.blocks(wanted.at(), spot.at()) && Snapping.fits(scene, wallIndex, spot.at(), size))
                .findFirst()
                .orElse(wanted)
                .token());
    }
}
