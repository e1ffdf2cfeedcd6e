package centerpiece.tabletop.state;

import centerpiece.fifth.ConditionId;
import centerpiece.fifth.ConditionRules;
import centerpiece.game.Listed;
import centerpiece.game.Require;
import centerpiece.game.Words;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * @param id null for one of the DM's own. Rules go by this, never by the name.
 * @param rounds counts down as its bearer's turns end; without it, the condition lasts until it is removed
 * @param level of exhaustion, above the first
 */
public record Condition(
        @Nullable ConditionId id,
        String name,
        @Nullable Integer rounds,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer level)
        implements Listed {
    public static final int MAX_A_CREATURE = 20;

    /** The name of a standard condition gives it that id. */
    public static Condition typed(String typed, @Nullable Integer rounds) {
        String name = Require.tidy(typed);
        return new Condition(
                Arrays.stream(ConditionId.values())
                        .filter(id -> id.name().equalsIgnoreCase(name))
                        .findFirst()
                        .orElse(null),
                name,
                rounds,
                null);
    }

    @Override
    public String listedAs() {
        return id == null ? name.toLowerCase(Locale.ROOT) : id.name();
    }

    public boolean isSameAs(Condition other) {
        return id == null ? name.equalsIgnoreCase(other.name) : id == other.id;
    }

    public int severity() {
        return level == null ? 1 : level;
    }

    public Condition atLevel(int next) {
        return new Condition(id, name, rounds, next > 1 ? next : null);
    }

    /** Null once it has run out. */
    public @Nullable Condition aRoundOn() {
        if (rounds == null) {
            return this;
        }
        return rounds > 1 ? new Condition(id, name, rounds - 1, level) : null;
    }

    public void check() {
        Require.line("The condition", name, 30);
        Require.between("The level", severity(), 1, ConditionRules.DEADLY_EXHAUSTION);
        if (rounds != null) {
            Require.between("The rounds", rounds, 1, 999);
        }
    }

    public static Condition of(ConditionId id) {
        return new Condition(id, Words.naming(id).english(), null, null);
    }
}
