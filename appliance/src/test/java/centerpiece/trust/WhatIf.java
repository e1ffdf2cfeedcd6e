package centerpiece.trust;

import centerpiece.game.Actor;
import centerpiece.game.Command;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Revision;
import centerpiece.table.World;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Change;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.storage.RowKey;
import centerpiece.testing.TestTable;
import centerpiece.web.Json;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One game's state as it would be after some messages. Rules are pure, so the table that it came from is not touched. */
record WhatIf(TestTable table, World.Slot<?, ?> slot, String result) {
    /** One value in a row, before and after. */
    record Difference(JsonNode before, JsonNode after) {}

    static WhatIf of(TestTable table, World world, Class<?> command) {
        return new WhatIf(
                table,
                world.slots().values().stream()
                        .filter(one -> one.game().commands().isAssignableFrom(command))
                        .findFirst()
                        .orElseThrow(),
                null);
    }

    /** Empty if it is refused. */
    Optional<WhatIf> after(Actor actor, ObjectNode message) {
        try {
            return Optional.of(after(
                    slot, actor, table.actions().read(message.path("action").asString(), message)));
        } catch (Refusal refused) {
            return Optional.empty();
        }
    }

    private <S, C extends Command> WhatIf after(World.Slot<S, C> from, Actor actor, Command command) {
        var moment = new Moment(
                table.now(),
                new SplittableRandom(command.toString().hashCode()),
                table.world().attendance(),
                table.store::read);
        Class<C> type = from.game().commands();
        Outcome<S> outcome = command instanceof Revision revision
                ? from.game()
                        .revise(from.state(), actor, type.cast(revision.was()), type.cast(revision.wanted()), moment)
                : from.game().decide(from.state(), actor, type.cast(command), moment);
        return new WhatIf(table, new World.Slot<>(from.game(), outcome.state()), outcome.result());
    }

    /** Every stored value that differs, by its row's key and its path in the row. */
    Map<String, Difference> since(WhatIf earlier) {
        Map<String, Record> before = rows(earlier.slot);
        Map<String, Record> after = rows(slot);
        if (earlier.slot.state() instanceof Tabletop one && slot.state() instanceof Tabletop other) {
            Change.between(one.campaign(), other.campaign())
                    .forEach(change -> addRows(change, one.campaign(), other.campaign(), before, after));
        }
        Map<String, JsonNode> old = new HashMap<>();
        Map<String, JsonNode> now = new HashMap<>();
        Stream.concat(before.keySet().stream(), after.keySet().stream())
                .filter(key -> !Objects.equals(before.get(key), after.get(key)))
                .forEach(key -> {
                    flatten(key, Json.MAPPER.valueToTree(before.get(key)), old);
                    flatten(key, Json.MAPPER.valueToTree(after.get(key)), now);
                });
        Map<String, Difference> differences = new TreeMap<>();
        Stream.concat(old.keySet().stream(), now.keySet().stream())
                .filter(path -> !Objects.equals(old.get(path), now.get(path)))
                .forEach(path -> differences.put(path, new Difference(old.get(path), now.get(path))));
        return differences;
    }

    private static <S> Map<String, Record> rows(World.Slot<S, ?> slot) {
        Map<String, Record> rows = new HashMap<>();
        slot.game().save(slot.state(), (key, row) -> rows.put("box:" + key, row));
        return rows;
    }

    private static <V extends Record> void addRows(
            Change<V> change, Campaign one, Campaign other, Map<String, Record> before, Map<String, Record> after) {
        for (String id : change.ids()) {
            String key = new RowKey(change.scene(), id).in(change.kind());
            before.put(
                    key,
                    change.before().has(id)
                            ? change.before().get(id)
                            : change.kind().blank(one, id));
            after.put(
                    key,
                    change.after().has(id)
                            ? change.after().get(id)
                            : change.kind().blank(other, id));
        }
    }

    /** An entry of a list goes by its name if it has one, so that adding another does not count as changing it. */
    private static void flatten(String path, JsonNode node, Map<String, JsonNode> values) {
        if (node.isObject()) {
            node.forEachEntry((name, value) -> flatten(path + "." + name, value, values));
        } else if (node.isArray()) {
            for (int i = 0; i < node.size(); i++) {
                JsonNode entry = node.get(i);
                JsonNode name = Stream.of(
                                entry,
                                entry.has("marks") ? entry.path("id") : entry.path("name"),
                                entry.path("token"),
                                entry.path("figure"))
                        .filter(JsonNode::isString)
                        .findFirst()
                        .orElse(null);
                flatten(path + "[" + (name == null ? i : name) + "]", entry, values);
            }
        } else if (!node.isNull()) {
            values.put(path, node);
        }
    }
}
