package centerpiece.table;

import centerpiece.game.Checked;
import centerpiece.game.Fields;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs the check of every {@link Checked} value in a command, innermost first. */
final class CommandChecks {
    /** The components that can hold one, so that a move's waypoints are not walked. */
    private static final ClassValue<List<RecordComponent>> WORTH_A_LOOK = new ClassValue<>() {
        @Override
        protected List<RecordComponent> computeValue(Class<?> type) {
            return type.isRecord()
                    ? Arrays.stream(type.getRecordComponents())
                            .filter(field -> canHoldOne(field.getGenericType(), new HashSet<>()))
                            .toList()
                    : List.of();
        }
    };

    private CommandChecks() {}

    static void run(@Nullable Object value) {
        if (value instanceof List<?> list) {
            list.forEach(CommandChecks::run);
        } else if (value instanceof Map<?, ?> map) {
            map.values().forEach(CommandChecks::run);
        } else if (value != null) {
            WORTH_A_LOOK.get(value.getClass()).forEach(field -> run(Fields.read(field, value)));
            if (value instanceof Checked checked) {
                checked.check();
            }
        }
    }

    /** A record may hold more of its own type, so each is looked into once. */
    private static boolean canHoldOne(Type type, Set<Class<?>> seen) {
        if (type instanceof ParameterizedType generic) {
            return Arrays.stream(generic.getActualTypeArguments()).anyMatch(item -> canHoldOne(item, seen));
        }
        return type instanceof Class<?> plain
                && (Checked.class.isAssignableFrom(plain)
                        || (plain.isRecord()
                                && seen.add(plain)
                                && Arrays.stream(plain.getRecordComponents())
                                        .anyMatch(field -> canHoldOne(field.getGenericType(), seen))));
    }
}
