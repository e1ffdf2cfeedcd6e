package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.fifth.WeaponKind;
import centerpiece.tabletop.action.ActionCommand;
import centerpiece.tabletop.action.CreatureStatus;
import centerpiece.tabletop.action.Result;
import centerpiece.tabletop.mark.Template;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.sheet.SheetCommand;
import centerpiece.tabletop.state.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Worked examples of how effects end, and of what happens where two of them meet. */
class EffectsMeetTest extends Duel {
    private List<String> askedOf() {
        return waiting().stream()
                .filter(result -> result.test() != null)
                .flatMap(result -> targets(result).stream())
                .toList();
    }

    @Test
    void aCharmEndsOnDamageFromTheCastersSideOnly() {
        String bandit = add("bandit-captain", 12, 4);
        String goblin = add("goblin-warrior", 13, 4);
        landAll(cast("Charm Person", 0, List.of(bandit)));
        land(goblin, "Scimitar", bandit);
        assertThat(conditions(bandit)).contains("Charmed");
        land(fighter, "Longsword", bandit);
        assertThat(conditions(bandit)).isEmpty();
    }

    @Test
    void telekinesisLetsGoOfItsLastTargetEvenIfTheNextOneSaves() {
        String one = add("ogre", 12, 4);
        String other = add("ogre", 16, 4);
        landAll(cast("Telekinesis", 0, List.of(one)));
        assertThat(conditions(one)).contains("Restrained");
        settle(dm.ok(use(wizard, "Telekinesis", other)), false);
        assertThat(conditions(one)).isEmpty();
    }

    @Test
    void ensnaringStrikeJoinsAnArrowAndEndsOnASave() {
        String ogre = add("ogre", 12, 4);
        learn(wizard, "Ensnaring Strike");
        learn(wizard, "Divine Smite");
        dm.ok(new SheetCommand.AddAttack(wizard, "Shortbow", WeaponKind.SHORTBOW));
        String shot = dm.ok(use(wizard, "Shortbow", ogre));
        assertThat(result(shot).offers()).extracting(Result.Offer::called).containsExactly("Ensnaring Strike");
        settle(shot, false);
        settle(cast("Ensnaring Strike", 0, List.of(ogre)), false);
        assertThat(CreatureStatus.of(campaign(), wizard).concentration()).isNull();
    }

    @Test
    void aReducedHitStillDealsOne() {
        String ogre = add("ogre", 12, 4);
        String bandit = add("commoner", 14, 4);
        learn(wizard, "Enlarge/Reduce");
        landAll(dm.ok(new ActionCommand.UseAction(
                scene, wizard, "Enlarge/Reduce", 1, List.of(bandit), null, 0, null, null, null)));
        assertThat(result(dm.ok(use(bandit, "Club", ogre, 15, 1, 4)))
                        .harms()
                        .getFirst()
                        .amount())
                .isEqualTo(1);
    }

    @Test
    void anAreaActsOnWhoeverCrossesItButNotOnWhoeverGoesRound() {
        String goblin = add("goblin-warrior", 10, 5);
        order(goblin, wizard);
        apply(castAt("Moonbeam", 0, cell(13, 5)));
        dm.ok(new MoveCommand.MoveTokens(
                scene, List.of(new MoveCommand.Move(goblin, List.of(cell(10, 9), cell(16, 9), cell(16, 5))))));
        assertThat(waiting()).isEmpty();
        dm.ok(carry(goblin, cell(10, 5)));
        assertThat(askedOf()).containsExactly(goblin);
    }

    @Test
    void anEmanationActsOnThoseThatItSweepsPast() {
        String goblin = add("goblin-warrior", 10, 6);
        order(wizard, goblin);
        apply(castAt("Spirit Guardians", 0, null));
        dm.ok(carry(wizard, cell(18, 8)));
        assertThat(askedOf()).containsExactly(goblin);
    }

    @Test
    void greaseAsksOnEnteringAndAgainAsTheTurnEnds() {
        String goblin = add("goblin-warrior", 10, 5);
        order(goblin, wizard);
        apply(castAt("Grease", 0, new Point(1300, 500)));
        dm.ok(carry(goblin, cell(12, 5)));
        next();
        assertThat(askedOf()).containsExactly(goblin, goblin);
    }

    @Test
    void runningPastAFoeGivesItAnOpening() {
        String goblin = add("goblin-warrior", 1, 4);
        order(goblin, fighter);
        dm.ok(carry(goblin, cell(9, 4)));
        assertThat(only().offers()).extracting(Result.Offer::token).containsExactly(fighter);
    }

    @Test
    void gaseousFormEndsAtNoHitPoints() {
        apply(cast("Gaseous Form", 0, List.of(fighter)));
        damage(fighter, 100);
        assertThat(conditions(fighter)).doesNotContain("Gaseous Form");
    }

