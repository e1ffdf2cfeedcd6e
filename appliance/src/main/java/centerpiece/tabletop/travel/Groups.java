package centerpiece.tabletop.travel;

import centerpiece.game.Copies;
import centerpiece.game.Identity;
import centerpiece.game.Moment;
import centerpiece.game.Refusal;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.state.Away;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Which characters are on which scene, while the party is split. */
public final class Groups {
    private Groups() {}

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
            for (Hero hero : start.groupOn(old)) {
                campaign = campaign.with(Away.KIND, hero.id(), old.equals(scene) ? null : new Away(old));
            }
        }
        return campaign.withLive(scene);
    }

    /**
     * Shows everyone one scene, and moves no token. A split party stays split if a group is on it, and is split again after a scene that
     * none of it is on.
     */
    public static Campaign goLive(Campaign start, String scene) {
        IdMap<Away> paused = start.all(Away.PAUSED);
        boolean split = start.all(Away.KIND).size() > 0;
        if (!split && paused.values().anyMatch(away -> away.scene().equals(scene))) {
            return start.withAll(Away.PAUSED, IdMap.empty())
                    .withAll(Away.KIND, paused)
                    .withLive(scene);
        }
        if (split && start.occupied().contains(scene)) {
            return showing(start, scene);
        }
        Campaign campaign = start;
        // A party that is together is noted too, since an undo may split it meanwhile.
        for (String old : start.occupied()) {
            for (Hero hero : start.groupOn(old)) {
                campaign = campaign.with(Away.PAUSED, hero.id(), new Away(old));
            }
        }
        return campaign.withAll(Away.KIND, IdMap.empty()).withLive(scene);
    }

    /** Brings the other groups to the one on this scene. */
    static Tabletop gather(Tabletop start, String scene, Moment moment) {
        List<Hero> there = start.campaign().groupOn(scene);
        if (there.isEmpty()) {
            throw Refusal.notNow("None of the party is on this scene.");
        }
        Point meeting = start.scene(scene).token(there.getFirst().id()).at();
        Tabletop state = start;
        for (String other : Copies.minus(start.campaign().occupied(), scene::equals)) {
            Scene from = state.scene(other);
            List<Token> group = tokensOf(
                    from, start.campaign().groupOn(other).stream().map(Hero::id).collect(Collectors.toSet()));
            state = group.isEmpty()
                    ? state
                    : new Journey(from, state.scene(scene), meeting, Journey.Manner.SENT)
                            .take(state, group, moment)
                            .state();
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
                        && campaign.groupOn(from).isEmpty()
                ? showing(campaign, to)
                : campaign;
    }

    /** Whoever has no token where it is shown, or no scene, is back with those on the projector. */
    static Campaign settle(Rules.Step step, Campaign start) {
        Campaign campaign = regrouped(
                step, step.cause() == Rules.Step.Cause.HISTORY ? withReturned(step.campaignBefore(), start) : start);
        for (String hero : campaign.all(Away.PAUSED).ids().toList()) {
            String scene = campaign.require(Away.PAUSED, hero).scene();
            String shown = campaign.sceneOf(hero);
            if (!campaign.tokensOn(scene).has(hero)
                    || shown == null
                    || campaign.tokensOn(shown).has(hero)) {
                campaign = campaign.with(Away.PAUSED, hero, null);
            }
        }
        return campaign;
    }

    private static Campaign regrouped(Rules.Step step, Campaign start) {
        Campaign campaign = start;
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
        return inOnePlace(
                step.campaignBefore(),
                campaign.liveScene() == null && campaign.all(Away.KIND).size() > 0
                        ? showing(campaign, campaign.occupied().getLast())
                        : campaign);
    }

    /**
     * A token that was set out in advance would stand among a group and see for it, so it goes. If it is the character's only one on
     * show, or the DM has just put it there, the character is there instead.
     */
    private static Campaign inOnePlace(Campaign before, Campaign start) {
        Campaign campaign = start;
        for (String other : start.occupied()) {
            for (Hero hero : start.roster()) {
                String id = hero.id();
                String own = campaign.sceneOf(id);
                if (own != null
                        && !own.equals(other)
                        && campaign.tokensOn(other).has(id)) {
                    boolean goes = !campaign.tokensOn(own).has(id)
                            || (!before.tokensOn(other).has(id) && own.equals(before.sceneOf(id)));
                    campaign = campaign.with(campaign.scene(goes ? own : other).with(Token.KIND, id, null));
                    campaign = goes ? following(campaign, own, other, Set.of(id)) : campaign;
                }
            }
        }
        return campaign;
    }

    /** Picking a group is not undone, so an undo can put a token back on a scene that is no longer the live one. */
    private static Campaign withReturned(Campaign before, Campaign start) {
        Campaign campaign = start;
        for (String hero :
                start.all(Away.PAUSED).ids().filter(start.all(Away.KIND)::has).toList()) {
            campaign = campaign.with(Away.PAUSED, hero, start.require(Away.KIND, hero))
                    .with(Away.KIND, hero, null);
        }
        for (Scene scene : start.scenesChangedSince(before)) {
            for (String hero : start.heroes().ids().toList()) {
                Away paused = start.all(Away.PAUSED).get(hero);
                String shown = paused == null ? start.sceneOf(hero) : paused.scene();
                if (shown != null
                        && before.tokensOn(shown).has(hero)
                        && !start.tokensOn(shown).has(hero)
                        && scene.tokens().has(hero)
                        && !before.tokensOn(scene.id()).has(hero)) {
                    campaign = paused == null
                            ? following(campaign, shown, scene.id(), Set.of(hero))
                            : campaign.with(Away.PAUSED, hero, new Away(scene.id()))
                                    .with(Away.KIND, hero, null);
                }
            }
        }
        return campaign;
    }
}
