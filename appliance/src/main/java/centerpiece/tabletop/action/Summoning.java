package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.Spell;
import centerpiece.fifth.StatBlock;
import centerpiece.fifth.Summon;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.effect.Active;
import centerpiece.tabletop.effect.InForce;
import centerpiece.tabletop.monster.MonsterRules;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.token.Placing;
import centerpiece.tabletop.token.TokenCommand;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The creatures that spells call. */
final class Summoning {

    private Summoning() {}

    /** It appears beside its caster, whose player moves it, and takes its turn straight after. */
    static Tabletop call(Tabletop state, Result cast, Piece caster, Moment moment) {
        Campaign before = state.campaign();
        Spell spell = Sheets.spells(before, caster.id()).stream()
                .filter(one -> one.name().equals(cast.name()))
                .findFirst()
                .orElse(null);
        Summon summon = spell == null ? null : spell.summon();
        Optional<Active> casting = InForce.on(before, caster.id()).stream()
                .filter(active -> active.casting() && active.called().equals(cast.name()) && active.summoned() == null)
                .findFirst();
        if (spell == null || summon == null || casting.isEmpty()) {
            return state;
        }
        StatBlock block = summon.calledBy(
                Sheets.figures(before, before.hero(caster.id())).caster(),
                spell.level(),
                requireNonNullElse(cast.effect().extrasOrNone().level(), spell.level()));
        var look = new Look(
                block.name(),
                Look.Kind.ALLY,
                caster.look().colour(),
                summon.icon(),
                null,
                Stream.of(Look.Size.values())
                        .filter(size -> block.kind().toUpperCase(Locale.ROOT).startsWith(size.name()))
                        .findFirst()
                        .orElse(Look.Size.MEDIUM));

        Outcome<Tabletop> added = Placing.add(
                state,
                new TokenCommand.AddTokens(
                        cast.scene(), look, MonsterRules.statsOf(block), caster.at(), 1, false, block, null, null),
                moment);
        String id = requireNonNull(added.result());
        Scene scene = added.state().scene(cast.scene());
        Combat combat = scene.get(Combat.KIND);
        Combat.Combatant leader = combat.combatants().get(caster.id());
        scene = scene.with(scene.token(id).withKeeper(caster.id()));
        scene = leader == null
                ? scene
                : scene.with(
                        Combat.KIND,
                        combat.joinedBy(
                                new Combat.Combatant(id, leader.score(), Math.nextDown(leader.rank()), null, null)));
        return added.state()
                .with(InForce.replace(
                        added.state().campaign().with(scene),
                        caster.id(),
                        casting.get().withSummoned(id)));
    }

    /** One that has died or been removed ends its spell. */
    static Campaign endWithTheirCreatures(Campaign start, Predicate<String> changed) {
        Campaign campaign = start;
        for (InForce.Borne one : InForce.all(start)) {
            String id = one.active().summoned();
            if (id != null
                    && changed.test(id)
                    && Optional.ofNullable(start.findPiece(id))
                            .filter(piece -> !piece.creature().dead())
                            .isEmpty()) {
                campaign = Endings.end(campaign, one.bearer(), one.active());
            }
        }
        return campaign;
    }

    static Campaign dismiss(Campaign campaign, String token) {
        Scene scene = campaign.sceneWith(token);
        return scene == null ? campaign : campaign.with(scene.with(Token.KIND, token, null));
    }
}
