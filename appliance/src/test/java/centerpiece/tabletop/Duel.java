package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.formats.monsters.Terms;
import centerpiece.reference.Bestiary;
import centerpiece.reference.Reference;
import centerpiece.tabletop.action.ActionCommand;
import centerpiece.tabletop.action.Result;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.combat.CombatCommand;
import centerpiece.tabletop.fog.FogCommand;
import centerpiece.tabletop.monster.MonsterRules;
import centerpiece.tabletop.sheet.SheetCommand;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.token.TokenCommand;
import java.util.Comparator;
import java.util.List;

/** A fight with what worked examples need. The DM acts for everyone with real dice, and everyone starts far apart. */
abstract class Duel extends Fight {
    final String rogue = hero("Tamsin");

    Duel() {
        dm.ok(new FogCommand.FillFog(scene, true));
        List<String> party = campaign().roster().stream().map(Hero::id).toList();
        for (int i = 0; i < party.size(); i++) {
            dm.ok(carry(party.get(i), cell(2 * i, 0)));
            dm.ok(new SheetCommand.SetHeroStats(party.get(i), 100, 100, 14, 0));
        }
        dm.ok(carry(fighter, cell(5, 5)));
        dm.ok(carry(wizard, cell(1, 8)));
    }

    /** It has the size that the reference gives it. */
    final String add(String creature, int col, int row) {
        var monster = Bestiary.monster(creature);
        return dm.ok(new TokenCommand.AddTokens(
                scene,
                monster.look(),
                MonsterRules.statsOf(monster.block()),
                cell(col, row),
                1,
                false,
                monster.block(),
                null,
                null));
    }

    final void learn(String hero, String spell) {
        dm.ok(new SheetCommand.LearnSpell(hero, Reference.spell(Terms.id(spell))));
    }

    /** The wizard casts it, with +5 and DC 13. Without faces, the box rolls. */
    final String cast(String spell, Integer slot, List<String> targets, Integer... faces) {
        learn(wizard, spell);
        return dm.ok(new ActionCommand.UseAction(
                scene,
                wizard,
                spell,
                null,
                targets,
                null,
                slot,
                null,
                faces.length == 0 ? null : List.of(faces),
                null));
    }

    final String castAt(String spell, Integer slot, Point at) {
        learn(wizard, spell);
        return dm.ok(new ActionCommand.UseAction(scene, wizard, spell, null, null, at, slot, null, null, null));
    }

    /** The dice that it calls for, such as "20,20,6". */
    final String dice(String token, String action, String target, Integer... first) {
        return dm.ok(new ActionCommand.UseAction(
                        scene, token, action, null, List.of(target), null, null, null, List.of(first), null))
                .replace("need:", "");
    }

    /** Rolled by the box, made to land whatever the dice say, and applied. */
    final void land(String token, String action, String target) {
        landAll(dm.ok(use(token, action, target)));
    }

    final void landAll(String result) {
        settle(result, true);
    }

    final void settle(String result, boolean lands) {
        for (Result.Target target : result(result).targets()) {
            dm.ok(new ActionCommand.ChangeResult(scene, result, target.token(), lands, null, null, null));
        }
        apply(result);
    }

    final Result result(String id) {
        return campaign().require(Result.KIND, id);
    }

    final List<Result> waiting() {
        return campaign()
                .all(Result.KIND)
                .values()
                .sorted(Comparator.comparingLong(Result::order))
                .toList();
    }

    final Result only() {
        assertThat(waiting()).hasSize(1);
        return waiting().getFirst();
    }

    final List<String> targets(Result result) {
        return result.targets().stream().map(Result.Target::token).toList();
    }

    final Result.Target row(String result) {
        return result(result).targets().getFirst();
    }

    /** Such as "ADVANTAGE Pack Tactics". */
    final List<String> terms(String result) {
        return row(result).reasons().terms().stream()
                .map(term -> term.op() + " " + term.name().english())
                .toList();
    }

    final Creature creature(String token) {
        return campaign().findPiece(token, scene).creature();
    }

    final List<String> conditions(String token) {
        return creature(token).conditions().stream().map(Condition::name).toList();
    }

    final void mark(String token, String condition, boolean on) {
        dm.ok(new TokenCommand.SetCondition(scene, List.of(token), condition, on, null));
    }

    final void damage(String token, int amount) {
        dm.ok(new ActionCommand.ChangeHp(scene, List.of(token), -amount));
    }

    /** Starts a fight, with the first of them acting. */
    final void order(String... tokens) {
        for (int i = 0; i < tokens.length; i++) {
            dm.ok(new CombatCommand.SetInitiative(scene, tokens[i], 20 - i, null));
        }
        next();
    }

    final void next() {
        dm.ok(new CombatCommand.NextTurn(scene, state().get(Combat.KIND).turn()));
    }

    final void next(int turns) {
        for (int i = 0; i < turns; i++) {
            next();
        }
    }
}
