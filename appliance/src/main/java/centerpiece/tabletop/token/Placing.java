package centerpiece.tabletop.token;

import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.command.TokenCommand;
import centerpiece.tabletop.state.Barriers;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.state.Visibility;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Puts new tokens on the free squares nearest to a point. */
public final class Placing {
    public static final int MAX_TOKENS = 1000;
    public static final int MAX_COPIES = 100;
    private static final int REACH = 12;

    /** Steps from the wanted square, nearest first. */
    private static final List<Point> AROUND = IntStream.rangeClosed(-REACH, REACH)
            .boxed()
            .flatMap(y -> IntStream.rangeClosed(-REACH, REACH).mapToObj(x -> new Point(-x, -y)))
            .sorted(Comparator.comparingDouble(step -> step.x() * step.x() + step.y() * step.y()))
            .toList();

    private Placing() {}

    public static Outcome<Scene> add(Scene start, TokenCommand.AddTokens add, Moment moment) {
        if (add.look().kind() == Look.Kind.PLAYER) {
            throw Refusal.invalid("Characters come from the roster: use Add the party.");
        }
        Creature creature = Creature.of(add.look().checked(), add.stats().checked());
        Require.between("The number of copies", add.count(), 1, MAX_COPIES);
        Scene scene = start;
        Barriers barriers = start.barriers();
        List<String> ids = new ArrayList<>();
        for (int i = 0; i < add.count(); i++) {
            ids.add(moment.newId());
            scene = place(
                    scene,
                    barriers,
                    Token.of(ids.getLast(), creature, add.at())
                            .withHidden(add.hidden())
                            .numbered(
                                    Numbering.lowestFree(scene, creature.look().name()), false));
        }
        return Outcome.of(scene).replying(String.join(",", ids));
    }

    public static Scene party(Scene start, List<Hero> roster, Point at) {
        Scene scene = start;
        Barriers barriers = start.barriers();
        for (Hero hero : roster) {
            if (!scene.tokens().has(hero.id())) {
                scene = place(scene, barriers, Token.of(hero.id(), hero.creature(), at));
            }
        }
        return scene;
    }

    /** A group never spills across a wall or the edge of the fog, and one in view leaves no gap where a hidden token stands. */
    private static Scene place(Scene scene, Barriers barriers, Token token) {
        scene.tokens().requireRoom(1, MAX_TOKENS, "tokens a scene");
        var cover = Visibility.Cover.of(scene);
        Look.Size size = token.look().size();
        Token wanted = token.movedTo(Snapping.from(scene, barriers, token.at().checked(), size));
        boolean exposed = cover.exposes(wanted);
        double stride = size.span * scene.grid().size();
        Set<Point> taken = new HashSet<>();
        scene.tokens()
                .values()
                .filter(other -> !exposed || cover.exposes(other))
                .forEach(other -> taken.add(other.at()));
        return scene.with(AROUND.stream()
                .map(step -> new Point(
                        wanted.at().x() + step.x() * stride, wanted.at().y() + step.y() * stride))
                .map(spot -> wanted.movedTo(scene.resting(spot, size)))
                .filter(spot -> !taken.contains(spot.at()) && cover.exposes(spot) == exposed)
                .filter(spot ->
                        !barriers.blocks(wanted.at(), spot.at()) && Snapping.fits(scene, barriers, spot.at(), size))
                .findFirst()
                .orElse(wanted));
    }
}
