package centerpiece.tabletop;

import static centerpiece.game.Refusal.Reason.INVALID;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.fifth.Ability;
import centerpiece.fifth.D20Test;
import centerpiece.fifth.Damage;
import centerpiece.fifth.DamageType;
import centerpiece.fifth.Harm;
import centerpiece.fifth.Modifier;
import centerpiece.fifth.RollMode;
import centerpiece.fifth.Spell;
import centerpiece.fifth.Trait;
import centerpiece.game.Refusal;
import centerpiece.reference.Bestiary;
import centerpiece.reference.Reference;
import centerpiece.tabletop.action.ActionCommand;
import centerpiece.tabletop.action.CreatureStatus;
import centerpiece.tabletop.action.Result;
import centerpiece.tabletop.effect.InForce;
import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.mark.Template;
import centerpiece.tabletop.sheet.SheetCommand;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.token.TokenCommand;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each right result is from the spell's text in SRD 5.2.1. */
class SpellExamplesTest extends Duel {
    private final String ogre = enemy("Ogre", cell(6, 5));

    private int lost(String token) {
        return creature(token).stats().maxHp() - hp(token);
    }

    private void applyAll() {
        waiting().forEach(result -> apply(result.id()));
    }

    @Test
    void magicMissileSendsADartAtEachTargetAndOneMoreForEachSlotLevel() {
        String second = enemy("Second", cell(6, 7));
        String third = enemy("Third", cell(7, 8));
        cast("Magic Missile", 1, List.of(ogre, second, third), 1, 2, 4);
        applyAll();
        assertThat(List.of(lost(ogre), lost(second), lost(third))).containsExactly(2, 3, 5);
        cast("Magic Missile", 2, List.of(ogre), 1, 1, 1, 1);
        applyAll();
        assertThat(lost(ogre)).isEqualTo(2 + 8);
        dm.refused(
                new ActionCommand.UseAction(
                        scene,
                        wizard,
                        "Magic Missile",
                        null,
                        List.of(ogre, ogre, ogre, second),
                        null,
                        1,
                        null,
                        null,
                        null),
                INVALID);
    }

    @Test
    void scorchingRayRollsThreeAttacksForOneSlot() {
        cast("Scorching Ray", 2, List.of(ogre), 15, 1, 2, 2, 6, 6, 20, 1, 1, 1, 1);
        assertThat(waiting()).hasSize(3);
        applyAll();
        assertThat(lost(ogre)).isEqualTo(3 + 4);
        assertThat(left(wizard, "Level 2 slots")).isEqualTo(1);
    }