    @Test
    void aSecondGazeDoesNotUndoPetrification() {
        String cockatrice = add("cockatrice", 6, 5);
        order(cockatrice, fighter);
        land(cockatrice, "Petrifying Bite", fighter);
        landAll(only().id());
        next(2);
        landAll(only().id());
        assertThat(conditions(fighter)).containsExactly("Petrified");
        land(cockatrice, "Petrifying Bite", fighter);
        landAll(only().id());
        assertThat(conditions(fighter)).containsExactly("Petrified");
    }

    @Test
    void aChuulsParalysisLastsOnlyWhilePoisoned() {
        String chuul = add("chuul", 7, 5);
        String zombie = add("zombie", 9, 5);
        land(chuul, "Paralyzing Tentacles", zombie);
        assertThat(conditions(zombie)).isEmpty();
        land(chuul, "Paralyzing Tentacles", fighter);
        assertThat(conditions(fighter)).contains("Paralyzed");
        mark(fighter, "Poisoned", false);
        assertThat(conditions(fighter)).isEmpty();
    }

    @Test
    void whoeverIsSwallowedIsNoLongerGrappledAndIsFreedByTheEatersDeath() {
        String behir = add("behir", 8, 5);
        land(behir, "Constrict", fighter);
        land(behir, "Swallow", fighter);
        assertThat(conditions(fighter)).containsExactlyInAnyOrder("Blinded", "Restrained");
        damage(behir, 500);
        assertThat(conditions(fighter)).containsExactly("Prone");
    }

    @Test
    void aDevilSeesInMagicalDarknessAndTruesightDoesNotPierceFog() {
        String imp = add("imp", 6, 5);
        String giant = add("storm-giant", 3, 5);
        castAt("Darkness", 0, cell(5, 5));
        assertThat(terms(dm.ok(use(imp, "Sting", fighter)))).containsExactly("ADVANTAGE Unseen attacker");
        castAt("Fog Cloud", 0, cell(5, 5));
        assertThat(terms(dm.ok(use(giant, "Storm Sword", fighter)))).contains("DISADVANTAGE Unseen target");
    }

    @Test
    void iceKnifeBurstsOverAllWhoAreBesideItsTarget() {
        String giant = add("hill-giant", 12, 5);
        String goblin = add("goblin-warrior", 14, 7);
        add("goblin-warrior", 15, 5);
        cast("Ice Knife", 0, List.of(giant));
        assertThat(askedOf()).containsExactlyInAnyOrder(giant, goblin);
    }

    @Test
    void aWebHoldsOnlyThoseWhoAreInIt() {
        String goblin = add("goblin-warrior", 12, 5);
        order(wizard, goblin);
        castAt("Web", 0, new Point(1300, 500));
        next();
        landAll(only().id());
        assertThat(conditions(goblin)).contains("Restrained");
        dm.ok(carry(goblin, cell(18, 5)));
        assertThat(conditions(goblin)).isEmpty();
    }

    @Test
    void enfeeblementTakesADieOffABreath() {
        String wolf = add("winter-wolf", 8, 5);
        landAll(cast("Ray of Enfeeblement", 0, List.of(wolf)));
        assertThat(result(dm.ok(use(wolf, "Cold Breath", fighter, 5, 5, 5, 5, 3)))
                        .harms()
                        .getFirst()
                        .amount())
                .isEqualTo(17);
    }

    @Test
    void aCurseOfLevelFiveNeedsNoConcentration() {
        String ogre = add("ogre", 12, 4);
        apply(cast("Shield of Faith", 0, List.of(fighter)));
        landAll(cast("Bestow Curse", 5, List.of(ogre)));
        assertThat(conditions(fighter)).contains("Shield of Faith");
    }

    @Test
    void theBlindDoNotSeeAHypnoticPattern() {
        String ogre = add("ogre", 14, 5);
        mark(ogre, "Blinded", true);
        assertThat(terms(castAt("Hypnotic Pattern", 0, cell(15, 5))))
                .containsExactly("IMMUNE It does not affect such a creature");
    }

    @Test
    void aSpriteTurnsOnlyItselfInvisible() {
        String sprite = add("sprite", 7, 5);
        land(sprite, "Invisibility", fighter);
        assertThat(conditions(sprite)).contains("Invisible");
        assertThat(conditions(fighter)).isEmpty();
    }

    @Test
    void whatCannotBeGrappledIsSparedTheRest() {
        String roper = add("roper", 12, 4);
        String mound = add("shambling-mound", 15, 4);
        String specter = add("specter", 14, 6);
        land(roper, "Tentacle", specter);
        land(mound, "Engulf", specter);
        assertThat(conditions(specter)).isEmpty();
    }

    @Test
    void aPushEndsAGrapple() {
        String snake = add("constrictor-snake", 3, 5);
        String boss = add("tough-boss", 4, 4);
        land(snake, "Constrict", fighter);
        assertThat(conditions(fighter)).contains("Grappled");
        land(boss, "Warhammer", fighter);
        assertThat(conditions(fighter)).isEmpty();
    }

