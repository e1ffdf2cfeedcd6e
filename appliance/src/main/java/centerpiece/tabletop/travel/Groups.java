package centerpiece.tabletop.travel;

import centerpiece.game.Copies;
import centerpiece.game.Identity;
import centerpiece.game.Moment;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.state.Away;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Which characters are on which scene, while the party is split. */
public final class Groups {
    private Groups() {}

    /** Those whose players are shown this scene and who stand on it, in the roster's order. */
    static List<Hero> on(Campaign campaign, String scene) {
        return Copies.minus(
                campaign.roster(),
                hero -> !scene.equals(campaign.sceneOf(hero.id()))
                        || !campaign.tokensOn(scene).has(hero.id()));
    }

    /** The characters of a group, and the tokens that their players were given. */
    static List<Token> tokensOf(Scene scene, Set<String> heroes) {
        return scene.tokens()
                .values()
                .filter(token ->
                        heroes.contains(token.id()) || (token.keeper() != null && heroes.contains(token.keeper())))
                .toList();
    }

    /** Has the projector, the panel and guests show another group. No player's view changes, but for those with no token. */
    static Campaign showing(Campaign start, String scene) {
        Campaign campaign = start;
        for (String old : start.occupied()) {
            for (Hero hero : on(start, old)) {
                campaign = campaign.with(Away.KIND, hero.id(), old.equals(scene) ? null : new Away(old));
            }
        }
        return campaign.withLive(scene);
    }

    /** Shows everyone one scene. If a part of the party is there, the rest join it. */
    public static Tabletop gather(Tabletop start, String scene, Moment moment) {
        Tabletop state = start;
        List<Hero> there = on(start.campaign(), scene);
        for (String other :
                there.isEmpty() ? List.<String>of() : start.campaign().occupied()) {
            Set<String> absent = on(start.campaign(), other).stream()
                    .map(Hero::id)
                    .filter(id -> !start.scene(scene).tokens().has(id))
                    .collect(Collectors.toSet());
            if (!absent.isEmpty()) {
                Scene from = state.scene(other);
                state = new Journey(
                                from,
                                state.scene(scene),
                                start.scene(scene).token(there.getFirst().id()).at(),
                                Journey.Manner.SENT)
                        .take(state, tokensOf(from, absent), moment)
                        .state();
            }
        }
        return state.with(state.campaign().withAll(Away.KIND, IdMap.empty()).withLive(scene));
    }

    /** The players of characters who leave the scene that they are shown go with them. The projector goes with the last. */
    static Campaign following(Campaign start, String from, String to, Set<String> leaving) {
        Campaign campaign = start;
        for (String id : leaving) {
            if (start.heroes().has(id) && from.equals(start.sceneOf(id))) {
                campaign = campaign.with(Away.KIND, id, to.equals(start.live()) ? null : new Away(to));
            }
        }
        return !Identity.same(campaign, start)
                        && from.equals(start.live())
                        && on(campaign, from).isEmpty()
                ? showing(campaign, to)
                : campaign;
    }

    /** Whoever has no token where it is shown, or no scene, is back with those on the projector. */
    static Campaign settle(Rules.Step step, Campaign start) {
        Campaign campaign =
                step.cause() == Rules.Step.Cause.HISTORY ? withReturned(step.campaignBefore(), start) : start;
        IdMap<Away> all = campaign.all(Away.KIND);
        if (all.size() == 0) {
            return campaign;
        }
        for (String hero : all.ids().sorted().toList()) {
            String scene = all.require(hero, "character").scene();
            if (scene.equals(campaign.live())
                    || !campaign.heroes().has(hero)
                    || !campaign.tokensOn(scene).has(hero)) {
                campaign = campaign.with(Away.KIND, hero, null);
            }
        }
        return campaign.liveScene() == null && campaign.all(Away.KIND).size() > 0
                ? showing(campaign, campaign.occupied().getLast())
                : campaign;
    }

    /** Picking a group is not undone, so an undo can put a token back on a scene that is no longer the live one. */
    private static Campaign withReturned(Campaign before, Campaign start) {
        Campaign campaign = start;
        for (Scene scene : start.scenesChangedSince(before)) {
            for (String hero : start.heroes().ids().toList()) {
                String shown = start.sceneOf(hero);
                if (shown != null
                        && before.tokensOn(shown).has(hero)
                        && !start.tokensOn(shown).has(hero)
                        && scene.tokens().has(hero)
                        && !before.tokensOn(scene.id()).has(hero)) {
                    campaign = following(campaign, shown, scene.id(), Set.of(hero));
                }
            }
        }
        return campaign;
    }
}