    @Test
    void spiritualWeaponSwingsAgainForNothingAsItWasCast() {
        apply(cast("Spiritual Weapon", 3, List.of(ogre), 15, 1, 1));
        assertThat(dice(wizard, "Spiritual Weapon", ogre, 15)).isEqualTo("8,8");
        apply(bob.ok(use(wizard, "Spiritual Weapon", ogre, 15, 4, 4)));
        assertThat(lost(ogre)).isEqualTo(2 + 3 + 8 + 3);
        assertThat(left(wizard, "Level 2 slots")).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Hunter's Mark", "Hex"})
    void aMarkDealsNothingAddsToItsCastersHitsAndMovesForNothingOnceItsTargetIsDown(String spell) {
        String other = enemy("Other", cell(4, 5));
        apply(cast(spell, 1, List.of(ogre)));
        assertThat(lost(ogre)).isZero();
        assertThat(dice(wizard, "Fire Bolt", ogre, 15)).isEqualTo("10,6");
        assertThat(dice(fighter, "Longsword", ogre, 15)).isEqualTo("8");
        dm.refused(use(wizard, spell, other), Refusal.Reason.NOT_NOW);
        damage(ogre, 5000);
        apply(cast(spell, null, List.of(other)));
        assertThat(conditions(ogre)).doesNotContain(spell);
        assertThat(dice(wizard, "Fire Bolt", other, 15)).isEqualTo("10,6");
        assertThat(left(wizard, "Level 1 slots")).isEqualTo(3);
    }

    @Test
    void divineSmiteJoinsTheHitDoublesOnACriticalOneAndIsPaidForOnlyIfItLands() {
        learn(wizard, "Divine Smite");
        dm.ok(carry(wizard, cell(7, 5)));
        String miss = bob.ok(use(wizard, "Dagger", ogre, 2, 1));
        bob.ok(new ActionCommand.AnswerOffer(miss, wizard, "Divine Smite", true, 1, List.of(8, 8)));
        apply(miss);
        assertThat(left(wizard, "Level 1 slots")).isEqualTo(4);
        String hit = bob.ok(use(wizard, "Dagger", ogre, 20, 1, 1));
        assertThat(bob.ok(new ActionCommand.AnswerOffer(hit, wizard, "Divine Smite", true, 1, List.of())))
                .isEqualTo("need:8,8,8,8");
        bob.ok(new ActionCommand.AnswerOffer(hit, wizard, "Divine Smite", true, 1, List.of(8, 8, 8, 8)));
        apply(only().id());
        assertThat(lost(ogre)).isEqualTo(2 + 2 + 32);
        assertThat(left(wizard, "Level 1 slots")).isEqualTo(3);
    }

    @Test
    void blessAddsAD4ToAttacksAndSavesUntilConcentrationEndsAndLeavesNoTrace() {
        apply(cast("Bless", 1, List.of(fighter, rogue)));
        String attack = ann.ok(use(fighter, "Longsword", ogre, 5, 3, 1));
        assertThat(row(attack).total()).isEqualTo(5 + 5 + 3);
        assertThat(terms(attack)).containsExactly("ADD Bless");
        assertThat(ann.ok(new ActionCommand.RollTest(fighter, D20Test.saveOf(Ability.WIS), null, List.of())))
                .startsWith("need:20,4");
        assertThat(ann.at("effects/" + fighter).at("/effects/0/source").asString())
                .isEqualTo("Ysolde");
        bob.ok(new ActionCommand.EditTally(null, wizard, null, null, null, ""));
        assertThat(conditions(fighter)).isEmpty();
        assertThat(campaign().all(InForce.KIND).size()).isZero();
    }

    @Test
    void aMinuteIsTenRoundsAndUndoBringsTheSpellBack() {
        order(wizard, ogre);
        apply(cast("Bless", 1, List.of(fighter)));
        next(19);
        assertThat(conditions(fighter)).containsExactly("Bless");
        next();
        assertThat(conditions(fighter)).isEmpty();
        assertThat(dm.at("tally/" + wizard).path("concentration").isString()).isFalse();
        dm.ok(new HistoryCommand.Undo());
        assertThat(dice(fighter, "Longsword", ogre)).startsWith("20,4");
    }

    @Test
    void shieldIsOfferedOnAHitTurnsItAndLastsUntilItsCastersTurn() {
        String goblin = add("goblin-warrior", 2, 8);
        order(goblin, wizard);
        dm.ok(use(goblin, "Scimitar", wizard, 2, 1));
        assertThat(bob.all("offer/")).isEmpty();
        String hit = dm.ok(use(goblin, "Scimitar", wizard, 14, 1));
        assertThat(ann.all("offer/")).isEmpty();
        bob.ok(new ActionCommand.AnswerOffer(hit, wizard, "Shield", true, null, null));
        assertThat(row(hit).lands()).isFalse();
        assertThat(left(wizard, "Level 1 slots")).isEqualTo(3);
        assertThat(row(dm.ok(use(goblin, "Scimitar", wizard, 15, 1))).reasons().ac())
                .isEqualTo(19);
        assertThat(bob.all("offer/")).isEmpty();
        next();
        assertThat(conditions(wizard)).isEmpty();
    }

    @Test
    void aHabitTakesAShieldOnlyIfItHelpsOrIsNeverAsked() {
        String goblin = add("goblin-warrior", 2, 8);
        bob.ok(new ActionCommand.SetHabit(wizard, "Shield", CreatureStatus.Habit.NEVER));
        dm.ok(use(goblin, "Scimitar", wizard, 14, 1));
        assertThat(bob.all("offer/")).isEmpty();
        bob.ok(new ActionCommand.SetHabit(wizard, "Shield", CreatureStatus.Habit.ALWAYS));
        assertThat(row(dm.ok(use(goblin, "Scimitar", wizard, 19, 1))).lands()).isTrue();
        assertThat(left(wizard, "Level 1 slots")).isEqualTo(4);
        assertThat(row(dm.ok(use(goblin, "Scimitar", wizard, 14, 1))).lands()).isFalse();
        assertThat(left(wizard, "Level 1 slots")).isEqualTo(3);
    }

    @Test
    void anOfferNeverTellsOfAHiddenCreatureAndNeverHoldsUpTheDm() {
        String goblin = add("goblin-warrior", 2, 8);
        hide(goblin, true);
        int heard = bob.received.size();
        String hit = dm.ok(use(goblin, "Scimitar", wizard, 14, 14, 1, 1));
        assertThat(bob.received).hasSize(heard);
        assertThat(result(hit).offers()).hasSize(1);
        apply(hit);
        assertThat(lost(wizard)).isEqualTo(4);
    }

    @Test
    void counterspellUndoesASpellOnAFailedSave() {
        String mage = add("mage", 8, 8);
        learn(wizard, "Counterspell");
        dm.ok(new SheetCommand.EditSheet(
                wizard, campaign().require(Sheets.KIND, wizard).withLevel(5), null));
        String fireball = dm.ok(use(mage, "Fireball", fighter));
        dm.ok(new ActionCommand.AnswerOffer(fireball, wizard, "Counterspell", true, 3, null));
        landAll(waiting().getLast().id());
        assertThat(waiting()).isEmpty();
        assertThat(state().all(Template.KIND).size()).isZero();
    }

    @Test
    void mageArmorIsThirteenAndDexterity() {
        dm.ok(new SheetCommand.SetHeroStats(wizard, null, null, 12, null));
        apply(cast("Mage Armor", 1, List.of(wizard)));
        assertThat(bob.at("effects/" + wizard).path("ac").asInt()).isEqualTo(15);
    }

    @Test
    void invisibilityGivesAdvantageAndEndsWithTheAttack() {
        apply(cast("Invisibility", 2, List.of(fighter)));
        assertThat(row(dm.ok(use(fighter, "Longsword", ogre))).mode()).isEqualTo(RollMode.ADVANTAGE);
        assertThat(conditions(fighter)).isEmpty();
    }

    @Test
    void spareTheDyingStabilises() {
        damage(fighter, 100);
        apply(cast("Spare the Dying", null, List.of(fighter)));
        assertThat(CreatureStatus.of(campaign(), fighter).deathSaves().stabilised())
                .isTrue();
    }

    @Test
    void spiritGuardiansSparesFriendsFollowsItsCasterActsOnceATurnAndEnds() {
        String far = enemy("Far", cell(12, 5));
        dm.ok(carry(wizard, cell(4, 5)));
        order(wizard, ogre, far);
        String first = castAt("Spirit Guardians", 3, null);
        assertThat(targets(result(first))).containsExactly(ogre);
        apply(first);
        dm.ok(carry(wizard, cell(9, 5)));
        assertThat(targets(only())).containsExactly(far);
        applyAll();
        next(2);
        assertThat(targets(only())).containsExactly(ogre);
        applyAll();
        bob.ok(new ActionCommand.EditTally(null, wizard, null, null, null, ""));
        assertThat(state().all(Template.KIND).size()).isZero();
    }

    @Test
    void massCureWoundsHealsThoseChosenAndLeavesNoArea() {
        String result = cast("Mass Cure Wounds", 5, List.of(fighter, rogue));
        assertThat(targets(result(result))).containsExactly(fighter, rogue);
        apply(result);
        assertThat(state().all(Template.KIND).size()).isZero();
    }

    @Test
    void chromaticOrbHasTheChosenType() {
        learn(wizard, "Chromatic Orb");
        String result = bob.ok(new ActionCommand.UseAction(
                scene, wizard, "Chromatic Orb", null, List.of(ogre), null, 1, null, null, DamageType.COLD));
        assertThat(result(result).harms()).extracting(Harm::type).containsExactly(DamageType.COLD);
    }

    @Test
    void acidArrowDealsHalfOnAMissAndBurnsLaterOnAHit() {
        order(wizard, ogre);
        apply(cast("Acid Arrow", 2, List.of(ogre), 2, 4, 4, 4, 3));
        assertThat(lost(ogre)).isEqualTo(7);
        assertThat(conditions(ogre)).isEmpty();
        apply(cast("Acid Arrow", 3, List.of(ogre), 15, 1, 1, 1, 1, 1));
        next(2);
        assertThat(only().effect().damage()).containsExactly(new Damage("3d4", DamageType.ACID));
        assertThat(conditions(ogre)).isEmpty();
    }

    @Test
    void flameStrikeGrowsInBothTypesAndIceKnifeInItsBurst() {
        assertThat(result(castAt("Flame Strike", 6, cell(6, 5))).effect().damage())
                .extracting(Damage::dice)
                .containsExactly("6d6", "6d6");
        cast("Ice Knife", 2, List.of(ogre));
        assertThat(waiting().subList(1, 3))
                .extracting(result -> result.effect().damage().getFirst().dice())
                .containsExactly("1d10", "3d6");
        assertThat(targets(waiting().getLast())).containsExactlyInAnyOrder(ogre, fighter);
    }

    @Test
    void sleepPassesAZombieByDeepensOnASecondFailureAndEndsWithDamage() {
        String zombie = add("zombie", 7, 5);
        order(wizard, ogre);
        String sleep = castAt("Sleep", 1, cell(6, 5));
        assertThat(result(sleep).targets())
                .filteredOn(row -> row.token().equals(zombie))
                .singleElement()
                .matches(row -> !row.lands() && row.total() == null);
        fail(sleep, ogre);
        apply(sleep);
        assertThat(conditions(ogre)).containsExactly("Incapacitated");
        next(2);
        landAll(only().id());
        assertThat(conditions(ogre)).containsExactly("Unconscious");
        damage(ogre, 1);
        assertThat(conditions(ogre)).containsExactly("Prone");
    }

    @Test
    void holdPersonAsksForASaveAsEachTurnEndsAndSparesWhatIsNoHumanoid() {
        String bandit = add("bandit", 8, 8);
        assertThat(row(cast("Hold Person", 2, List.of(add("wolf", 9, 1)))).lands())
                .isFalse();
        applyAll();
        order(wizard, bandit);
        landAll(cast("Hold Person", 2, List.of(bandit)));
        next(2);
        landAll(only().id());
        assertThat(conditions(bandit)).containsExactly("Paralyzed");
        next(2);
        settle(only().id(), false);
        assertThat(conditions(bandit)).isEmpty();
    }

    @Test
    void aSpellCastWithNoSlotStillTakesConcentration() {
        apply(cast("Bless", 0, List.of(fighter)));
        assertThat(dm.at("tally/" + wizard).path("concentration").asString()).isEqualTo("Bless");
        assertThat(left(wizard, "Level 1 slots")).isEqualTo(4);
    }

    @Test
    void aWebCatchesThoseWhoEnterAndAnAthleticsCheckBreaksIt() {
        castAt("Web", 2, new Point(1200, 500));
        dm.ok(carry(fighter, cell(11, 5)));
        landAll(only().id());
        assertThat(conditions(fighter)).containsExactly("Restrained");
        ann.ok(new ActionCommand.TryEscape(scene, fighter));
        ann.ok(new ActionCommand.AnswerRoll(scene, only().id(), fighter, null, List.of(8)));
        apply(only().id());
        assertThat(conditions(fighter)).isEmpty();
    }

    @Test
    void aFogCloudHidesBothSidesSoAdvantageAndDisadvantageCancel() {
        castAt("Fog Cloud", 1, cell(6, 5));
        String attack = dm.ok(use(fighter, "Longsword", ogre));
        assertThat(terms(attack)).containsExactly("DISADVANTAGE Unseen target", "ADVANTAGE Unseen attacker");
        assertThat(row(attack).mode()).isEqualTo(RollMode.NORMAL);
    }

    @Test
    void aSummonsAppearsActsWithItsCastersNumbersAndVanishes() {
        int before = state().tokens().size();
        cast("Summon Dragon", 6, List.of());
        String dragon = state().tokens()
                .values()
                .filter(token -> wizard.equals(token.keeper()))
                .findFirst()
                .orElseThrow()
                .id();
        assertThat(List.of(hp(dragon), creature(dragon).stats().ac())).containsExactly(60, 20);
        assertThat(result(bob.ok(use(dragon, "Rend", ogre)))
                        .effect()
                        .damage()
                        .getFirst()
                        .dice())
                .isEqualTo("1d6+10");
        bob.ok(new ActionCommand.EditTally(null, wizard, null, null, null, ""));
        assertThat(state().tokens().size()).isEqualTo(before);
    }

    @Test
    void aFormGivesItsActionsAndTemporaryHitPointsAndEndsWithThem() {
        var ape = Bestiary.monster("ape");
        dm.ok(new ActionCommand.TakeForm(scene, fighter, ape.look(), ape.block()));
        assertThat(dice(fighter, "Fist", ogre, 15)).isEqualTo("4");
        damage(fighter, 19 + 5);
        assertThat(lost(fighter)).isEqualTo(5);
        assertThat(dice(fighter, "Longsword", ogre, 15)).isEqualTo("8");
    }

    @Test
    void theDmMakesUpAnEffectThatCountsItsRounds() {
        order(ogre, fighter);
        dm.ok(new ActionCommand.AddEffect(
                scene,
                List.of(ogre),
                Trait.named("Ward")
                        .withModifiers(List.of(
                                Modifier.of(Modifier.Op.ADD, Modifier.Stat.AC).withAmount("2"))),
                3));
        next(5);
        assertThat(row(dm.ok(use(fighter, "Longsword", ogre))).reasons().ac()).isEqualTo(15);
        next();
        assertThat(conditions(ogre)).isEmpty();
    }

    @Test
    void everySpellCanBeCastAtItsLowestAndHighestLevelAndEndsWithoutATrace() {
        order(wizard, ogre);
        for (Spell spell : Reference.spells().values()) {
            // A socket that sends without a pause is closed.
            table.advance(3000);
            learn(wizard, spell.name());
            for (int slot : spell.level() == 0 ? Set.of(0) : new TreeSet<>(List.of(spell.level(), 9))) {
                for (int effect = 0; effect < Math.max(1, spell.effects().size()); effect++) {
                    dm.ok(new ActionCommand.UseAction(
                            scene, wizard, spell.name(), effect, List.of(ogre), null, slot, null, null, null));
                    waiting().forEach(result -> landAll(result.id()));
                }
            }
            dm.ok(new ActionCommand.EditTally(null, wizard, null, null, null, ""));
            waiting().forEach(result -> dm.ok(new ActionCommand.DismissResult(scene, result.id())));
            for (String token : state().tokens()
                    .ids()
                    .filter(id -> id.equals(ogre) || campaign().heroes().has(id))
                    .toList()) {
                conditions(token).forEach(condition -> mark(token, condition, false));
                dm.ok(new TokenCommand.MarkTokens(scene, List.of(token), null, false, null));
                dm.ok(new TokenCommand.EditStats(scene, List.of(token), 4000, 4000, null, null));
            }
            dm.ok(carry(ogre, cell(6, 5)));
            dm.ok(new SheetCommand.ForgetSpell(wizard, spell.name()));
            assertThat(InForce.all(campaign()))
                    .as(spell.name())
                    .allMatch(one -> one.active().casting() && !one.active().concentration());
        }
    }

    @Test
    void nobodyConcentratesWhileIncapacitated() {
        learn(wizard, "Bless");
        mark(wizard, "Stunned", true);
        dm.refused(
                new ActionCommand.UseAction(scene, wizard, "Bless", null, List.of(fighter), null, 0, null, null, null),
                Refusal.Reason.NOT_NOW);
    }

    @Test
    void aFlamingSphereBurnsThoseWhoEndATurnBesideItAsItWasCast() {
        String ogre = add("ogre", 12, 4);
        order(wizard, ogre);

        castAt("Flaming Sphere", 3, cell(11, 4));
        assertThat(waiting()).isEmpty();
        next(2);
        assertThat(targets(only())).containsExactly(ogre);
        assertThat(only().effect().damage().getFirst().dice()).isEqualTo("3d6");
        String rammed = dm.ok(new ActionCommand.UseAction(
                scene, wizard, "Flaming Sphere", 1, List.of(ogre), null, null, null, null, null));
        assertThat(result(rammed).effect().damage().getFirst().dice()).isEqualTo("3d6");
    }

    @Test
    void aConjuredPackStrikesFoesWhenItMovesAndNotAsItAppears() {
        String ogre = add("ogre", 8, 5);
        order(wizard, ogre);
        castAt("Conjure Animals", 0, cell(6, 5));
        assertThat(waiting()).isEmpty();
        dm.ok(new ActionCommand.UseAction(
                scene, wizard, "Conjure Animals", null, null, cell(7, 5), null, null, null, null));
        assertThat(targets(only())).contains(ogre).doesNotContain(fighter);
    }

    @Test
    void aSearingSmiteBurnsEachTurnUntilTheSaveThatFollows() {
        String ogre = add("ogre", 12, 4);
        order(wizard, ogre);
        String smite = cast("Searing Smite", 0, List.of(ogre));
        assertThat(result(smite).test()).isNull();
        apply(smite);
        next();
        assertThat(waiting())
                .extracting(Result::purpose)
                .containsExactly(Result.Purpose.TRIGGERED, Result.Purpose.SHAKE_OFF);
        apply(waiting().getFirst().id());
        settle(only().id(), false);
        assertThat(conditions(ogre)).isEmpty();
    }

    @Test
    void invisibilityEndsWhenItsBearerDealsDamageWithNoAttack() {
        String hound = add("hell-hound", 7, 5);
        apply(cast("Invisibility", 0, List.of(hound)));
        land(hound, "Fire Breath", fighter);
        assertThat(conditions(hound)).isEmpty();
    }
}
