package centerpiece.trust;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Role;
import centerpiece.table.World;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.testing.TestScreen;
import centerpiece.web.Json;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** What Undo and Redo would do to an edit that the DM has just made, with players acting before each of them. */
final class UndoAndRedo {
    /** These follow from what has been seen, logged and suffered meanwhile, whoever acted. Who may read a secret is never undone. */
    private static final String FOLLOWS =
            "box:.*|fog/.*|roll/.*|token/.*\\.(seen|number)|tally/.*\\.(concentration|deathSaves).*|(note-)?readers/.*|effects/.*\\.struck.*";

    /** What players have added to one of these goes with it, and comes back with it. */
    private static final String OWNER =
            "(character|token|result)/[^.]*\\.id|(scene|trap)/[^.]*\\.name|combat/.*\\.id|sheet/.*\\.attacks.*\\.name";

    private final Party party;
    private final RandomMessages messages;
    private final RandomGenerator chance;
    private final List<String> playersActions;

    UndoAndRedo(Party party, RandomGenerator chance) {
        this.party = party;
        this.chance = chance;
        messages = new RandomMessages(chance, List.of(party.dm));
        playersActions = party.actions("tabletop").stream()
                .filter(action -> party.senders(action).containsAll(party.phones) && !action.matches(".*-hero"))
                .toList();
    }

    void check(World before, World after) {
        WhatIf start = WhatIf.of(party.table, before, TabletopCommand.class);
        WhatIf edited = WhatIf.of(party.table, after, TabletopCommand.class);
        Map<String, WhatIf.Difference> act = edited.since(start);
        WhatIf played = playersAct(edited, act);
        WhatIf undone = reverse("undo", start, edited, played);
        assertThat(campaignOnly(send("redo", undone).since(played)))
                .as("Undo and then Redo")
                .isEmpty();
        reverse("redo", played, undone, playersAct(undone, act));
    }

    /** Takes back the step from one state to the next, after players have brought it to a third. */
    private WhatIf reverse(String action, WhatIf from, WhatIf to, WhatIf now) {
        WhatIf back = send(action, now);
        Map<String, WhatIf.Difference> act = to.since(from);
        Map<String, WhatIf.Difference> theirs = now.since(to);
        Map<String, WhatIf.Difference> taken = back.since(now);
        List<Map<String, WhatIf.Difference>> all = List.of(act, theirs, taken);
        if (taken.keySet().stream()
                .noneMatch(path -> path.matches(OWNER) && taken.get(path).after() == null)) {
            assertThat(theirs.keySet())
                    .as("%s keeps what players did: %s", action, all)
                    .filteredOn(path -> taken.containsKey(path) && !act.containsKey(path) && !path.matches(FOLLOWS))
                    .isEmpty();
        }
        if (!back.result().contains(":")) {
            boolean fell = theirs.keySet().stream()
                    .anyMatch(key -> key.endsWith(".stats.hp") && (isZero(theirs.get(key)) || isZero(taken.get(key))));
            assertThat(back.since(from).keySet())
                    .as("%s says that it took back all: %s", action, all)
                    .filteredOn(path -> act.containsKey(path) && !theirs.containsKey(path) && !path.matches(FOLLOWS))
                    // Whoever is down by then concentrates on nothing, and whoever has left the order has no turn.
                    .filteredOn(path -> !(fell && endsWhenDown(path, act)))
                    .filteredOn(path -> !path.matches("combat/.*\\.(turn|ended).*")
                            || theirs.keySet().stream().noneMatch(key -> key.contains(".combatants.")))
                    // A split that waited for another scene to come off the projector is in force once it has.
                    .filteredOn(path ->
                            !path.startsWith("paused-") || !taken.containsKey(path.substring("paused-".length())))
                    // A fight that is shared again is copied with what has happened in it since.
                    .filteredOn(path -> !path.startsWith("combat/")
                            || act.keySet().stream().noneMatch(key -> key.startsWith("shared-fight")))
                    .isEmpty();
        }
        return back;
    }

    private static boolean isZero(WhatIf.Difference hp) {
        return hp != null && hp.after() != null && hp.after().asInt() == 0;
    }

    /** An effect, its badge, and the save to keep concentrating on it. */
    private static boolean endsWhenDown(String path, Map<String, WhatIf.Difference> act) {
        String mark = path.replaceFirst(".*\\.conditions\\[", ".marks[");
        WhatIf.Difference purpose = act.get(path.replaceFirst("\\..*", ".purpose"));
        return path.startsWith("effects/")
                || String.valueOf(purpose).contains("KEEP_CONCENTRATING")
                || act.keySet().stream().anyMatch(key -> key.startsWith("effects/") && key.endsWith(mark));
    }

    /** Half of the time on a character that the DM's edit touched, which chance alone would seldom arrange. */
    private WhatIf playersAct(WhatIf start, Map<String, WhatIf.Difference> act) {
        WhatIf state = start;
        List<TestScreen> touched = party.phones.stream()
                .filter(phone -> act.keySet().toString().contains(hero(phone)))
                .toList();
        for (int tries = chance.nextInt(10); tries > 0; tries--) {
            TestScreen phone =
                    RandomMessages.pick(chance, touched.isEmpty() || chance.nextBoolean() ? party.phones : touched);
            messages.fixed.putAll(Map.of("hero", hero(phone), "token", hero(phone)));
            String action = RandomMessages.pick(chance, playersActions);
            if (phone.actor().role() == Role.PLAYER) {
                state = state.after(phone.actor(), messages.message(action, party.type(action)))
                        .orElse(state);
            }
        }
        return state;
    }

    private static String hero(TestScreen phone) {
        return phone.at("own-hero").path("id").asString("nobody");
    }

    private WhatIf send(String action, WhatIf state) {
        return state.after(party.dm.actor(), Json.MAPPER.createObjectNode().put("action", action))
                .orElseThrow(() -> new AssertionError(action + " was refused"));
    }

    private static Map<String, WhatIf.Difference> campaignOnly(Map<String, WhatIf.Difference> differences) {
        differences.keySet().removeIf(path -> path.startsWith("box:"));
        return differences;
    }
}
