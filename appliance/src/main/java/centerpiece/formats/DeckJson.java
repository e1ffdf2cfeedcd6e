package centerpiece.formats;

import centerpiece.formats.DeckFile.Card;
import centerpiece.game.Refusal;
import centerpiece.game.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Cards in JSON: pairs or objects, in a list or in several named lists. */
final class DeckJson {
    private final List<Card> cards = new ArrayList<>();

    private DeckJson() {}

    static List<Card> read(String text) {
        var deck = new DeckJson();
        deck.collect(TypedJson.read(text));
        return deck.cards;
    }

    private void collect(JsonNode node) {
        if (node.isArray() && !node.isEmpty() && node.valueStream().allMatch(JsonNode::isString)) {
            cards.addAll(DeckFile.fromSpreadsheet(
                    node.valueStream().map(JsonNode::stringValue).collect(Collectors.joining("\n")), Columns.GUESSED));
        } else if (node.isArray()) {
            node.forEach(this::entry);
        } else if (hasEnds(node)) {
            entry(node);
        } else if (node.valueStream().noneMatch(JsonNode::isContainer)) {
            node.properties().forEach(pair -> add(pair.getKey(), pair.getValue().asString("")));
        } else {
            groups(node);
        }
    }

    /** Beside its cards a file may hold a title or a list of tags, which are passed over. */
    private void groups(JsonNode object) {
        List<JsonNode> nested = object.valueStream()
                .filter(group -> hasEnds(group) || group.valueStream().anyMatch(JsonNode::isContainer))
                .toList();
        (nested.isEmpty() ? object.valueStream().filter(JsonNode::isArray).toList() : nested).forEach(this::collect);
    }

    private void entry(JsonNode entry) {
        if (hasEnds(entry)) {
            add(
                    TypedJson.field(entry, DeckFile.LEFT).asString(""),
                    TypedJson.field(entry, DeckFile.RIGHT).asString(""));
        } else if (entry.valueStream().anyMatch(JsonNode::isContainer)) {
            entry.valueStream()
                    .filter(JsonNode::isContainer)
                    .forEach(entry.isArray() || isPair(entry) ? this::entry : this::collect);
        } else {
            List<String> ends = (entry.isObject()
                            ? entry.propertyStream()
                                    .filter(field -> !Row.plain(field.getKey()).equals("id"))
                                    .map(Map.Entry::getValue)
                            : entry.valueStream())
                    .filter(end -> end.isString() || (entry.size() == 2 && end.isNumber()))
                    .map(JsonNode::asString)
                    .toList();
            if (ends.size() != 2) {
                throw Refusal.invalid("{0} needs two ends: [\"Quiet\", \"Loud\"], or \"left\" and \"right\".", where());
            }
            add(ends.getFirst(), ends.getLast());
        }
    }

    /** An object that holds its card's ends as a pair, such as {@code {"id": 1, "ends": ["Quiet", "Loud"]}}. */
    private static boolean isPair(JsonNode object) {
        return object.valueStream()
                .filter(JsonNode::isContainer)
                .allMatch(inner -> inner.size() == 2 && inner.valueStream().allMatch(JsonNode::isString));
    }

    private static boolean hasEnds(JsonNode node) {
        return TypedJson.field(node, DeckFile.LEFT).isValueNode()
                && TypedJson.field(node, DeckFile.RIGHT).isValueNode();
    }

    private void add(String left, String right) {
        cards.add(DeckFile.card(where(), left, right));
    }

    private Words where() {
        return Words.of("Card {0}", cards.size() + 1);
    }
}
