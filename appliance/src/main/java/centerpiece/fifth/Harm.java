package centerpiece.fifth;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Rolled damage of one type. */
public record Harm(int amount, @Nullable DamageType type) {
    /** How much of the rolled damage reaches a creature, before its defences. */
    public enum Share {
        NONE,
        HALF,
        FULL,
        DOUBLE
    }

    /** The share comes first, then resistance, then vulnerability, each type by itself and rounding down. */
    public static int taken(List<Harm> harms, Share share, Defences defences) {
        Map<Optional<DamageType>, Integer> byType = new HashMap<>();
        harms.forEach(harm -> byType.merge(Optional.ofNullable(harm.type), harm.amount, Integer::sum));
        int total = 0;
        for (var entry : byType.entrySet()) {
            Optional<DamageType> type = entry.getKey();
            int amount = switch (share) {
                case NONE -> 0;
                case HALF -> entry.getValue() / 2;
                case FULL -> entry.getValue();
                case DOUBLE -> entry.getValue() * 2;
            };
            amount /= type.filter(defences.resistances()::contains).isPresent() ? 2 : 1;
            amount *= type.filter(defences.vulnerabilities()::contains).isPresent() ? 2 : 1;
            total += type.filter(defences.immunities()::contains).isPresent() ? 0 : amount;
        }
        return total;
    }

    public static int concentrationDc(int damage) {
        return Math.clamp(damage / 2, 10, 30);
    }
}
