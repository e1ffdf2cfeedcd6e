package centerpiece.trust;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.boardgame.BoardGameCommand;
import centerpiece.fifth.Modifier;
import centerpiece.fifth.Spell;
import centerpiece.fifth.Trait;
import centerpiece.game.Command;
import centerpiece.game.Copies;
import centerpiece.game.Refusal;
import centerpiece.pov.PovCommand;
import centerpiece.pov.PovMode;
import centerpiece.reference.Bestiary;
import centerpiece.reference.Reference;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.tabletop.action.ActionCommand;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.combat.CombatCommand;
import centerpiece.tabletop.handout.HandoutCommand;
import centerpiece.tabletop.light.LightCommand;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.roll.DiceCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.sheet.SheetCommand;
import centerpiece.tabletop.sight.SightCommand;
import centerpiece.tabletop.state.Glow;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.tabletop.travel.TravelCommand;
import centerpiece.tabletop.visibility.Lighting;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.tabletop.wall.WallCommand;
import centerpiece.testing.TestScreen;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Two tables play the same random night in step, and differ only in a secret. Outsiders must get the same bytes. */
class SecretsTest {
    private static final int PAIRS = Integer.getInteger("nights", 80) / 10;

    /** Seeded afresh for each step, so that what a secret drew does not shift what is drawn in the open. */
    private static final class Chance implements RandomGenerator {
        private int target;
        private RandomGenerator step = new SplittableRandom(0);

        Chance(int target) {
            this.target = target;
        }

        @Override
        public long nextLong() {
            return step.nextLong();
        }

        @Override
        public int nextInt(int origin, int bound) {
            return origin == 1 && bound == 62 ? target : step.nextInt(origin, bound);
        }
    }

    private static final class Twins {
        final List<Chance> chances = List.of(new Chance(9), new Chance(50));
        final Party knowing = new Party(chances.getFirst());
        final Party plain = new Party(chances.getLast());
        final RandomGenerator script;
        final RandomMessages messages;

        Twins(long seed) {
            script = new SplittableRandom(seed);
            messages = new RandomMessages(script, List.of(knowing.dm, knowing.panel));
        }

        void both(Consumer<Party> step) {
            long seed = script.nextLong();
            chances.forEach(chance -> chance.step = new SplittableRandom(seed));
            step.accept(knowing);
            step.accept(plain);
        }

        /** Its fields are taken from the DM's view, so it is as if the sender had guessed every hidden id. */
        void play(List<String> actions, Predicate<TestScreen> maySend) {
            String action = RandomMessages.pick(script, actions);
            int sender = knowing.screens.indexOf(RandomMessages.pick(script, knowing.senders(action)));
            ObjectNode message = messages.message(action, knowing.type(action));
            int screen = script.nextInt(knowing.screens.size());
            int luck = script.nextInt(60);
            boolean sends = maySend.test(knowing.screens.get(sender));
            both(party -> {
                if (sends) {
                    party.screens.get(sender).send(message.deepCopy());
                }
                switch (luck) {
                    case 0 -> party.table.restart(777);
                    case 1, 2 -> party.screens.get(screen).connect();
                    case 3, 4 -> party.screens.get(screen).sync();
                    default -> party.table.advance(luck * 20L);
                }
            });
        }

