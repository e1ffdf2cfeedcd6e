package centerpiece.cli.bench;

import static java.util.Objects.requireNonNull;

import centerpiece.cli.AutomaticBackups;
import centerpiece.cli.Remote;
import centerpiece.game.Command;
import centerpiece.store.DataFolder;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.tabletop.campaign.CampaignCommand;
import centerpiece.tabletop.combat.CombatCommand;
import centerpiece.tabletop.fog.FogCommand;
import centerpiece.tabletop.handout.HandoutCommand;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.roll.DiceCommand;
import centerpiece.tabletop.room.RoomCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.sight.SightCommand;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.tabletop.wall.WallCommand;
import centerpiece.web.Json;
import centerpiece.web.Secrets;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** What a move, a roll and a wound cost in a campaign of 500 played-in scenes, beside a new one on the same daemon. */
final class CampaignBenchmark implements AutoCloseable {
    private static final int SCENES = 500;
    private static final int ROUNDS = 4;
    private static final int ACTS_A_ROUND = 100;
    private static final Look GOBLIN =
            new Look("Goblin", Look.Kind.ENEMY, "#aa3322", "goblin-head", null, Look.Size.MEDIUM);

    /** A campaign with its live scene, and the character that the phone plays. */
    private record Table(String campaign, String scene, String hero) {}

    private static final class Cost {
        final List<Double> ackMs = new ArrayList<>();
        double cpuMs;
        long bytes;
    }

    private final Child daemon;
    private final DataFolder data;
    private final String phoneKey = Secrets.newKey();
    private Remote dm;

    CampaignBenchmark(Child daemon, DataFolder data) throws IOException {
        this.daemon = daemon;
        this.data = data;
        dm = Remote.open(daemon.base(), "dm", daemon.key("DM"));
    }

    Map<String, Double> run() throws IOException {
        dm.perform(new LobbyCommand.SwitchGame("tabletop"));
        List<Table> tables = List.of(play("New", 1), play("Long", SCENES));
        Map<String, Cost> costs = new TreeMap<>();
        int snapshotBytes = 0;
        for (int round = 0; round < ROUNDS * 2; round++) {
            Table table = tables.get(round % 2);
            dm.perform(new CampaignCommand.OpenCampaign(table.campaign()));
            try (Remote phone = Remote.open(daemon.base(), "player", phoneKey)) {
                snapshotBytes = Math.max(snapshotBytes, Json.MAPPER.writeValueAsBytes(phone.view()).length);
                for (var act : acts(table).entrySet()) {
                    measure(phone, act.getValue(), costs.computeIfAbsent(act.getKey() + round % 2, key -> new Cost()));
                }
            }
        }
        double worstRatio = 0;
        double mostBytes = 0;
        for (String act : acts(tables.getFirst()).keySet()) {
            Cost small = requireNonNull(costs.get(act + 0));
            Cost large = requireNonNull(costs.get(act + 1));
            worstRatio = Math.max(
                    worstRatio, Math.max(large.cpuMs / small.cpuMs, median(large.ackMs) / median(small.ackMs)));
            mostBytes = Math.max(mostBytes, (double) large.bytes / large.ackMs.size());
        }
        Map<String, Double> figures = new LinkedHashMap<>();
        figures.put("ackMs", median(requireNonNull(costs.get("move1")).ackMs));
        figures.put("campaignRatio", worstRatio);
        figures.put("writeBytes", mostBytes);
        figures.put("snapshotBytes", (double) snapshotBytes);
        figures.put("backupMBAnHour", AutomaticBackups.bytesAnHour(data) / 1e6);
        return figures;
    }

    private static Map<String, IntFunction<Command>> acts(Table table) {
        return Map.of(
                "move",
                        i -> new MoveCommand.MovePlayerToken(
                                table.scene(), table.hero(), List.of(new Point(250 + i % 2 * 100, 250))),
                "roll", i -> new DiceCommand.RollDice("d20+5", null, null),
                "wound", i -> new PartyCommand.ChangeOwnHp(i % 2 * 2 - 1));
    }

    private void measure(Remote phone, IntFunction<Command> act, Cost cost) throws IOException {
        cost.cpuMs -= daemon.cpuMs();
        cost.bytes -= daemon.bytesWritten();
        for (int i = 0; i < ACTS_A_ROUND; i++) {
            long began = System.nanoTime();
            phone.perform(act.apply(i));
            cost.ackMs.add((System.nanoTime() - began) / 1e6);
        }
        cost.cpuMs += daemon.cpuMs();
        cost.bytes += daemon.bytesWritten();
    }

    /** Each scene has walls, explored fog, the party, twenty monsters, a fight, a room and a handout that was sent. */
    private Table play(String name, int scenes) throws IOException {
        String campaign = dm.perform(new CampaignCommand.AddCampaign(name));
        dm.perform(new CampaignCommand.OpenCampaign(campaign));
        List<Point> wall = IntStream.range(0, 40)
                .mapToObj(i -> new Point(600 + i * 50, 900 + i % 2 * 50))
                .toList();
        String scene = "";
        for (int i = 0; i < scenes; i++) {
            if (i % 80 == 0) {
                // A new socket has a new allowance of messages.
                dm.close();
                dm = Remote.open(daemon.base(), "dm", daemon.key("DM"));
            }
            scene = dm.perform(new SceneCommand.AddBlankScene("Scene " + i, "", 30, 20));
            String letter = dm.perform(
                    new HandoutCommand.AddHandout("Letter " + i, "To whoever finds this. ".repeat(60), null));
            dm.performAll(
                    new FogCommand.FillFog(scene, false),
                    new WallCommand.AddWalls(scene, Wall.Sort.WALL, wall),
                    new SightCommand.SetSight(scene, true, 60, null),
                    new TokenCommand.AddParty(scene, new Point(250, 450)),
                    new TokenCommand.AddTokens(scene, GOBLIN, new Stats(7, 7, 15, 2), new Point(1250, 450), 20, false),
                    new SceneCommand.ShowScene(scene),
                    new CombatCommand.CallInitiative(scene),
                    new RoomCommand.SaveRoom(scene, null, "Hall", "Dust and bones. ".repeat(20), wall.subList(0, 3)),
                    new HandoutCommand.SendHandout(letter, null));
        }
        String hero = dm.ids("hero/").getFirst();
        try (Remote phone = Remote.open(daemon.base(), "player", phoneKey)) {
            phone.perform(new LobbyCommand.EnsureSeat("Bench"));
            phone.perform(new PartyCommand.ClaimHero(hero));
        }
        return new Table(campaign, scene, hero);
    }

    private static double median(List<Double> values) {
        return Benchmark.median(values.stream().mapToDouble(value -> value).toArray());
    }

    @Override
    public void close() {
        dm.close();
    }
}
