package centerpiece.tabletop;

import static centerpiece.game.Refusal.Reason.NOT_NOW;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.fifth.Action;
import centerpiece.fifth.Profile;
import centerpiece.fifth.RollMode;
import centerpiece.reference.Bestiary;
import centerpiece.reference.Reference;
import centerpiece.tabletop.action.ActionCommand;
import centerpiece.tabletop.action.Result;
import centerpiece.tabletop.combat.CombatCommand;
import centerpiece.tabletop.effect.InForce;
import centerpiece.tabletop.roll.DiceCommand;
import centerpiece.tabletop.token.TokenCommand;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Each right result is from the creature's stat block in SRD 5.2.1. */
class CreatureExamplesTest extends Duel {
    @Test
    void aGhoulsHitAsksForTheSaveAndItsParalysisEndsWithTheTargetsNextTurn() {
        String ghoul = add("ghoul", 6, 5);
        order(ghoul, fighter);
        settle(dm.ok(use(ghoul, "Claw", fighter)), false);
        assertThat(waiting()).isEmpty();
        land(ghoul, "Claw", fighter);
        ann.ok(new ActionCommand.AnswerRoll(scene, only().id(), fighter, null, List.of(5)));
        apply(only().id());
        next();
        ann.refused(use(fighter, "Longsword", ghoul), NOT_NOW);
        ann.refused(walk(fighter, cell(4, 5)), NOT_NOW);
        next();
        assertThat(conditions(fighter)).isEmpty();
    }

    @Test
    void aTrollRisesFromZeroUnlessFireHasHurtIt() {
        String troll = add("troll", 8, 5);
        order(wizard, troll);
        damage(troll, 94);
        assertThat(creature(troll).dead()).isFalse();
        next();
        assertThat(hp(troll)).isEqualTo(15);
        next();
        damage(troll, 14);
        land(wizard, "Fire Bolt", troll);
        next();
        assertThat(creature(troll).dead()).isTrue();
    }

    @Test
    void aZombieStaysUpOnASaveAgainstFiveAndTheDamageButNotAfterRadiantDamage() {
        Set<Integer> after = new TreeSet<>();
        for (int i = 0; i < 40; i++) {
            String zombie = add("zombie", 8, 5);
            hurt(zombie, 1);
            damage(zombie, 8);
            after.add(hp(zombie));
            hurt(zombie, 1);
            if (i % 2 == 0) {
                damage(zombie, 19);
            } else {
                landAll(cast("Sacred Flame", null, List.of(zombie)));
            }
            assertThat(creature(zombie).dead()).isTrue();
            dm.ok(new TokenCommand.RemoveTokens(scene, List.of(zombie)));
        }
        assertThat(after).containsExactly(0, 1);
    }

    @Test
    void packTacticsNeedsAnAllyWhoCanActBesideTheTarget() {
        String wolf = add("wolf", 6, 5);
        assertThat(row(dm.ok(use(wolf, "Bite", fighter))).mode()).isEqualTo(RollMode.NORMAL);
        String ally = add("wolf", 4, 4);
        assertThat(terms(dm.ok(use(wolf, "Bite", fighter)))).containsExactly("ADVANTAGE Pack Tactics");
        mark(ally, "Stunned", true);
        assertThat(row(dm.ok(use(wolf, "Bite", fighter))).mode()).isEqualTo(RollMode.NORMAL);
    }

    @Test
    void aWolfTripsAFighterAndNotAnOgre() {
        String wolf = add("wolf", 6, 5);
        String ogre = add("ogre", 8, 5);
        land(wolf, "Bite", fighter);
        land(wolf, "Bite", ogre);
        assertThat(List.of(conditions(fighter), conditions(ogre))).containsExactly(List.of("Prone"), List.of());
    }

    @Test
    void magicResistanceHelpsAgainstSpellsAlone() {
        String imp = add("imp", 9, 5);
        assertThat(row(cast("Sacred Flame", null, List.of(imp))).mode()).isEqualTo(RollMode.ADVANTAGE);
        assertThat(row(dm.ok(use(add("lion", 12, 5), "Roar", imp))).mode()).isEqualTo(RollMode.NORMAL);
    }

