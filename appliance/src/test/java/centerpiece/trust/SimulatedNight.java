package centerpiece.trust;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.cli.GameSetup;
import centerpiece.cli.Games;
import centerpiece.game.Copies;
import centerpiece.game.Identity;
import centerpiece.game.Preview;
import centerpiece.game.Refusal;
import centerpiece.pov.PovCard;
import centerpiece.pov.PovCommand;
import centerpiece.pov.PovMode;
import centerpiece.table.World;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.tabletop.feature.Undoable;
import centerpiece.tabletop.history.History;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.travel.TravelCommand;
import centerpiece.testing.TestScreen;
import centerpiece.testing.TestTable;
import centerpiece.web.Json;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One seeded night of every game, played at random over bad links, a slow disk and a loose plug. */
final class SimulatedNight {
    private static final int STEPS = 200;
    private static final int TRIES = 12;
    /** Commands that nearly always work, and would keep a game from getting anywhere. */
    private static final Pattern SETBACK = Pattern.compile("(end|skip|remove|clear|ban|import)-.*|undo");

    private final RandomGenerator chance;
    private final Party party;
    private final TestTable table;
    private final RandomMessages messages;
    private final Set<String> accepted;

    /** For what is only imagined, so that it does not change the night that a seed plays. */
    private final RandomGenerator imagination;

    private final UndoAndRedo undoAndRedo;
    /** The messages that changed something, as "screen ref", before and after their commit. */
    private final Set<String> unsaved = new HashSet<>();

    private final Set<String> saved = new HashSet<>();
    private List<String> actions = List.of();

    /** Commands that no night has yet got through, which are then tried at every step. */
    List<String> overdue = List.of();

    /** Whether it is all one fight, with real spells and creatures. */
    boolean fight;

    /** Adds to {@code accepted} each action that the rules took. */
    SimulatedNight(long seed, double hostility, Set<String> accepted) {
        this.accepted = accepted;
        chance = new SplittableRandom(seed);
        party = new Party(new SplittableRandom(~seed));
        table = party.table;
        imagination = new SplittableRandom(seed * 31);
        undoAndRedo = new UndoAndRedo(party, imagination);
        table.perform(new PovCommand.ImportDeck("Ours", List.of(new PovCard("Hot", "Cold"), new PovCard("Up", "Down"))))
                .orThrow();
        // Half of the nights have teams, without which POV has no call.
        if (seed % 2 == 0) {
            party.dm.ok(new LobbyCommand.SwitchGame("pov"));
            party.dm.ok(new LobbyCommand.AddSeat("Dee"));
            party.dm.ok(new PovCommand.SetPovMode(PovMode.TEAMS));
            if (seed % 4 == 0) {
                party.dm.ok(new PovCommand.StartPov(false));
            }
        }
        table.commitAtOnce = false;
        messages = new RandomMessages(chance, List.of(party.dm, party.panel));
        messages.hostility = hostility;
        party.screens.forEach(screen -> screen.aroundSend = (ref, deliver) -> applyOnce(screen, ref, deliver));
    }

    /** Returns the rows that the night left. */
    Map<String, String> play() {
        for (int step = 0; step < STEPS; step++) {
            if (step % 50 == 0) {
                DeclaredReads.check(table.world(), party.screens);
                if (fight) {
                    party.dm.send(new LobbyCommand.SwitchGame("tabletop"));
                } else {
                    changeGame();
                }
            }
            List<String> due = Copies.minus(overdue, accepted::contains);
            if (!due.isEmpty()) {
                act(due, false);
            }
            if (chance.nextInt(fight ? 150 : 30) == 0) {
                splitTheParty();
            }
            if (fight) {
                fightOn();
            } else {
                act(chance.nextInt(25) == 0 ? party.actions("table") : actions, true);
            }
            table.advance(chance.nextInt(10) == 0 ? chance.nextInt(8000) : chance.nextInt(200));
            misfortune();
            party.screens.stream().filter(TestScreen::isKeepingUp).forEach(TestScreen::showsAFullRedraw);
        }
        party.screens.forEach(this::mend);
        commit();
        party.screens.forEach(this::isUpToDate);
        if (party.dm.actor().isDm()) {
            WaitingThings.areShown(table.world(), party.dm);
        }
        pullThePlug();
        commit();
        Map<String, String> rows = table.store.everything();
        pullThePlug();
        commit();
        assertThat(table.store.everything())
                .as("the rows after reading and saving them")
                .isEqualTo(rows);
        party.screens.forEach(this::isUpToDate);
        return rows;
    }

    private void fightOn() {
        RandomFighter.Step step = new RandomFighter(chance, party).next();
        ObjectNode message = Json.MAPPER.valueToTree(step.command());
        World before = table.world();
        step.sender().send(message);
        if (!Identity.same(before.slots(), table.world().slots())) {
            accepted.add(message.path("action").asString());
            nothingIsLost(before, step.sender(), message);
        }
    }

    private void splitTheParty() {
        Campaign campaign = table.world().state(Tabletop.class).campaign();
        if (campaign.live() != null && campaign.heroes().size() > 0) {
            String hero = RandomMessages.pick(chance, campaign.roster()).id();
            party.dm.send(new TravelCommand.SendTokens(
                    campaign.sceneOf(hero),
                    List.of(hero),
                    RandomMessages.pick(chance, campaign.scenes().ids().sorted().toList()),
                    null,
                    false));
        }
    }

