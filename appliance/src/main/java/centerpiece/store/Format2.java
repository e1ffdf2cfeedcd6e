package centerpiece.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import centerpiece.tabletop.state.ClassId;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Weapon;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Format 1 kept every campaign under the tabletop's name, a whole creature in each token, and walls many to a row. This
 * works on the JSON, so that it does not change when the records do.
 */
final class Format2 {
    private static final String GAME = "tabletop";
    private static final String FIRST = "first";
    private static final Set<String> OF_THE_BOX = Set.of("bookcase", "table", "last-phones", "mat", "mixer");
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private final SqliteStore store;
    private final Map<String, JsonNode> box = new HashMap<>();
    private final Map<String, Integer> sceneCounts = new HashMap<>();

    /** By campaign and content. Saved monsters come before tokens in key order, so their tokens find them. */
    private final Map<String, String> monsterIds = new HashMap<>();

    Format2(SqliteStore store) {
        this.store = store;
    }

    void upgrade() throws SQLException {
        store.eachRow(GAME, (key, json) -> {
            if (OF_THE_BOX.contains(key)) {
                box.put(key, JsonRows.JSON.readTree(json));
            }
        });
        store.run("UPDATE entity SET owner = 'format 1' WHERE owner = '" + GAME + "' AND key NOT IN ('mat', 'mixer')");
        store.eachRow("format 1", (key, json) -> {
            String[] parts = key.split("/", 3);
            if (parts.length == 3 && parts[0].equals("campaigns")) {
                convert(parts[1], parts[2], json);
            } else if (!OF_THE_BOX.contains(key)) {
                convert(FIRST, key, json);
            }
        });
        store.run("DELETE FROM entity WHERE owner = 'format 1'");
        if (!sceneCounts.isEmpty()) {
            convertBox();
        }
    }

    private void convertBox() {
        JsonNode list = box.getOrDefault(
                "bookcase", NODES.objectNode().set("names", NODES.objectNode().put(FIRST, "My campaign")));
        JsonNode table = box.getOrDefault("table", NODES.missingNode());
        String open = list.path("open").stringValue(FIRST);
        list.path("names")
                .forEachEntry((id, name) -> store.put(
                        GAME,
                        "campaign/" + id,
                        NODES.objectNode()
                                .put("scenes", sceneCounts.getOrDefault(id, 0))
                                .set("name", name)
                                .toString()));
        store.put(
                GAME,
                "controls",
                NODES.objectNode()
                        .put("campaign", open)
                        .put("desk", table.path("desk").stringValue(null))
                        .put("blackout", table.path("blackout").booleanValue(false))
                        .put("panelFrozen", table.path("panelFrozen").booleanValue(false))
                        .toString());
        if (table.has("claims")) {
            store.put(
                    GAME,
                    "claims",
                    NODES.objectNode().set("claims", table.get("claims")).toString());
        }
        table.path("holders")
                .forEachEntry((seat, hero) ->
                        put(open, "player/" + seat, NODES.objectNode().set("hero", hero)));
    }

    private void convert(String campaign, String key, String json) {
        String kind = key.replaceFirst("/.*", "");
        String rest = key.substring(Math.min(key.length(), kind.length() + 1));
        sceneCounts.merge(campaign, kind.equals("scene") ? 1 : 0, Integer::sum);
        var row = (ObjectNode) JsonRows.JSON.readTree(json);
        switch (kind) {
            case "campaign" -> {
                deliveries(campaign, row.remove("deliveries"));
                put(campaign, key, row);
            }
            case "scene" -> {
                put(campaign, key, row.required("setting"));
                put(campaign, "grid/" + rest, row.required("grid"));
            }
            case "walls" ->
                row.required("walls")
                        .forEachEntry((id, wall) -> put(campaign, "wall/" + rest.replaceFirst("/.*", "/") + id, wall));
            case "staging" -> {
                if (row.hasNonNull("ambience")) {
                    put(campaign, "ambience/" + rest, NODES.objectNode().set("sound", row.get("ambience")));
                }
                if (row.hasNonNull("anchor")) {
                    put(campaign, "anchor/" + rest, row.get("anchor"));
                }
            }
            case "hero" -> {
                String cls = row.required("cls").stringValue();
                ObjectNode creature = row.withObjectProperty("creature")
                        .put("weapon", ClassId.weaponOf(cls).name());
                giveIds(creature.required("conditions"));
                put(campaign, "character/" + rest, row.put("classId", nameOf(ClassId.in(cls))));
            }
            case "monster" -> {
                monsterIds.put(campaign + monster(row), rest);
                put(campaign, key, monster(row).put("saved", true));
            }
            case "token" -> put(campaign, key, token(campaign, row));
            case "combat" -> {
                if (!row.required("combatants").isEmpty()) {
                    put(campaign, key, combat(row));
                }
            }
            default -> put(campaign, key, row);
        }
    }

