package centerpiece.fifth;

import centerpiece.game.Checked;
import centerpiece.game.FreeText;
import centerpiece.game.Listed;
import centerpiece.game.MergedByField;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Wording;
import centerpiece.game.Words;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a player writes down. {@link SheetFigures} works out the rest.
 *
 * @param cls null for a class that the box does not know
 * @param typed numbers that stand in place of the worked-out ones
 */
@RecordBuilder
public record CharacterSheet(
        @Nullable CharacterClass cls,
        int level,
        List<Integer> scores,
        List<Skill> skills,
        List<Skill> expertise,
        List<DamageType> resistances,
        List<Typed> typed,
        List<SheetAttack> attacks,
        List<Pool> counters,
        @FreeText String items,
        @FreeText String notes)
        implements Checked, MergedByField, CharacterSheetBuilder.With {
    public static final int MAX_LINES = 20;
    public static final int MAX_TEXT = 4000;

    /** {@code figure} is a key of {@link SheetFigures#all}. */
    public record Typed(String figure, int value) implements Listed {
        @Override
        public String listedAs() {
            return figure;
        }
    }

    /** What is null follows from the weapon. */
    public record SheetAttack(
            String name,
            @Nullable WeaponKind weapon,
            @Nullable Integer toHit,
            @Nullable String damage,
            @Nullable DamageType type)
            implements Checked, Listed, MergedByField {
        @Override
        public String listedAs() {
            return name;
        }

        @Override
        public void check() {
            if (damage != null) {
                new Damage(damage, type).check();
            }
        }
    }

    public static CharacterSheet blank(@Nullable CharacterClass cls) {
        return new CharacterSheet(
                cls,
                1,
                Collections.nCopies(6, 10),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                "",
                "");
    }

    @Override
    public void check() {
        Require.between("The level", level, 1, 20);
        Require.between("The number of scores", scores.size(), 6, 6);
        scores.forEach(score -> Require.between("An ability score", score, 1, 30));
        Require.between(
                "The number of skills and resistances",
                skills.size() + expertise.size() + resistances.size() + typed.size(),
                0,
                100);
        for (Typed one : typed) {
            Require.line("A figure's name", one.figure, 30);
            Require.between("A typed number", one.value, -30, 99);
        }
        Require.between("The number of attacks", attacks.size(), 0, MAX_LINES);
        Require.between("The number of counters", counters.size(), 0, MAX_LINES);
        counters.forEach(counter -> Require.between(
                Words.of("The size of {0}", Require.line("A counter's name", counter.name(), 40)),
                counter.most(),
                1,
                9999));
        Require.atMost("The list of items", items, MAX_TEXT);
        Require.atMost("The text of the notes", notes, MAX_TEXT);
        Profile profile = new SheetFigures(this).profile(List.of());
        profile.actions().forEach(Action::check);
        requireDistinct(
                "Two attacks have the same name.",
                profile.actions().stream().map(Action::name).toList());
        requireDistinct(
                "Two counters have the same name.",
                profile.pools().stream().map(Pool::name).toList());
    }

    private static void requireDistinct(@Wording String refusal, List<String> names) {
        if (Set.copyOf(names).size() < names.size()) {
            throw Refusal.invalid(refusal);
        }
    }
}
