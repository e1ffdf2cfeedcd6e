package centerpiece.web;

import centerpiece.game.Command;
import centerpiece.game.Game;
import centerpiece.game.Refusal;
import centerpiece.game.Revisable;
import centerpiece.game.Revision;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import tools.jackson.databind.node.ObjectNode;

/** Every command of every game, by the name that messages call it. */
public final class Actions {
    private final Map<String, Class<? extends Command>> byName = new TreeMap<>();

    public Actions(List<Game<?, ?>> games) {
        games.forEach(game -> game.sealedCommands().forEach(this::collect));
    }

    private void collect(Class<? extends Command> type) {
        if (type.isSealed()) {
            for (Class<?> permitted : type.getPermittedSubclasses()) {
                collect(permitted.asSubclass(Command.class));
            }
            return;
        }
        String name = Objects.requireNonNull(type.getAnnotation(JsonTypeName.class), type + " has no name")
                .value();
        Class<?> other = byName.put(name, type);
        if (other != null && other != type) {
            throw new IllegalStateException("Two commands are named " + name);
        }
    }

    public Map<String, Class<? extends Command>> all() {
        return Collections.unmodifiableMap(byName);
    }

    /** {@code was} in the message holds the fields as they were when the person began to change them. */
    public Command read(String action, ObjectNode message) {
        Class<? extends Command> type = byName.get(action);
        if (type == null) {
            throw new Refusal(Refusal.Reason.UNKNOWN, "There is no action \"{0}\".", Json.excerpt(action));
        }
        if (!Revisable.class.isAssignableFrom(type) || !(message.get("was") instanceof ObjectNode was)) {
            return Json.bind(message, type);
        }
        ObjectNode wanted = message.deepCopy().without("was");
        return new Revision(
                Json.bind(wanted.deepCopy().setAll(was).put("action", action), type), Json.bind(wanted, type));
    }
}
