package centerpiece.tabletop.travel;

import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.combat.CombatRules;
import centerpiece.tabletop.combat.SharedFight;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.CreatureValues;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.token.Landing;
import centerpiece.tabletop.token.Numbering;
import centerpiece.tabletop.visibility.Sight;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Takes tokens to a place on a scene, with their wounds, conditions, ranges of sight and places in the fight. */
record Journey(Scene from, Scene to, Point place, Manner manner) {
    enum Manner {
        STAIRS,
        SENT,
        COPIED
    }

    /** The result is the ids of those who arrive, with commas between. */
    Outcome<Tabletop> take(Tabletop state, List<Token> tokens, Moment moment) {
        Set<String> leaving = tokens.stream()
                .filter(token -> manner != Manner.COPIED || token.own() == null)
                .map(Token::id)
                .collect(Collectors.toSet());
        Campaign campaign = state.campaign();
        Scene left = from;
        for (String id : leaving) {
            left = left.without(Token.KIND, id);
        }

        boolean sameScene = from.id().equals(to.id());
        Scene reached = sameScene ? left : to;
        List<Token> arriving = new ArrayList<>();
        for (Token token : tokens) {
            boolean itself = leaving.contains(token.id());
            Token traveller = numbered(
                    campaign,
                    reached,
                    itself ? token : token.withId(moment.newId()).withSeen(false));
            reached = withRangeOf(token, traveller, reached.with(traveller));
            arriving.add(traveller);
            campaign = itself ? campaign : CreatureValues.copy(campaign, token.id(), traveller.id());
        }
        Landing landing = Landing.of(state, reached, place, arriving);
        if (manner == Manner.STAIRS) {
            landing.beside();
        }
        for (Token traveller : arriving) {
            reached = reached.with(landing.land(traveller));
        }
        campaign = campaign.with(CombatRules.withoutFallenTargets(campaign, left))
                .with(CombatRules.withoutFallenTargets(campaign, reached));
        if (!sameScene) {
            campaign = withFight(Groups.following(campaign, from.id(), to.id(), leaving), leaving);
        }
        return Outcome.of(state.with(campaign))
                .replying(arriving.stream().map(Token::id).collect(Collectors.joining(",")));
    }

    /** A fight that characters are in on both sides is one fight from then on. */
    private Campaign withFight(Campaign campaign, Set<String> leaving) {
        IdMap<Combat.Combatant> order = from.get(Combat.KIND).combatants();
        List<String> fighters = campaign.heroes().ids().filter(order::has).toList();
        if (SharedFight.scenesOf(campaign, from.id()).contains(to.id())) {
            return campaign;
        }
        if (fighters.stream().anyMatch(id -> leaving.contains(id) && to.id().equals(campaign.sceneOf(id)))
                && !leaving.containsAll(fighters)) {
            return SharedFight.joining(campaign, from.id(), to.id());
        }
        return campaign.with(campaign.scene(to.id()).with(Combat.KIND, fight(leaving, campaign)));
    }

    /** One that players know keeps its number, unless a namesake there has it. */
    private static Token numbered(Campaign campaign, Scene scene, Token token) {
        String name = campaign.piece(token).look().name();
        return token.own() == null || (token.seen() && Numbering.isFree(campaign, scene, name, token.number()))
                ? token
                : token.withSeen(false).withNumber(Numbering.lowestFree(campaign, scene, name));
    }

    private Scene withRangeOf(Token original, Token traveller, Scene scene) {
        Integer feet = from.get(Sight.KIND).tokenFeet().get(original.id());
        if (feet == null) {
            return scene;
        }
        Sight sight = scene.get(Sight.KIND);
        var ranges = new TreeMap<>(sight.tokenFeet());
        ranges.keySet().removeIf(id -> !scene.tokens().has(id));
        ranges.put(traveller.id(), feet);
        return scene.with(Sight.KIND, new Sight(sight.on(), sight.feet(), Collections.unmodifiableMap(ranges)));
    }

    /**
     * The party brings its round and turn, and stragglers join the fight that they find. Monsters alone start none. Those
     * who stay behind drop out as the fight settles, which also hands on a turn that was theirs.
     */
    private Combat fight(Set<String> leaving, Campaign campaign) {
        Combat brought = from.get(Combat.KIND);
        Combat found = to.get(Combat.KIND);
        List<Combat.Combatant> travellers = Copies.minus(brought.order(), one -> !leaving.contains(one.id()));
        boolean quiet = found.combatants().size() == 0;
        if (travellers.stream().anyMatch(one -> campaign.heroes().has(one.id()))
                && (quiet || manner == Manner.STAIRS)) {
            return brought.joinedBy(found);
        }
        for (Combat.Combatant traveller : travellers) {
            found = quiet ? found : found.joinedBy(traveller.withMissed(null).withBlow(null));
        }
        return found;
    }
}
