package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNull;

import centerpiece.dice.Roll;
import centerpiece.fifth.Ability;
import centerpiece.fifth.ConditionId;
import centerpiece.fifth.DeathSaves;
import centerpiece.fifth.DiceSums;
import centerpiece.fifth.Modifier;
import centerpiece.fifth.Pool;
import centerpiece.fifth.Profile;
import centerpiece.fifth.SheetFigures;
import centerpiece.fifth.Workings;
import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Words;
import centerpiece.tabletop.effect.Bearer;
import centerpiece.tabletop.roll.DiceRules;
import centerpiece.tabletop.roll.DiceSource;
import centerpiece.tabletop.roll.Fact;
import centerpiece.tabletop.roll.Log;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Tabletop;
import java.util.Objects;
import java.util.Set;

/** Death saves, rests and hit dice. */
final class Recovering {
    private static final int SHORT_REST_ROUNDS = 600;
    static final int LONG_REST_ROUNDS = 8 * SHORT_REST_ROUNDS;

    private Recovering() {}

    static Outcome<Tabletop> deathSave(Tabletop state, Hero hero, boolean shown, DiceSource hand, Moment moment) {
        CreatureStatus status = CreatureStatus.of(state.campaign(), hero.id());
        DeathSaves saves = status.deathSaves();
        if (!hero.creature().atZero() || hero.creature().dead() || saves.stabilised()) {
            throw Refusal.notNow("{0} is not dying.", hero.name());
        }
        int round = Lasting.combatOf(state.campaign(), hero.id(), null).turn().round();
        if (shown && round > 0 && Objects.equals(status.savedIn(), round)) {
            throw Refusal.notNow("{0} has made this turn's death save.", hero.name());
        }
        Bearer bearer =
                Bearer.of(state.campaign(), requireNonNull(state.campaign().findPiece(hero.id())));
        Workings workings = bearer.workings(Modifier.Stat.SAVE, Set.of(), null)
                .and(bearer.workings(Modifier.Stat.DEATH_SAVE, Set.of(), null));
        Roll roll = hand.roll(workings.mode(null).formula(0) + workings.added());
        Campaign counted =
                CreatureStatus.change(state.campaign(), hero.id(), now -> now.withSavedIn(round == 0 ? null : round));
        Campaign campaign = Objects.equals(roll.natural(), 20)
                ? Wounds.change(counted, null, hero.id(), 1, Wounds.Blow.PLAIN, moment)
                : Wounds.withDeathSaves(
                        counted, hero.id(), saves.after(roll.total(), Objects.equals(roll.natural(), 1)), false);
        return DiceRules.announce(
                state.with(campaign), roll.labelled(Words.of("Death save")), hero, shown, hand, moment);
    }

    static Campaign stabilise(Campaign campaign, Hero hero) {
        if (!hero.creature().atZero() || hero.creature().dead()) {
            throw Refusal.notNow("{0} is not dying.", hero.name());
        }
        return Wounds.withDeathSaves(campaign, hero.id(), DeathSaves.STABLE, false);
    }

    /** The dead and those at 0 hit points gain nothing from it. */
    static Campaign rest(Campaign start, boolean overnight, Moment moment) {
        Campaign campaign = Log.add(
                Endings.elapse(start, any -> true, overnight ? LONG_REST_ROUNDS : SHORT_REST_ROUNDS),
                Fact.of(overnight ? Fact.What.LONG_REST : Fact.What.SHORT_REST),
                moment);
        for (Hero hero : Copies.minus(
                start.roster(), one -> one.creature().dead() || one.creature().atZero())) {
            Profile profile = Sheets.profile(start, hero);
            Stats stats = campaign.hero(hero.id()).creature().stats();
            campaign = CreatureStatus.change(
                    campaign,
                    hero.id(),
                    status -> status.refilled(profile, pool -> pool.refillsAtRest(overnight))
                            .withResting(!overnight && stats.hp() < stats.maxHp())
                            .withTemporaryHp(overnight ? 0 : status.temporaryHp()));
            if (overnight) {
                campaign = Concentrating.end(campaign, hero.id())
                        .changeCreature(
                                null,
                                hero.id(),
                                creature -> eased(creature.withNumbers(
                                        creature.stats().with(creature.stats().maxHp(), null, null, null))));
            }
        }
        return campaign;
    }

    static Outcome<Tabletop> spendHitDie(Tabletop state, Hero hero, boolean shown, DiceSource hand, Moment moment) {
        Campaign campaign = state.campaign();
        Pool dice = Sheets.profile(campaign, hero).pool(Pool.HIT_DICE).orElseThrow();
        Stats stats = hero.creature().stats();
        if (CreatureStatus.of(campaign, hero.id()).left(dice) == 0) {
            throw Refusal.notNow("{0} has no hit dice left.", hero.name());
        }
        if (stats.hp() >= stats.maxHp() || stats.hp() == 0) {
            throw Refusal.notNow(stats.hp() == 0 ? "{0} needs a hit point to rest." : "{0} is not hurt.", hero.name());
        }
        SheetFigures figures = Sheets.figures(campaign, hero);
        Roll roll = hand.roll("d" + figures.hitDie() + DiceSums.signed(figures.modifier(Ability.CON)));
        Campaign healed = Wounds.change(
                CreatureStatus.change(campaign, hero.id(), status -> status.spending(dice, 1)),
                null,
                hero.id(),
                Math.max(1, roll.total()),
                Wounds.Blow.PLAIN,
                moment);
        return DiceRules.announce(state.with(healed), roll.labelled(Words.of("Hit die")), hero, shown, hand, moment);
    }

    private static Creature eased(Creature creature) {
        Condition tired = Condition.of(ConditionId.EXHAUSTION);
        return creature.exhaustion() > 1
                ? creature.losing(tired).gaining(tired.atLevel(creature.exhaustion() - 1))
                : creature.losing(tired);
    }
}
