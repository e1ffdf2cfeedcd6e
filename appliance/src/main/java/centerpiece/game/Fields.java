package centerpiece.game;

import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lets a screen change some fields of a record without undoing what another has just done to the rest. */
public final class Fields {
    private Fields() {}

    /** Takes the fields named in {@code only} from {@code wanted}, or with null all of them. */
    public static <R extends Record> R changed(R current, R wanted, @Nullable List<String> only) {
        if (only == null) {
            return wanted;
        }
        if (!Arrays.stream(current.getClass().getRecordComponents())
                .map(RecordComponent::getName)
                .toList()
                .containsAll(only)) {
            throw Refusal.missing("field");
        }
        return rebuilt(current, field -> read(field, only.contains(field.getName()) ? wanted : current));
    }

    /** A record of the same type, with each component from the function. */
    @SuppressWarnings("unchecked") // The constructor is that of the record's own class.
    public static <R> R rebuilt(R like, Function<RecordComponent, @Nullable Object> values) {
        RecordComponent[] fields = like.getClass().getRecordComponents();
        try {
            return (R) like.getClass()
                    .getConstructor(
                            Arrays.stream(fields).map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(Arrays.stream(fields).map(values).toArray());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(like.getClass() + " is not a public record", e);
        }
    }

    public static @Nullable Object read(RecordComponent field, Object record) {
        try {
            return field.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(record.getClass() + " is not a public record", e);
        }
    }
}