        void expectSameFor(Predicate<TestScreen> outsider) {
            for (int i = 0; i < knowing.screens.size(); i++) {
                if (outsider.test(knowing.screens.get(i))) {
                    assertThat(knowing.screens.get(i).received)
                            .as("screen %d", i)
                            .containsExactlyElementsOf(plain.screens.get(i).received);
                }
            }
            assertThat(knowing.table.played).as("the buzzer, motor and LEDs").isEqualTo(plain.table.played);
        }
    }

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Math.max(1, PAIRS));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void whatTheDmPreparesAndHidesCausesNoTraffic(long seed) {
        var twins = new Twins(seed);
        TestScreen dm = twins.knowing.dm;
        String live = twins.knowing.liveScene();
        var look = new Look("Goblin", Look.Kind.ENEMY, "#aa0000", "ogre", null, Look.Size.HUGE);
        String lurker =
                dm.ok(new TokenCommand.AddTokens(live, look, new Stats(9, 9, 9, 0), new Point(500, 500), 1, true));
        String unshown = dm.ok(new SceneCommand.AddBlankScene("The lair", "", 12, 9));
        // Those would show the scene, or change a character on every scene.
        List<String> onAScene = twins.knowing.actions("tabletop").stream()
                .filter(action -> twins.knowing.senders(action).contains(dm)
                        && !Set.of("show-scene", "add-party", "remove-scene", "give-loot", "share-coins")
                                .contains(action))
                .filter(action -> Arrays.stream(twins.knowing.type(action).getRecordComponents())
                        .anyMatch(field -> field.getName().equals("scene")))
                .toList();
        var preparing = new RandomMessages(twins.script, List.of(dm));
        preparing.fixed.put("scene", unshown);
        preparing.fixed.put("destination", unshown);

        for (int step = 0; step < 400; step++) {
            dm.ok(new SceneCommand.OpenScene(unshown));
            String action = RandomMessages.pick(twins.script, onAScene);
            dm.send(preparing.message(action, twins.knowing.type(action)));
            if (step % 20 == 0) {
                dm.ok(new MoveCommand.MoveTokens(
                        live, List.of(new MoveCommand.Move(lurker, List.of(new Point(step, 400))))));
                dm.ok(new DiceCommand.RollDice("d20", false, null));
                dm.ok(new HandoutCommand.AddHandout("Unsent", "The butler did it", null));
            }
            dm.ok(new SceneCommand.OpenScene(step % 2 == 0 ? live : unshown));
            twins.play(twins.knowing.actions("tabletop"), sender -> !sender.equals(dm));
        }
        twins.expectSameFor(screen -> !screen.equals(dm));
        assertThat(dm.traffic()).isNotEqualTo(twins.plain.dm.traffic());
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void whatIsBuiltUnseenOnTheLiveSceneCausesNoTraffic(long seed) {
        var twins = new Twins(seed);
        TestScreen dm = twins.knowing.dm;
        String live = twins.knowing.liveScene();
        twins.both(
                party -> party.dm.ok(new SightCommand.SetSight(live, seed % 2 == 1, seed % 4 == 1 ? null : 30, null)));
        var builder = new SecretBuilder(twins.script, dm, live);
        List<String> exploring = List.of("move-player-token", "drag-tokens", "use-door");
        for (int step = 0; step < 300; step++) {
            builder.build();
            var guess = new WallCommand.UseDoor(live, builder.unseenWall(), true);
            twins.both(party -> party.panel.refused(guess, Refusal.Reason.MISSING));
            twins.play(step % 2 == 0 ? exploring : twins.knowing.actions("tabletop"), sender -> !sender.equals(dm));
        }
        twins.expectSameFor(screen -> !screen.equals(dm));
        for (String kind :
                List.of("wall/", "trap/", "room/", "stairs/", "secret/", "drawing/", "template/", "pin/", "note/")) {
            assertThat(dm.all(kind))
                    .as(kind)
                    .hasSizeGreaterThan(twins.plain.dm.all(kind).size());
        }
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void aHiddenCreatureInTheThickOfAFightChangesNoRollOfferOrEffect(long seed) {
        var twins = new Twins(seed);
        TestScreen dm = twins.knowing.dm;
        String live = twins.knowing.liveScene();
        Supplier<Point> near = () -> Party.place(twins.script.nextInt(3, 7) + 0.5, twins.script.nextInt(12, 15) + 0.5);
        BiFunction<String, Boolean, Command> adding = (id, hidden) -> new TokenCommand.AddTokens(
                live,
                Bestiary.monster(id).look(),
                new Stats(999, 999, 12, 0),
                Party.place(hidden ? 5.5 : 7.5, 13.5),
                1,
                hidden,
                Reference.creature(id),
                null,
                null);
        List<String> order = new ArrayList<>(twins.knowing.heroes);
        twins.both(party -> order.add(party.dm.ok(adding.apply("bandit-captain", false))));
        String foe = order.getLast();
        twins.both(party -> party.dm.ok(new CombatCommand.RollInitiative(live, order.subList(0, 4), null, null)));
        List<String> lurkers = Stream.of("mage", "ghast", "hobgoblin-captain")
                .map(id -> dm.ok(adding.apply(id, true)))
                .toList();
        List<String> spells = List.of("bless", "hex", "fire-bolt", "hold-person", "guiding-bolt", "scorching-ray");
        for (int step = 0; step < 150; step++) {
            int who = twins.script.nextInt(3);
            String hero = twins.knowing.heroes.get(who);
            Spell spell = Reference.spell(RandomMessages.pick(twins.script, spells));
            var walk = new MoveCommand.MovePlayerToken(live, hero, List.of(near.get()));
            dm.ok(new ActionCommand.AddEffect(
                    live,
                    lurkers,
                    Trait.named("Ward")
                            .withModifiers(List.of(Modifier.of(Modifier.Op.ADD, Modifier.Stat.AC)
                                    .withAmount("2"))),
                    2));
            twins.both(party -> party.phones.get(who).send(walk));
            twins.both(party -> party.phones.get(who).ok(new SheetCommand.LearnSpell(hero, spell)));
            twins.both(party -> party.phones
                    .get(who)
                    .send(new ActionCommand.UseAction(
                            live, hero, spell.name(), null, List.of(foe), null, 0, null, null, null)));
            for (JsonNode card : twins.plain.dm.all("result/")) {
                twins.both(party -> party.dm.send(
                        new ActionCommand.ApplyResult(live, card.path("id").stringValue(), null)));
            }
            twins.both(party -> party.dm.ok(new CombatCommand.NextTurn(
                    live,
                    party.table
                            .world()
                            .state(Tabletop.class)
                            .scene(live)
                            .get(Combat.KIND)
                            .turn())));
            twins.both(party -> party.table.advance(500));
        }
        twins.expectSameFor(screen -> !screen.equals(dm));
        assertThat(twins.knowing.phones.getFirst().traffic()).contains("Guiding Bolt");
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void whatTheOtherGroupDoesCausesNoTraffic(long seed) {
        var twins = new Twins(seed);
        TestScreen dm = twins.knowing.dm;
        TestScreen scout = twins.knowing.phones.getFirst();
        String hero = scout.at("own-hero").path("id").stringValue();
        String upstairs = twins.knowing.liveScene();
        String caves = dm.all("scene/").stream()
                .map(one -> one.path("id").stringValue())
                .filter(id -> !id.equals(upstairs))
                .findFirst()
                .orElseThrow();
        twins.both(party -> {
            party.dm.ok(new TravelCommand.SendTokens(upstairs, List.of(hero), caves, null, false));
            party.dm.ok(new SceneCommand.OpenScene(caves));
        });
        // Those change who plays, or what all the table has in common.
        List<String> actions = Copies.minus(
                twins.knowing.actions("tabletop"),
                action -> action.matches(
                        ".*-hero|answer-claim|share-fight|show-(scene|group)|gather-party|read-aloud|remove-scene|add-party|.*-stairs|send-tokens|give-.*|share-coins"));
        var below = new RandomMessages(twins.script, List.of(scout));
        below.fixed.putAll(Map.of("scene", caves, "hero", hero));
        for (int step = 0; step < 400; step++) {
            String action = RandomMessages.pick(twins.script, actions);
            ObjectNode message = below.message(action, twins.knowing.type(action));
            if (twins.knowing.senders(action).contains(scout)) {
                scout.send(message);
            } else if (message.has("scene") && !message.toString().contains(hero)) {
                dm.send(message);
            }
            twins.messages.fixed.put("scene", upstairs);
            twins.play(actions, sender -> !sender.equals(dm) && !sender.equals(scout));
        }
        twins.expectSameFor(screen -> !screen.equals(dm) && !screen.equals(scout));
        assertThat(scout.traffic()).isNotEqualTo(twins.plain.phones.getFirst().traffic());
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void lightsBeyondAWallCauseNoTraffic(long seed) {
        var twins = new Twins(seed);
        TestScreen dm = twins.knowing.dm;
        String live = twins.knowing.liveScene();
        List<Point> ring = IntStream.rangeClosed(0, 12)
                .mapToObj(i -> new Point(1000 + 150 * Math.cos(i * Math.PI / 6), 160 + 150 * Math.sin(i * Math.PI / 6)))
                .toList();
        twins.both(party -> {
            party.dm.ok(new WallCommand.AddWalls(live, Wall.Sort.WALL, ring));
            party.dm.ok(new LightCommand.SetLighting(live, Lighting.Ambient.DARK));
            party.dm.ok(new LightCommand.AddLight(live, new Point(700, 300), Glow.Preset.MAGIC));
        });
        for (int step = 0; step < 60; step++) {
            var at = new Point(twins.script.nextInt(900, 1100), twins.script.nextInt(60, 260));
            dm.ok(new LightCommand.AddLight(
                    live, at, RandomMessages.pick(twins.script, List.of(Glow.Preset.values()))));
            twins.play(List.of("move-player-token", "drag-tokens", "light-torch"), sender -> !sender.equals(dm));
        }
        twins.expectSameFor(screen -> !screen.equals(dm));
        assertThat(twins.knowing.panel.traffic()).contains("lit/live");
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void povsTargetReachesItsOwnerAlone(long seed) {
        var twins = new Twins(seed);
        twins.both(party -> {
            party.dm.ok(new LobbyCommand.SwitchGame("pov"));
            party.panel.ok(new PovCommand.StartPov(false));
        });
        String owner = twins.knowing.panel.at("pov-round").path("owner").stringValue();
        twins.both(party -> party.phones.stream()
                .filter(phone -> owner.equals(phone.seat()))
                .forEach(phone -> phone.ok(new PovCommand.ChooseCard(
                        phone.at("pov-round").path("id").stringValue(), 0))));
        List<String> untilTheReveal =
                Copies.minus(twins.knowing.actions("pov"), Set.of("open-lid", "skip-owner", "end-pov")::contains);
        for (int step = 0; step < 400; step++) {
            twins.play(untilTheReveal, sender -> true);
        }
        twins.expectSameFor(screen -> !owner.equals(screen.seat()));
        assertThat(twins.knowing.phones.stream().map(TestScreen::traffic).toList())
                .isNotEqualTo(
                        twins.plain.phones.stream().map(TestScreen::traffic).toList());
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void whatOnePlayerIsSentInPrivateNeverReachesAnotherWhoTakesTheCharacter(long seed) {
        var twins = new Twins(seed);
        TestScreen dm = twins.knowing.dm;
        TestScreen confidant = twins.knowing.phones.getFirst();
        List<String> heroes = dm.all("hero/").stream()
                .map(hero -> hero.path("id").stringValue())
                .toList();
        // The first is the confidant's, and nobody has played the last.
        for (String hero : List.of(heroes.getFirst(), heroes.getLast())) {
            dm.ok(new HandoutCommand.SendHandout(
                    dm.ok(new HandoutCommand.AddHandout("", "The priest lies", "a".repeat(64))), hero));
        }
        twins.both(party -> party.dm.disconnect());
        twins.messages.fixed.put("name", "Phone 0");
        List<String> scramble = List.of(
                "claim-hero",
                "claim-hero",
                "claim-hero",
                "release-hero",
                "leave-seat",
                "take-seat",
                "ensure-seat",
                "release-phone",
                "remove-seat",
                "new-night");
        boolean changedHands = false;
        for (int step = 0; step < (changedHands ? 400 : 5000); step++) {
            twins.play(scramble, sender -> !sender.equals(dm));
            twins.both(party -> party.panel
                    .at("claims")
                    .path("claims")
                    .forEach(claim -> party.panel.send(new PartyCommand.AnswerClaim(
                            claim.path("seat").stringValue(), claim.path("hero").stringValue(), true))));
            changedHands |= twins.knowing.screens.stream()
                    .anyMatch(screen -> !screen.equals(confidant)
                            && heroes.getFirst()
                                    .equals(screen.at("own-hero").path("id").stringValue(null)));
        }
        assertThat(changedHands).isTrue();
        twins.expectSameFor(screen -> !screen.equals(dm) && !screen.equals(confidant));
        assertThat(confidant.traffic()).contains("The priest lies");
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void ofSeveralTargetsEachReachesItsOwnerAloneWhileTheOthersAreRevealed(long seed) {
        var twins = new Twins(seed);
        twins.chances.forEach(chance -> chance.target = 30);
        twins.both(party -> {
            party.dm.ok(new LobbyCommand.SwitchGame("pov"));
            party.panel.ok(new PovCommand.SetPovMode(PovMode.EVERYONE));
            party.panel.ok(new PovCommand.StartPov(false));
        });
        // A latecomer is dealt the one target that differs, and is guessed last.
        twins.chances.getFirst().target = 9;
        twins.both(party -> party.screens.stream()
                .filter(screen -> "GUEST".equals(screen.role()))
                .findFirst()
                .orElseThrow()
                .ok(new LobbyCommand.TakeSeat("Late")));
        twins.chances.getFirst().target = 30;
        TestScreen late = twins.knowing.screens.stream()
                .filter(screen -> screen.at("pov-target").path("target").asInt(0) == 9)
                .findFirst()
                .orElseThrow();
        twins.both(party -> party.screens.stream()
                .filter(screen -> screen.seat() != null)
                .forEach(phone -> phone.ok(
                        new PovCommand.GiveClue(phone.at("pov-round").path("id").stringValue(), "Soup"))));
        List<String> actions = Copies.minus(twins.knowing.actions("pov"), Set.of("skip-owner", "end-pov")::contains);
        Supplier<String> owner =
                () -> twins.knowing.panel.at("pov-round").path("owner").stringValue();
        for (int step = 0; step < 600; step++) {
            twins.play(
                    owner.get().equals(late.seat()) ? Copies.minus(actions, "open-lid"::equals) : actions,
                    sender -> true);
        }
        assertThat(owner.get()).isEqualTo(late.seat());
        twins.expectSameFor(screen -> !screen.equals(late));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void aSecretScoreCausesNoTraffic(long seed) {
        var twins = new Twins(seed);
        TestScreen scorer = twins.knowing.phones.getFirst();
        twins.both(party -> {
            party.dm.ok(new LobbyCommand.SwitchGame("boardgame"));
            party.panel.ok(new BoardGameCommand.NewMatch(null, BoardGameCommand.Lineup.COUNTED, 4));
        });
        String match = scorer.at("match").path("id").stringValue();
        String player = scorer.at("match").at("/order/0").stringValue();
        twins.both(party -> {
            party.panel.ok(new BoardGameCommand.KeepScoresSecret(match, true));
            party.panel.ok(new BoardGameCommand.SeatPlayer(match, player, scorer.seat()));
        });
        var scoring = new RandomMessages(twins.script, List.of(scorer));
        scoring.fixed.put("player", player);
        List<String> untilTheReveal = Copies.minus(
                twins.knowing.actions("boardgame"),
                Set.of("reveal-place", "keep-scores-secret", "new-match", "remove-player")::contains);
        for (int step = 0; step < 400; step++) {
            String action = RandomMessages.pick(twins.script, List.of("add-points", "write-score"));
            scorer.send(scoring.message(action, twins.knowing.type(action)));
            twins.play(untilTheReveal, sender -> !sender.equals(scorer));
        }
        twins.expectSameFor(screen -> !screen.equals(scorer));
        assertThat(twins.knowing.table.store.everything())
                .hasSizeGreaterThan(twins.plain.table.store.everything().size());
    }
}
