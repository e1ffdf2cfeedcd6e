package centerpiece.tabletop.combat;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.state.Combat;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Side;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.state.Visibility;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

public final class CombatViews {
    private CombatViews() {}

    @Key("combat/")
    record CombatView(Combat.Turn turn, List<Fighter> order) implements View {}

    record Fighter(
            String id,
            String label,
            String colour,
            String icon,
            @Nullable Double score,
            boolean dead) {}

    /** A player's part in the fight. */
    @Key("own-turn")
    record OwnTurnView(boolean mustRoll, @Nullable String target) implements View {}

    public static void draw(Side side, @Nullable Scene scene, Visibility sight, Views views) {
        if (scene == null) {
            return;
        }
        List<Fighter> order = new ArrayList<>();
        for (Combat.Combatant combatant : scene.combat().order()) {
            Token token = scene.token(combatant.id());
            if (sight.knowsOf(scene, token)) {
                order.add(new Fighter(
                        token.id(),
                        token.label(),
                        token.look().colour(),
                        token.look().icon(),
                        combatant.score(),
                        token.creature().dead()));
            }
        }
        if (!order.isEmpty()) {
            views.put(side.word, new CombatView(Turns.shown(scene, sight), order));
        }
    }

    public static void forPlayer(Visibility sight, Views views) {
        Scene live = sight.live();
        Token own = live == null ? null : live.tokens().get(sight.hero());
        if (live != null && own != null) {
            Token target = live.tokens().get(own.target());
            views.put(new OwnTurnView(
                    CombatRules.awaitsRoll(live, own.id()),
                    target != null && sight.sees(live, target) ? target.id() : null));
        }
    }
}
