package centerpiece.web;

import centerpiece.game.Refusal;
import centerpiece.game.Wording;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.lang.reflect.RecordComponent;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedMember;
import tools.jackson.databind.introspect.AnnotatedParameter;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** JSON on the wire. Reading is strict: a record gets every field that is not {@code @Nullable}, and no other. */
public final class Json {
    private static final int MAX_NESTING = 16;

    public static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_NESTING)
                            .maxNumberLength(40)
                            .build())
                    .build())
            .annotationIntrospector(new NullsFollowJSpecify())
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .build();

    private Json() {}

    public static ObjectNode object(String text) {
        try {
            if (MAPPER.readTree(text) instanceof ObjectNode object) {
                requireFinite(object);
                return object;
            }
        } catch (JacksonException e) {
            throw malformed("The message is not JSON, or is nested over {0} deep.", MAX_NESTING);
        }
        throw malformed("The message is not a JSON object.");
    }

    public static <T> T bind(JsonNode message, Class<T> type) {
        try {
            return MAPPER.treeToValue(message, type);
        } catch (JacksonException e) {
            String field = e.getPath().stream()
                    .map(step ->
                            step.getPropertyName() == null ? String.valueOf(step.getIndex()) : step.getPropertyName())
                    .collect(Collectors.joining("."));
            if (e instanceof UnrecognizedPropertyException) {
                throw malformed("The message has an unknown field \"{0}\".", excerpt(field));
            }
            throw malformed("The field \"{0}\" is missing or has the wrong type.", excerpt(field));
        }
    }

    static String excerpt(String text) {
        return text.length() <= 60 ? text : text.substring(0, 60) + "...";
    }

    static Refusal malformed(@Wording String id, Object... args) {
        return new Refusal(Refusal.Reason.MALFORMED, id, args);
    }

    /** 1e999 is good JSON, and would reach the rules as infinity. */
    private static void requireFinite(JsonNode node) {
        if (node.isDouble() && !Double.isFinite(node.doubleValue())) {
            throw malformed("The message holds a number that is too large.");
        }
        node.forEach(Json::requireFinite);
    }

    private static final class NullsFollowJSpecify extends JacksonAnnotationIntrospector {
        private static final long serialVersionUID = 1;

        @Override
        public JsonSetter.Value findSetterInfo(MapperConfig<?> config, Annotated member) {
            return JsonSetter.Value.construct(isRequired(member) ? Nulls.FAIL : Nulls.DEFAULT, Nulls.FAIL);
        }

        @Override
        public Boolean hasRequiredMarker(MapperConfig<?> config, AnnotatedMember member) {
            return isRequired(member);
        }

        private static boolean isRequired(Annotated member) {
            if (!(member instanceof AnnotatedMember owned)
                    || !owned.getDeclaringClass().isRecord()) {
                return false;
            }
            RecordComponent[] components = owned.getDeclaringClass().getRecordComponents();
            return IntStream.range(0, components.length)
                    .filter(i -> member instanceof AnnotatedParameter parameter
                            ? parameter.getIndex() == i
                            : components[i].getName().equals(member.getName()))
                    .anyMatch(i -> !components[i].getAnnotatedType().isAnnotationPresent(Nullable.class));
        }
    }
}