    @Test
    void aSwarmGainsNoTemporaryHitPointsAndAGolemKeepsItsForm() {
        String swarm = add("swarm-of-rats", 12, 4);
        String golem = add("stone-golem", 15, 4);
        assertThat(terms(cast("Polymorph", 0, List.of(golem)))).contains("IMMUNE Immutable Form");
        order(wizard, swarm);
        apply(cast("Heroism", 0, List.of(swarm)));
        next();
        assertThat(CreatureStatus.of(campaign(), swarm).temporaryHp()).isZero();
    }

    @Test
    void concentrationEndsWithTheLastThingThatItsSpellDoes() {
        String ogre = add("ogre", 7, 5);
        apply(cast("Invisibility", 0, List.of(fighter)));
        dm.ok(use(fighter, "Longsword", ogre));
        assertThat(CreatureStatus.of(campaign(), wizard).concentration()).isNull();
    }

    @Test
    void aLargeCreaturesEmanationReachesAllWhoAreBesideIt() {
        String aboleth = add("aboleth", 12, 4);
        Point centre = campaign().findPiece(aboleth, scene).at();
        String goblin = add("goblin-warrior", 0, 9);
        dm.ok(carry(goblin, new Point(centre.x() + 150, centre.y() + 150)));
        assertThat(targets(result(dm.ok(new ActionCommand.UseAction(
                        scene, aboleth, "Mucus Cloud", null, null, null, null, null, null, null)))))
                .containsExactly(goblin);
    }

    @Test
    void aWeakerAidDoesNotReplaceAStrongerOne() {
        apply(cast("Aid", 4, List.of(fighter)));
        apply(cast("Aid", 2, List.of(fighter)));
        assertThat(creature(fighter).stats().maxHp()).isEqualTo(115);
    }

    @Test
    void aSpellThatEveryoneResistsIsOver() {
        settle(cast("Phantasmal Killer", 0, List.of(add("ogre", 12, 4))), false);
        assertThat(CreatureStatus.of(campaign(), wizard).concentration()).isNull();
    }

    @Test
    void whatAnInstantaneousSpellLeavesCannotBeDispelled() {
        String ogre = add("ogre", 12, 4);
        landAll(cast("Acid Arrow", 0, List.of(ogre)));
        apply(cast("Dispel Magic", 0, List.of(ogre)));
        assertThat(conditions(ogre)).contains("Acid Arrow");
    }

    @Test
    void aVampiresCharmOutlastsItsBite() {
        String vampire = add("vampire", 6, 5);
        land(vampire, "Charm", fighter);
        land(vampire, "Bite (Bat or Vampire Form Only)", fighter);
        assertThat(conditions(fighter)).contains("Charmed");
        dm.ok(new ActionCommand.Rest(true));
        assertThat(conditions(fighter)).contains("Charmed");
    }

    @Test
    void aDjinniIsSparedItsOwnWhirlwind() {
        String djinni = add("djinni", 7, 5);
        assertThat(targets(result(dm.ok(new ActionCommand.UseAction(
                        scene, djinni, "Create Whirlwind", null, null, cell(6, 5), null, null, null, null)))))
                .contains(fighter)
                .doesNotContain(djinni);
    }

    @Test
    void aFoeInDarknessShowsOnlyToThoseBesideIt() {
        String near = add("wolf", 6, 5);
        add("wolf", 8, 5);
        castAt("Darkness", 0, cell(7, 5));
        assertThat(ann.at("token/live/" + near).has("label")).isTrue();
        assertThat(ann.all("token/live/").toString()).containsOnlyOnce("\"name\":\"Wolf\"");
        assertThat(terms(ann.ok(use(fighter, "Longsword", near)))).contains("DISADVANTAGE Unseen target");
    }

    @Test
    void aCloudAndASummonsCanBeCountered() {
        String mage = add("mage", 8, 5);
        castAt("Fog Cloud", 0, cell(8, 5));
        dm.ok(new ActionCommand.AnswerOffer(only().id(), mage, "Counterspell", true, null, null));
        landAll(waiting().getLast().id());
        assertThat(waiting()).isEmpty();
        assertThat(state().all(Template.KIND).size()).isZero();
        int tokens = state().tokens().size();
        cast("Summon Dragon", 0, List.of(wizard));
        dm.ok(new ActionCommand.AnswerOffer(only().id(), mage, "Counterspell", true, null, null));
        landAll(waiting().getLast().id());
        assertThat(state().tokens().size()).isEqualTo(tokens);
    }

    @Test
    void aSummonsAppearsWhereNobodyStands() {
        String wolf = add("wolf", 2, 8);
        cast("Summon Dragon", 0, List.of(wizard));
        Point at = state().tokens()
                .values()
                .filter(token -> wizard.equals(token.keeper()))
                .findFirst()
                .orElseThrow()
                .at();
        assertThat(List.of(wolf, wizard))
                .allMatch(
                        other -> state().grid().gap(at, 2, state().token(other).at(), 1) >= 0);
    }

    @Test
    void aConcentrationSaveGoesWithItsSpell() {
        apply(cast("Bless", 0, List.of(fighter)));
        damage(wizard, 5);
        mark(wizard, "Paralyzed", true);
        assertThat(waiting()).isEmpty();
    }
}
