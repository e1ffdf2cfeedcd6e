package centerpiece.tabletop.sheet;

import centerpiece.fifth.Ability;
import centerpiece.fifth.CharacterSheet;
import centerpiece.fifth.SheetFigures;
import centerpiece.fifth.Spell;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Stats;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A ready-made character, as seeds/adventure/party.json has it. {@code spells} are ids in the reference. */
public record StarterSheet(
        String name, int ac, @Nullable Integer darkvision, List<String> spells, CharacterSheet sheet) {
    /** A roster that has no such name is left alone. */
    public Campaign fillIn(Campaign start, Function<String, Spell> reference) {
        Hero hero = start.heroes()
                .values()
                .filter(one -> one.name().equals(name))
                .findFirst()
                .orElse(null);
        if (hero == null) {
            return start;
        }
        var figures = new SheetFigures(sheet);
        var stats = new Stats(figures.maxHp(), figures.maxHp(), ac, figures.modifier(Ability.DEX));
        Campaign campaign = start.with(Sheets.KIND, hero.id(), sheet)
                .with(hero.withCreature(hero.creature().withStats(stats).withDarkvision(darkvision)));
        for (String spell : spells) {
            campaign = SheetRules.learn(campaign, hero, reference.apply(spell));
        }
        return campaign;
    }
}
