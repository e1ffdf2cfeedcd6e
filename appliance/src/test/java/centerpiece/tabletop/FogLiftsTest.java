package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.tabletop.fog.FogCommand;
import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.sight.SightCommand;
import centerpiece.tabletop.state.Bits;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.tabletop.visibility.VisibleArea;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.tabletop.visibility.WallEdge;
import centerpiece.tabletop.wall.WallCommand;
import centerpiece.testing.TestScreen;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class FogLiftsTest extends Fixture {
    private final String hall = dm.ok(new SceneCommand.AddBlankScene("Hall", "", 60, 60));

    FogLiftsTest() {
        var chance = new SplittableRandom(1);
        for (int pillar = 0; pillar < 80; pillar++) {
            var at = new Point(chance.nextInt(60) * 100, chance.nextInt(20, 60) * 100);
            dm.ok(new WallCommand.AddWalls(hall, Wall.Sort.WALL, List.of(at, new Point(at.x() + 70, at.y() + 30))));
        }
        dm.ok(new FogCommand.FillFog(hall, false));
        dm.ok(new SightCommand.SetSight(hall, true, null, null));
        dm.ok(new TokenCommand.AddParty(hall, cell(2, 2)));
        dm.ok(new SceneCommand.ShowScene(hall));
    }

    @Test
    void chunksAndLiftsAlwaysAddUpToTheFog() {
        int mostLifts = 0;
        for (int col = 5; col < 55; col++) {
            ann.ok(new MoveCommand.MovePlayerToken(hall, fighter, List.of(cell(col, 10))));
            if (col == 30) {
                dm.ok(new HistoryCommand.TakeBack());
                assertThat(guest.all("lifted/")).isEmpty();
            }
            mostLifts = Math.max(mostLifts, guest.all("lifted/").size());
            VisibleArea area = VisibleArea.of(
                    table.world().state(Tabletop.class), campaign().scene(hall));
            assertThat(shownTo(guest))
                    .isEqualTo(WallEdge.addedTo(area.fog(), area.wallIndex())
                            .revealed()
                            .copy());
        }
        assertThat(mostLifts).isGreaterThan(10);
    }

    private static BitSet shownTo(TestScreen screen) {
        var specks = new BitSet();
        for (int chunk = 0; chunk < 15 * 15; chunk++) {
            JsonNode bits =
                    screen.at("fog/live/" + chunk % 15 + "," + chunk / 15).path("bits");
            Bits some = Bits.parse(bits.isString() ? bits.stringValue() : "");
            for (int i = 0; i < 256; i++) {
                specks.set((chunk / 15 * 16 + i / 16) * 240 + chunk % 15 * 16 + i % 16, bits.isNull() || some.get(i));
            }
        }
        for (int n = 0; n < screen.all("lifted/live/").size(); n++) {
            BitSet code = Bits.parse(screen.at("lifted/live/" + n).path("code").asString())
                    .copy();
            int speck = -1;
            boolean lifting = false;
            int order = (code.get(0) ? 4 : 0) + (code.get(1) ? 2 : 0);
            for (int at = 3; at < code.length(); lifting = !lifting) {
                int low = lifting ? 0 : order;
                int digits = code.nextSetBit(at) - at + low;
                int value = 0;
                for (at = code.nextSetBit(at); digits-- >= 0; at++) {
                    value = 2 * value + (code.get(at) ? 1 : 0);
                }
                for (int count = value - (1 << low) + (lifting ? 1 : 0); count > 0; count--) {
                    speck = specks.nextClearBit(speck + 1);
                    specks.set(speck, lifting);
                }
            }
        }
        return specks;
    }
}
