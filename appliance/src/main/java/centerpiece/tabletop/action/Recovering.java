package centerpiece.tabletop.action;

import centerpiece.dice.Roll;
import centerpiece.fifth.Ability;
import centerpiece.fifth.DeathSaves;
import centerpiece.fifth.DiceSums;
import centerpiece.fifth.Pool;
import centerpiece.fifth.Profile;
import centerpiece.fifth.SheetFigures;
import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Words;
import centerpiece.tabletop.roll.DiceRules;
import centerpiece.tabletop.roll.DiceSource;
import centerpiece.tabletop.roll.Fact;
import centerpiece.tabletop.roll.Log;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Tabletop;

/** Death saves, rests and hit dice. */
final class Recovering {
    private Recovering() {}

    static Outcome<Tabletop> deathSave(Tabletop state, Hero hero, boolean shown, DiceSource hand, Moment moment) {
        DeathSaves saves = CreatureStatus.of(state.campaign(), hero.id()).deathSaves();
        if (!hero.creature().atZero() || hero.creature().dead() || saves.stabilised()) {
            throw Refusal.notNow("{0} is not dying.", hero.name());
        }
        Roll roll = hand.roll("d20");
        Campaign campaign = roll.total() == 20
                ? Wounds.change(state.campaign(), null, hero.id(), 1, false, moment)
                : Wounds.withDeathSaves(state.campaign(), hero.id(), saves.after(roll.total()), false);
        return DiceRules.announce(
                state.with(campaign), roll.labelled(Words.of("Death save")), hero, shown, hand, moment);
    }

    /** The dead and those at 0 hit points gain nothing from it. */
    static Campaign rest(Campaign start, boolean overnight, Moment moment) {
        Campaign campaign = Log.add(start, Fact.of(overnight ? Fact.What.LONG_REST : Fact.What.SHORT_REST), moment);
        for (Hero hero : Copies.minus(
                start.roster(), one -> one.creature().dead() || one.creature().atZero())) {
            Profile profile = Sheets.profile(start, hero);
            Stats stats = hero.creature().stats();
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
                                creature -> creature.withNumbers(stats.with(stats.maxHp(), null, null, null)));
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
                false,
                moment);
        return DiceRules.announce(state.with(healed), roll.labelled(Words.of("Hit die")), hero, shown, hand, moment);
    }
}
