package centerpiece.table;

import centerpiece.game.Checked;
import centerpiece.game.Fields;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs the check of every {@link Checked} value in a command, innermost first. */
final class CommandChecks {
    /** The components that can hold one, so that a move's waypoints are not walked. */
    private static final ClassValue<List<RecordComponent>> WORTH_A_LOOK = new ClassValue<>() {
        @Override
        protected List<RecordComponent> computeValue(Class<?> type) {
            return type.isRecord()
                    ? Arrays.stream(type.getRecordComponents())
                            .filter(field -> canHoldOne(field.getGenericType()))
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

    private static boolean canHoldOne(Type type) {
        return type instanceof ParameterizedType generic
                ? Arrays.stream(generic.getActualTypeArguments()).anyMatch(CommandChecks::canHoldOne)
                : type instanceof Class<?> plain
                        && (Checked.class.isAssignableFrom(plain)
                                || !WORTH_A_LOOK.get(plain).isEmpty());
    }
}
