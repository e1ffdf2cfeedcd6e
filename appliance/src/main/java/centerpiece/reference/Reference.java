package centerpiece.reference;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import centerpiece.fifth.Spell;
import centerpiece.fifth.StatBlock;
import centerpiece.game.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** The way in to the reference. Each part is read from the jar when it is first asked for. */
public final class Reference {
    private Reference() {}

    private static final class Spells {
        static final Map<String, Spell> BY_ID = read();

        private static Map<String, Spell> read() {
            Map<String, Spell> spells = new LinkedHashMap<>();
            List.of(JsonMapper.shared().readValue(seed("reference/spells.json"), Spell[].class))
                    .forEach(spell -> spells.put(spell.id(), spell));
            return Collections.unmodifiableMap(spells);
        }
    }

    /** By id, in the order of their names. */
    public static Map<String, Spell> spells() {
        return Spells.BY_ID;
    }

    public static Spell spell(String id) {
        Spell spell = spells().get(id);
        if (spell == null) {
            throw Refusal.missing("spell");
        }
        return spell;
    }

    public static StatBlock creature(String id) {
        return Bestiary.monster(id).block();
    }

    /** The conditions and the rules most looked up, as JSON. Only screens read them. */
    public static String rules() {
        return seed("reference/rules.json");
    }

    static String seed(String name) {
        try (InputStream in = requireNonNull(Reference.class.getResourceAsStream("/seeds/" + name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
