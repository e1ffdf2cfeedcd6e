package centerpiece.trust;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Identity;
import centerpiece.table.World;
import centerpiece.tabletop.action.CreatureStatus;
import centerpiece.tabletop.action.Result;
import centerpiece.tabletop.roll.LoggedRoll;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.testing.TestScreen;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.node.ObjectNode;

/** A result, each of its targets and an unread whisper stay until the DM deals with that very thing. */
final class WaitingThings {
    private WaitingThings() {}

    static void check(World before, World after, ObjectNode message) {
        if (message.path("action").asString().matches("undo|redo|open-campaign")) {
            return;
        }
        Campaign now = after.state(Tabletop.class).campaign();
        Set<List<String>> gone = waiting(before.state(Tabletop.class).campaign());
        gone.removeAll(waiting(now));
        String settled = switch (message.path("action").asString()) {
            case "apply-result", "dismiss-result", "answer-roll" ->
                message.path("result").asString("");
            case "read-whisper" -> message.path("log").asString("");
            default -> "";
        };
        Result applied =
                before.state(Tabletop.class).campaign().all(Result.KIND).get(settled);
        if (applied != null && applied.purpose() == Result.Purpose.COUNTER) {
            gone.removeIf(thing -> before.state(Tabletop.class)
                    .campaign()
                    .all(Result.KIND)
                    .values()
                    .anyMatch(cast ->
                            cast.id().equals(thing.getFirst()) && cast.name().equals(applied.active())));
        }
        // A save to keep concentrating goes with the spell.
        Campaign was = before.state(Tabletop.class).campaign();
        gone.removeIf(thing -> was.all(Result.KIND).has(thing.getFirst())
                && was.require(Result.KIND, thing.getFirst()).purpose() == Result.Purpose.KEEP_CONCENTRATING
                && !Identity.same(
                        CreatureStatus.of(
                                        was,
                                        was.require(Result.KIND, thing.getFirst())
                                                .by())
                                .concentration(),
                        CreatureStatus.of(
                                        now,
                                        was.require(Result.KIND, thing.getFirst())
                                                .by())
                                .concentration()));
        assertThat(gone)
                .as("what %s made disappear", message)
                .allMatch(thing -> thing.getFirst().equals(settled)
                        || (thing.size() == 2 && now.findPiece(thing.getLast()) == null));
    }

    /** Whichever scene the DM has open. */
    static void areShown(World world, TestScreen dm) {
        assertThat(waiting(world.state(Tabletop.class).campaign()))
                .allMatch(thing -> dm.view.containsKey("result/" + thing.getFirst())
                        || dm.view.containsKey("log/" + thing.getFirst()));
    }

    private static Set<List<String>> waiting(Campaign campaign) {
        Set<List<String>> things = new HashSet<>();
        campaign.all(Result.KIND).forEach((id, result) -> {
            // A chance to react passes, which the log says.
            if (result.purpose() == Result.Purpose.OPENING) {
                return;
            }
            things.add(List.of(id));
            result.targets().forEach(target -> things.add(List.of(id, target.token())));
        });
        campaign.all(LoggedRoll.KIND)
                .values()
                .filter(LoggedRoll::waits)
                .forEach(line -> things.add(List.of(line.id())));
        return things;
    }
}