    @Test
    void aGoblinAddsAD4WithAdvantageAndABloodiedSwarmDealsLess() {
        String goblin = add("goblin-warrior", 6, 5);
        String swarm = add("swarm-of-rats", 4, 4);
        assertThat(dice(goblin, "Scimitar", fighter, 15)).isEqualTo("6");
        assertThat(dice(swarm, "Bites", fighter, 15)).isEqualTo("4,4");
        hurt(swarm, 7);
        assertThat(dice(swarm, "Bites", fighter, 15)).isEqualTo("4");
        mark(fighter, "Prone", true);
        assertThat(dice(goblin, "Scimitar", fighter, 15, 15)).isEqualTo("6,4");
    }

    @Test
    void aChargeIsAnotherWayToMakeTheAttack() {
        String boar = add("boar", 6, 5);
        apply(dm.ok(new ActionCommand.UseAction(
                scene, boar, "Gore", 1, List.of(fighter), null, null, null, List.of(15, 2, 3), null)));
        assertThat(hp(fighter)).isEqualTo(100 - 3 - 3);
        assertThat(conditions(fighter)).containsExactly("Prone");
    }

    @Test
    void legendaryResistanceHasOneCounter() {
        assertThat(Profile.of(Reference.creature("adult-red-dragon")).pools())
                .filteredOn(pool -> pool.name().toLowerCase(Locale.ROOT).contains("resistance"))
                .singleElement()
                .matches(pool -> pool.most() == 3);
    }

    @Test
    void aMagesCounterspellAndShieldShareThreeUses() {
        String mage = add("mage", 6, 5);
        String hit = dm.ok(use(fighter, "Longsword", mage, 12, 1));
        dm.ok(new ActionCommand.AnswerOffer(hit, mage, "Shield", true, null, null));
        assertThat(row(hit).lands()).isFalse();
        assertThat(left(mage, "Protective Magic")).isEqualTo(2);
        assertThat(ann.traffic()).doesNotContain("Protective");
    }

    @Test
    void parryAddsTwoAgainstOneMeleeAttackARound() {
        String captain = add("bandit-captain", 6, 5);
        order(fighter, captain);
        assertThat(result(dm.ok(use(wizard, "Fire Bolt", captain, 19, 1))).offers())
                .isNull();
        String hit = dm.ok(use(fighter, "Longsword", captain, 11, 1));
        dm.ok(new ActionCommand.AnswerOffer(hit, captain, "Parry", true, null, null));
        assertThat(row(hit).lands()).isFalse();
        Result second = result(dm.ok(use(fighter, "Longsword", captain, 11, 1)));
        assertThat(second.targets().getFirst().lands()).isTrue();
        assertThat(second.offers()).isNull();
    }

    @Test
    void leavingReachOffersAnOpportunityAttackUntilTheNextTurn() {
        String goblin = add("goblin-warrior", 6, 5);
        order(goblin, fighter);
        dm.ok(carry(goblin, cell(6, 4)));
        assertThat(waiting()).isEmpty();
        dm.ok(carry(goblin, cell(9, 4)));
        String attack =
                ann.ok(new ActionCommand.AnswerOffer(only().id(), fighter, "Longsword", true, null, List.of(15, 1)));
        assertThat(only().beyond()).isNull();
        apply(attack);
        assertThat(hp(goblin)).isEqualTo(6);
        dm.ok(carry(goblin, cell(6, 5)));
        next();
        ann.ok(walk(fighter, cell(2, 5)));
        assertThat(only().offers()).extracting(Result.Offer::token).containsExactly(goblin);
        next();
        assertThat(waiting()).isEmpty();
    }

    @Test
    void aGrappleHoldsUntilItsVictimEscapesOrItsHolderDies() {
        String crocodile = add("crocodile", 7, 5);
        land(crocodile, "Bite", fighter);
        assertThat(conditions(fighter)).containsExactly("Grappled", "Restrained");
        ann.ok(new ActionCommand.TryEscape(scene, fighter));
        ann.ok(new ActionCommand.AnswerRoll(scene, only().id(), fighter, null, List.of(6)));
        assertThat(row(only().id()).lands()).isTrue();
        apply(only().id());
        assertThat(ann.traffic()).doesNotContain("\"escape\"", "\"dc\"");
        damage(crocodile, 99);
        assertThat(conditions(fighter)).isEmpty();
    }

    @Test
    void aStenchActsAsATurnStartsAndWhoeverSavesIsSafeForADay() {
        order(add("ghast", 6, 5), fighter);
        next();
        ann.ok(new ActionCommand.AnswerRoll(scene, only().id(), fighter, null, List.of(19)));
        apply(only().id());
        next(2);
        assertThat(waiting()).isEmpty();
    }