    private void changeGame() {
        List<String> due = Copies.minus(overdue, accepted::contains);
        // A game is played for longer the more commands it has, and alone while one of them is overdue.
        GameSetup setup = RandomMessages.pick(
                chance,
                Games.ALL.stream()
                        .filter(one -> due.isEmpty()
                                || !Collections.disjoint(
                                        due, party.actions(one.game().name())))
                        .flatMap(one ->
                                Collections.nCopies(
                                        1 + party.actions(one.game().name()).size() / 50, one)
                                        .stream())
                        .toList());
        actions = party.actions(setup.game().name());
        party.dm.send(
                new LobbyCommand.SwitchGame(setup.switchable() ? setup.game().name() : null));
    }

    private void act(List<String> choices, boolean fewSetbacks) {
        for (int tries = 0; tries < TRIES; tries++) {
            String action = RandomMessages.pick(chance, choices);
            if (fewSetbacks && SETBACK.matcher(action).matches() && chance.nextInt(8) > 0) {
                continue;
            }
            TestScreen sender = RandomMessages.pick(chance, party.senders(action));
            World before = table.world();
            int cues = party.dm.cues.size() + party.panel.cues.size();
            ObjectNode message = messages.message(action, party.type(action));
            if (Preview.class.isAssignableFrom(party.type(action))) {
                sender.sendText(message.toString());
            } else {
                sender.send(message);
            }
            if (!Identity.same(before.slots(), table.world().slots())
                    || party.dm.cues.size() + party.panel.cues.size() > cues) {
                accepted.add(action);
                nothingIsLost(before, sender, message);
                changeOfMind(sender, message);
                return;
            }
        }
    }

    private void nothingIsLost(World before, TestScreen sender, ObjectNode message) {
        SkippedSettling.check(before, table.world(), table, message);
        WaitingThings.check(before, table.world(), message);
        CrossedEdits.check(
                party,
                new RandomMessages(imagination, List.of(party.dm, party.panel)),
                imagination,
                sender.actor(),
                message);
        List<History.Edit> done =
                table.world().state(Tabletop.class).get(History.KEY).done();
        if (!done.isEmpty()
                && done.getLast().changes().size() == 1
                && sender.actor().isDm()
                && party.type(message.path("action").asString()).isAnnotationPresent(Undoable.class)
                && Identity.same(
                        done.getLast().changes().getFirst().before(),
                        before.state(Tabletop.class).campaign())) {
            undoAndRedo.check(before, table.world());
        }
    }

    /** Only the hand that holds a token can put it back, which chance alone would hardly ever arrange. */
    private void changeOfMind(TestScreen sender, ObjectNode message) {
        if (message.path("action").asString().equals("drag-tokens") && chance.nextInt(4) == 0) {
            World before = table.world();
            sender.tell(new MoveCommand.CancelDrag(
                    message.findValues("token").stream().map(JsonNode::asString).toList()));
            if (!Identity.same(before.slots(), table.world().slots())) {
                accepted.add("cancel-drag");
            }
        }
    }

    private void applyOnce(TestScreen screen, long ref, Runnable deliver) {
        World before = table.world();
        deliver.run();
        String message = party.screens.indexOf(screen) + " " + ref;
        if (!Identity.same(before.slots(), table.world().slots())) {
            assertThat(!saved.contains(message) && unsaved.add(message))
                    .as("message %s applies once", message)
                    .isTrue();
        }
    }

    private void misfortune() {
        TestScreen screen = RandomMessages.pick(chance, party.screens);
        int luck = chance.nextInt(200);
        switch (luck) {
            case 0 -> pullThePlug();
            case 1, 2, 3 -> screen.disconnect();
            case 4, 5, 6 -> screen.deaf = true;
            case 7, 8, 9 -> screen.stall();
            case 10, 11 -> screen.connect();
            case 12, 13 -> screen.sync();
            default -> {
                if (luck < 120) {
                    mend(screen);
                }
                if (luck % 3 == 0) {
                    commit();
                }
            }
        }
    }

    private void mend(TestScreen screen) {
        screen.resume();
        if (screen.deaf || !screen.isConnected()) {
            screen.connect();
        }
    }

    private void commit() {
        table.commit();
        saved.addAll(unsaved);
        unsaved.clear();
    }

    private void pullThePlug() {
        for (String message : unsaved) {
            String[] parts = message.split(" ", -1);
            assertThat(party.screens.get(Integer.parseInt(parts[0])).replies)
                    .as("acknowledged, yet not saved")
                    .doesNotContainKey(Long.valueOf(parts[1]));
        }
        unsaved.clear();
        table.restart(chance.nextLong(-1L << 40, 1L << 40));
    }

    /** Against a view drawn from nothing, so that a stale cache in the daemon shows too. */
    private void isUpToDate(TestScreen screen) {
        assertThat(Stream.concat(screen.replies.values().stream(), screen.complaints.stream()))
                .noneMatch(reply -> reply.refusal() == Refusal.Reason.FAULT);
        if (screen.isConnected()) {
            assertThat(screen.unansweredCount()).isZero();
            assertThat(screen.view).isEqualTo(screen.freshView());
        }
    }
}