    /** The phone that last played a character could read all that was sent to it, and still can. */
    private void deliveries(String campaign, JsonNode deliveries) {
        int order = 0;
        for (JsonNode delivery : deliveries) {
            String hero = delivery.path("hero").stringValue(null);
            String id = delivery.required("handout").stringValue() + (hero == null ? "" : "-" + hero);
            put(campaign, "delivery/" + id, ((ObjectNode) delivery).put("order", ++order));
            JsonNode phone = box.getOrDefault("last-phones", NODES.missingNode())
                    .path("byHero")
                    .path(String.valueOf(hero));
            if (phone.isString()) {
                put(
                        campaign,
                        "readers/" + id,
                        NODES.objectNode().set("phones", NODES.arrayNode().add(phone)));
            }
        }
    }

    private ObjectNode token(String campaign, ObjectNode token) {
        var creature = (ObjectNode) token.remove("creature");
        if (creature.required("look").required("kind").stringValue().equals("PLAYER")) {
            return token;
        }
        ObjectNode monster = monster(creature);
        String id = monsterIds.computeIfAbsent(campaign + monster, content -> {
            String made = HexFormat.of().formatHex(Sha256.start().digest(content.getBytes(UTF_8)), 0, 8);
            put(campaign, "monster/" + made, monster.put("saved", false));
            return made;
        });
        giveIds(creature.required("conditions"));
        JsonNode hp = creature.required("stats").required("hp");
        return token.set(
                "own",
                creature.remove(List.of("look", "stats")).put("monster", id).set("hp", hp));
    }

    private static ObjectNode monster(ObjectNode creature) {
        ObjectNode stats = creature.withObjectProperty("stats").deepCopy();
        JsonNode look = creature.required("look");
        return NODES.objectNode()
                .set("look", look)
                .set("stats", stats.set("hp", stats.required("maxHp")))
                .put(
                        "weapon",
                        Weapon.suggestedBy(look.required("name").stringValue()).name());
    }

    /** Turns were not remembered: those above the active combatant had had theirs, and everyone had one the round before. */
    private static ObjectNode combat(ObjectNode old) {
        ObjectNode combat = NODES.objectNode().set("turn", old.required("turn"));
        int round = old.path("turn").path("round").intValue();
        String active = old.path("turn").path("active").stringValue(null);
        double above = Double.POSITIVE_INFINITY;
        ObjectNode byId = combat.putObject("combatants");
        for (JsonNode one : old.required("combatants")) {
            // The fraction that breaks ties is now under a hundredth, since a score may have one of its own.
            double rank = one.required("rank").doubleValue();
            above = Math.min(Math.floor(rank) + (rank - Math.floor(rank)) / 100, Math.nextDown(above));
            byId.set(one.required("id").stringValue(), ((ObjectNode) one).put("rank", above));
        }
        ArrayNode ended = combat.putArray("ended");
        for (int past : active == null ? List.<Integer>of() : round > 1 ? List.of(round - 1, round) : List.of(round)) {
            for (String id : byId.propertyNames()) {
                if (past == round && id.equals(active)) {
                    return combat;
                }
                ended.addObject()
                        .set("turn", NODES.objectNode().put("round", past).put("active", id))
                        .putArray("spent");
            }
        }
        return combat;
    }

    private static void giveIds(JsonNode conditions) {
        conditions.forEach(condition -> ((ObjectNode) condition)
                .put(
                        "id",
                        nameOf(Condition.typed(condition.required("name").stringValue(), null)
                                .id())));
    }

    private static @Nullable String nameOf(@Nullable Enum<?> value) {
        return value == null ? null : value.name();
    }

    private void put(String campaign, String key, JsonNode row) {
        store.put("campaign/" + campaign, key, row.toString());
    }
}
