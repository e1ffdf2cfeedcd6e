package centerpiece.fifth;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Checked;
import centerpiece.game.Copies;
import centerpiece.game.Require;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A named bundle of modifiers and triggers. A condition, a lasting spell and a monster's trait are each one.
 *
 * @param auraFeet within which its modifiers of d20 rolls also bear on the bearer's allies
 */
@RecordBuilder
public record Trait(
        String name,
        List<Modifier> modifiers,
        List<Trigger> triggers,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer auraFeet)
        implements Checked, TraitBuilder.With {

    public static final int MAX_NAME = 30;
    public static final int MAX_AURA_FEET = 60;

    public Trait {
        modifiers = requireNonNullElse(modifiers, List.of());
        triggers = requireNonNullElse(triggers, List.of());
    }

    public static Trait named(String name) {
        return new Trait(name, List.of(), List.of(), null);
    }

    public List<Trigger> at(Trigger.Time time) {
        return Copies.minus(triggers, trigger -> trigger.at() != time);
    }

    public boolean does(Trigger.Time time, Trigger.Does does) {
        return triggers.stream().anyMatch(trigger -> trigger.at() == time && trigger.does() == does);
    }

    @Override
    public void check() {
        Require.line("An effect's name", name, MAX_NAME);
        Require.between("The number of an effect's parts", modifiers.size() + triggers.size(), 0, 16);
        modifiers.forEach(Modifier::check);
        Require.between("An aura's size in feet", requireNonNullElse(auraFeet, 1), 1, MAX_AURA_FEET);
        triggers.forEach(Trigger::check);
    }
}
