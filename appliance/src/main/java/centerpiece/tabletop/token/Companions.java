package centerpiece.tabletop.token;

import centerpiece.game.Refusal;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.visibility.VisibleArea;
import java.util.Objects;

/** Familiars and summons: tokens that a player has been given. */
final class Companions {
    private Companions() {}

    static Tabletop give(Tabletop state, TokenCommand.GiveToken give) {
        Scene scene = state.scene(give.scene());
        Token token = scene.token(give.token());
        if (token.own() == null) {
            throw Refusal.invalid("A character cannot be given to another.");
        }
        String keeper =
                give.hero() == null ? null : state.campaign().hero(give.hero()).id();
        if (Objects.equals(keeper, token.keeper())) {
            return state;
        }
        // It changes sides, so it is no longer anyone's target and has none.
        IdMap<Token> tokens =
                scene.tokens().map(other -> token.id().equals(other.target()) ? other.withTarget(null) : other);
        return state.with(
                scene.withAll(Token.KIND, tokens).with(token.withKeeper(keeper).withTarget(null)));
    }

    /** Those of a character that has left the roster are the DM's again. */
    static Tabletop release(Campaign before, Tabletop state) {
        Campaign campaign = state.campaign();
        if (campaign.heroes().changedSince(before.heroes()).stream().allMatch(campaign.heroes()::has)) {
            return state;
        }
        return state.with(campaign.withScenes(campaign.scenes()
                .map(scene -> scene.withAll(
                        Token.KIND,
                        scene.tokens()
                                .map(token -> token.keeper() == null
                                                || campaign.heroes().has(token.keeper())
                                        ? token
                                        : token.withKeeper(null))))));
    }

    /** They come to the scene that their keeper's player is shown, so that preparing another never takes one from the table. */
    static Tabletop follow(Campaign before, Tabletop start) {
        Campaign campaign = start.campaign();
        Tabletop state = start;
        for (String hero : campaign.heroes().ids().sorted().toList()) {
            String scene = campaign.sceneOf(hero);
            if (scene != null
                    && campaign.tokensOn(scene).has(hero)
                    && !(scene.equals(before.sceneOf(hero))
                            && before.tokensOn(scene).has(hero))) {
                state = comeTo(state, scene, hero);
            }
        }
        return state;
    }

    private static Tabletop comeTo(Tabletop start, String scene, String hero) {
        Tabletop state = start;
        for (Scene other : start.campaign()
                .scenes()
                .values()
                .filter(one -> !one.id().equals(scene))
                .toList()) {
            for (Token token : other.tokens()
                    .values()
                    .filter(one -> hero.equals(one.keeper()))
                    .toList()) {
                Scene now = state.scene(scene);
                if (now.tokens().size() < Token.MAX_ON_A_SCENE
                        && state.campaign().isStanding(other, token.id())) {
                    Token arriving = token.withAt(now.token(hero).at()).withTarget(null);
                    state = state.with(state.scene(other.id()).without(Token.KIND, token.id()))
                            .with(Placing.place(state.campaign(), now, VisibleArea.of(state, now), arriving));
                }
            }
        }
        return state;
    }
}