    @Test
    void aMephitBurstsAsItDiesAndAnAuraBurnsAsItsOwnersTurnEnds() {
        String mephit = add("ice-mephit", 6, 5);
        damage(mephit, 99);
        assertThat(targets(only())).containsExactly(fighter);
        settle(only().id(), false);
        order(add("azer-sentinel", 4, 5), fighter);
        next();
        assertThat(only().name()).isEqualTo("Fire Aura");
    }

    @Test
    void sleepBreathIgnoresDamageUntilItsSecondFailureAndThenLastsAMinute() {
        String dragon = add("brass-dragon-wyrmling", 7, 5);
        order(dragon, fighter);
        land(dragon, "Sleep Breath", fighter);
        damage(fighter, 1);
        assertThat(conditions(fighter)).containsExactly("Incapacitated");
        next(2);
        landAll(only().id());
        next(19);
        assertThat(conditions(fighter)).containsExactly("Unconscious");
        next();
        assertThat(conditions(fighter)).containsExactly("Prone");
    }

    @Test
    void aWightLowersTheMaximumUntilALongRest() {
        String wight = add("wight", 6, 5);
        landAll(dm.ok(use(wight, "Life Drain", fighter, 4)));
        assertThat(creature(fighter).stats().maxHp()).isEqualTo(94);
        dm.ok(new ActionCommand.Rest(true));
        assertThat(List.of(hp(fighter), creature(fighter).stats().maxHp())).containsExactly(100, 100);
    }

    @Test
    void anAuraOfAuthorityMovesWithItsCaptain() {
        String captain = add("hobgoblin-captain", 8, 5);
        String goblin = add("goblin-warrior", 6, 5);
        assertThat(terms(dm.ok(use(goblin, "Scimitar", fighter)))).contains("ADVANTAGE Aura of Authority");
        dm.ok(carry(captain, cell(9, 5)));
        assertThat(terms(dm.ok(use(goblin, "Scimitar", fighter)))).isEmpty();
    }

    @Test
    void aTraitThatTheBoxCannotApplyIsNamedOnTheRoll() {
        assertThat(terms(dm.ok(use(add("kobold-warrior", 6, 5), "Dagger", fighter))))
                .containsExactly("LEFT_TO_DM Sunlight Sensitivity");
    }

    @Test
    void withRealDiceTheDmIsAskedForInitiativeSavesAndRechargesByName() {
        String dragon = add("red-dragon-wyrmling", 7, 5);
        dm.ok(new DiceCommand.SetDmDice(true));
        assertThat(dm.ok(new CombatCommand.RollInitiative(scene, List.of(dragon), null, List.of())))
                .isEqualTo("need:20:Red Dragon Wyrmling");
        learn(wizard, "Sacred Flame");
        String save = bob.ok(use(wizard, "Sacred Flame", dragon));
        assertThat(dm.ok(new ActionCommand.AnswerRoll(scene, save, dragon, null, List.of())))
                .isEqualTo("need:20:Red Dragon Wyrmling");
        settle(save, false);
        order(dragon, fighter);
        settle(dm.ok(use(dragon, "Fire Breath", fighter)), false);
        next(2);
        dm.ok(new ActionCommand.AnswerRoll(scene, only().id(), dragon, null, List.of(5)));
        assertThat(left(dragon, "Fire Breath")).isEqualTo(1);
    }

    @Test
    void everyActionOfEveryCreatureCanBeUsedAndApplied() {
        String target = enemy("Target", cell(12, 5));
        for (Bestiary.Listed listed : Bestiary.list()) {
            // A socket that sends without a pause is closed.
            table.advance(3000);
            String monster = add(listed.id(), 16, 5);
            for (Action action : Reference.creature(listed.id()).actions()) {
                for (int effect = 0; effect < action.effects().size(); effect++) {
                    dm.ok(new ActionCommand.UseAction(
                            scene, monster, action.name(), effect, List.of(target), null, null, null, null, null));
                    waiting().forEach(result -> landAll(result.id()));
                    dm.ok(carry(target, cell(12, 5)));
                }
            }
            dm.ok(new TokenCommand.RemoveTokens(scene, List.of(monster, target)));
            waiting().forEach(result -> dm.ok(new ActionCommand.DismissResult(scene, result.id())));
            for (String hero : campaign().heroes().ids().toList()) {
                conditions(hero).forEach(condition -> mark(hero, condition, false));
            }
            assertThat(InForce.all(campaign())).as(listed.id()).isEmpty();
            target = enemy("Target", cell(12, 5));
        }
    }
}
