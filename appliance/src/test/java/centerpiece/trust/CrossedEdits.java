package centerpiece.trust;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Revisable;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Two people look at the same values, and each changes another one. However late the second's command comes, both changes
 * must stand. It is tried for any command that a night gets through, so a new one that carries a whole form fails here.
 */
final class CrossedEdits {
    /** Their fields are parts of one thing, such as a network and its password, or say which thing is meant. */
    private static final Set<String> ONE_THING = Set.of(
            "add-counter",
            "ban-card",
            "hold-die",
            "join-network",
            "learn-spell",
            "line-up-ring",
            "lock-heroes",
            "set-condition",
            "take-form");

    private CrossedEdits() {}

    static void check(Party party, RandomMessages messages, RandomGenerator chance, Actor actor, ObjectNode sent) {
        String action = sent.path("action").asString();
        Class<?> type = party.type(action);
        ObjectNode seen = sent.deepCopy().without(List.of("ref", "only"));
        WhatIf start = WhatIf.of(party.table, party.table.world(), type)
                .after(actor, seen)
                .orElse(null);
        // A command that does something again when it is sent again carries an act, and not values.
        if (ONE_THING.contains(action)
                || start == null
                || start.after(actor, seen)
                        .filter(again -> again.since(start).isEmpty())
                        .isEmpty()) {
            return;
        }
        for (int tries = 0; tries < 4; tries++) {
            ObjectNode other = messages.message(action, type);
            List<List<String>> places = new ArrayList<>();
            addPlaces(List.of(), seen, other, places);
            if (places.size() >= 2) {
                List<String> first = places.remove(chance.nextInt(places.size()));
                ObjectNode second = edit(type, seen, other, RandomMessages.pick(chance, places));
                // One that leaves the first's field out can change it only by a rule, as a new maximum does hit points.
                if (second.has(first.getFirst())) {
                    bothStand(start, actor, edit(type, seen, other, first), second);
                }
            }
        }
    }

    private static void bothStand(WhatIf start, Actor actor, ObjectNode first, ObjectNode second) {
        WhatIf one = start.after(actor, first).orElse(start);
        Map<String, WhatIf.Difference> firsts = one.since(start);
        Map<String, WhatIf.Difference> seconds =
                start.after(actor, second).orElse(start).since(start);
        WhatIf both = one.after(actor, second).orElse(null);
        if (both != null && !seconds.isEmpty() && Collections.disjoint(things(firsts), things(seconds))) {
            assertThat(both.since(start).keySet())
                    .as("%s, then %s", first, second)
                    .containsAll(firsts.keySet());
        }
    }

    /** A point is one value, so two moves of a token are edits of the same thing. */
    private static List<String> things(Map<String, WhatIf.Difference> changed) {
        return changed.keySet().stream()
                .map(path -> path.replaceFirst("\\.at\\.[xy]$", ".at"))
                .toList();
    }

    /** The fields in which two messages differ, down through records and lists of numbers or points. */
    private static void addPlaces(List<String> path, JsonNode one, JsonNode other, List<List<String>> places) {
        if (one.isObject() && other.isObject() && (path.isEmpty() || !one.has("x"))) {
            one.forEachEntry((name, value) -> addPlaces(Copies.plus(path, name), value, other.path(name), places));
        } else if (one.isArray() && one.path(0).isNumber()) {
            IntStream.range(0, one.size())
                    .forEach(i -> addPlaces(Copies.plus(path, "" + i), one.get(i), other.path(i), places));
        } else if (!other.isMissingNode()
                && !one.equals(other)
                && !path.getLast().equals("to")) {
            // From and to are one shape.
            places.add(path);
        }
    }

    /** With that one value changed, and said in whichever way the command offers to leave the rest alone. */
    private static ObjectNode edit(Class<?> type, ObjectNode seen, ObjectNode other, List<String> place) {
        ObjectNode message = seen.deepCopy();
        JsonNode value = other.at("/" + String.join("/", place));
        switch (place.size() == 1 ? message : message.at("/" + String.join("/", Copies.allButLast(place)))) {
            case ArrayNode list -> list.set(Integer.parseInt(place.getLast()), value);
            case JsonNode record -> ((ObjectNode) record).set(place.getLast(), value);
        }
        if (Revisable.class.isAssignableFrom(type)) {
            return message.set("was", seen);
        }
        for (RecordComponent field : type.getRecordComponents()) {
            if (field.getName().equals("only")) {
                message.putArray("only").add(place.get(Math.min(1, place.size() - 1)));
            } else if (field.getAnnotatedType().isAnnotationPresent(Nullable.class)
                    && !field.getName().equals(place.getFirst())) {
                message.remove(field.getName());
            }
        }
        return message;
    }
}
