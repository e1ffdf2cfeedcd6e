package centerpiece.formats;

import centerpiece.game.Refusal;
import centerpiece.game.Require;
import java.util.List;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** JSON as people type it, or copy it out of a script. */
public final class TypedJson {
    private static final Pattern DECLARATION =
            Pattern.compile("\\A\\s*+((export )?(const|let|var) \\w+ ?=|export default|module\\.exports ?=)");
    private static final Pattern START = Pattern.compile("\\s*+(\\[\\s*([{\\[\\]\"'/\\d]|$)|\\{|//|/\\*)");
    /** Entries copied without the brackets round them all. */
    private static final Pattern LOOSE_ENTRIES = Pattern.compile("\\s*+[\\[{][^\\[\\]{}]*+[\\]}]\\s*+,");

    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private TypedJson() {}

    public static boolean isOne(String text) {
        return START.matcher(DECLARATION.matcher(text).replaceFirst("")).lookingAt();
    }

    public static JsonNode read(String text) {
        String json = DECLARATION.matcher(text).replaceFirst("").stripTrailing().replaceFirst(";\\z", "");
        try {
            return MAPPER.readTree(LOOSE_ENTRIES.matcher(json).lookingAt() ? "[" + json + "\n]" : json);
        } catch (StreamConstraintsException e) {
            throw Refusal.tooLarge("The JSON is nested too deeply, or holds a value that is too long.");
        } catch (JacksonException e) {
            String cause =
                    Require.tidy(e.getOriginalMessage()).replaceFirst(" \\((start marker|for \\w+ starting).*", "");
            throw e.getLocation() == null
                    ? Refusal.invalid("The JSON is broken: {0}.", cause)
                    : Refusal.invalid(
                            "The JSON is broken at line {0}: {1}.",
                            e.getLocation().getLineNr(), cause);
        }
    }

    /** The value under the first of these keys that the object has. Case and punctuation don't count. */
    static JsonNode field(JsonNode object, List<String> keys) {
        return keys.stream()
                .flatMap(key -> object.propertyNames().stream()
                        .filter(name -> Row.plain(name).equals(key)))
                .findFirst()
                .map(object::path)
                .orElse(MAPPER.missingNode());
    }
}
