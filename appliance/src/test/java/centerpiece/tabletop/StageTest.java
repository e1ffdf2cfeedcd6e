package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Actor;
import centerpiece.game.Refusal;
import centerpiece.game.Role;
import centerpiece.tabletop.combat.CombatCommand;
import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.mat.Extent;
import centerpiece.tabletop.mat.Mat;
import centerpiece.tabletop.mat.MatCommand;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.sound.Mixer;
import centerpiece.tabletop.sound.SoundCommand;
import centerpiece.tabletop.sound.SoundViews;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.testing.TestScreen;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class StageTest extends Fixture {
    private static final String RAIN = "a".repeat(64);
    private static final String GONG = "b".repeat(64);
    private static final List<Point> SQUARE = Collections.nCopies(4, new Point(0, 0));

    private final String rain =
            table.perform(new SoundCommand.AddSound("Rain", RAIN, true)).orThrow();
    private final String gong =
            table.perform(new SoundCommand.AddSound("Gong", GONG, false)).orThrow();

    private static TestScreen offer(TestScreen screen, String pass, boolean onBox) {
        screen.ok(new MatCommand.OfferScreen(pass, onBox, new Extent(1920, 1080, 2203)));
        return screen;
    }

    private boolean mayFetch(Role role, String pass, String media) {
        return SoundViews.mayFetch(
                table.world().state(Tabletop.class),
                table.world().attendance(),
                new Actor(role, "http", null, null),
                pass,
                media);
    }

    @Test
    void theMatKeepsItsScaleAndEachScenesPlaceThroughARestart() {
        dm.ok(new MatCommand.CalibrateMat(new Mat.Calibration(43.0, 1, SQUARE, 1, true), null));
        dm.ok(new MatCommand.PanMat(scene, new Point(440, 260)));
        assertThat(guest.all("anchor/")).isEmpty();
        dm.ok(new MatCommand.SetMatMode(Mat.Mode.LOCKED));
        dm.ok(new SceneCommand.ShowScene(dm.ok(new SceneCommand.AddBlankScene("Next", "", 6, 6))));
        assertThat(guest.at("anchor/live")).hasToString("{\"x\":300.0,\"y\":300.0}");
        dm.ok(new SceneCommand.ShowScene(scene));
        JsonNode mat = guest.at("mat");
        table.restart();
        assertThat(guest.at("mat")).isEqualTo(mat);
        assertThat(guest.at("anchor/live")).hasToString("{\"x\":400.0,\"y\":300.0}");
    }

    @Test
    void aCalibrationThatCouldNotBeDrawnIsRefused() {
        Stream.of(
                        new Mat.Calibration(0.0, 1, SQUARE, 0, false),
                        new Mat.Calibration(43.0, 0, SQUARE, 0, false),
                        new Mat.Calibration(43.0, 1, SQUARE.subList(0, 3), 0, false),
                        new Mat.Calibration(43.0, 1, Collections.nCopies(4, new Point(0.5, 0.5)), 0, false))
                .forEach(wrong -> dm.refused(new MatCommand.CalibrateMat(wrong, null), Refusal.Reason.INVALID));
    }

    @Test
    void thePatternGoesWithItsDm() {
        dm.ok(new MatCommand.ShowMatPattern(true));
        assertThat(guest.at("mat").path("pattern").asBoolean()).isTrue();
        dm.disconnect();
        assertThat(guest.at("mat").path("pattern").asBoolean()).isFalse();
    }

    @Test
    void theBoxsPanelAlonePlaysAndFetchesOnlyWhatItPlays() {
        dm.refused(new SoundCommand.PlaySound(gong), Refusal.Reason.NOT_NOW);
        TestScreen wall = offer(table.projector(), "wall", true);
        offer(panel, "panel", true);
        dm.ok(new SoundCommand.SetAmbience(scene, rain));
        assertThat(List.of(
                        mayFetch(Role.TABLE, "panel", RAIN),
                        mayFetch(Role.TABLE, "panel", GONG),
                        mayFetch(Role.GUEST, "panel", RAIN),
                        mayFetch(Role.GUEST, "wall", RAIN),
                        mayFetch(Role.DM, null, GONG)))
                .containsExactly(true, false, false, false, true);
        dm.ok(new SoundCommand.PlaySound(gong));
        assertThat(mayFetch(Role.TABLE, "panel", GONG)).isTrue();
        assertThat(panel.traffic()).contains(RAIN, GONG).doesNotContain("Rain");
        assertThat(wall.traffic() + ann.traffic()).doesNotContain(RAIN, GONG);
    }

    @Test
    void oneProjectorPlaysAndTheBoxsOwnComesLast() {
        dm.ok(new SoundCommand.SetMixer(new Mixer(Mixer.Output.PROJECTOR, 50, 50, false), null));
        List<TestScreen> all = List.of(
                offer(table.projector(), "wall", true),
                offer(table.projector(), "tv", false),
                offer(table.projector(), "late", false));
        TestScreen tv = all.get(1);

        offer(tv, "tv", false);
        assertThat(all)
                .filteredOn(screen -> screen.view.containsKey("loudspeaker"))
                .containsExactly(tv);
        tv.disconnect();
        assertThat(all.getLast().view).containsKey("loudspeaker");
    }

    @Test
    void ambienceFollowsTheLiveSceneAndComesBackWithAnUndo() {
        offer(panel, "panel", true);
        Supplier<String> playing = () -> panel.at("loudspeaker").path("media").stringValue(null);
        String next = dm.ok(new SceneCommand.AddBlankScene("Next", "", 6, 6));
        dm.ok(new SoundCommand.SetAmbience(next, rain));
        assertThat(playing.get()).isNull();
        dm.ok(new SceneCommand.ShowScene(next));
        dm.ok(new SceneCommand.SetBlackout(true));
        assertThat(playing.get()).isEqualTo(RAIN);
        dm.ok(new SoundCommand.RemoveSound(rain));
        assertThat(playing.get()).isNull();
        dm.ok(new HistoryCommand.Undo());
        assertThat(playing.get()).isEqualTo(RAIN);
    }

    @Test
    void battleMusicPlaysWhileCharactersFightAndHiddenMonstersAloneStartNone() {
        offer(panel, "panel", true);
        Supplier<String> playing = () -> panel.at("loudspeaker").path("media").stringValue(null);
        dm.ok(new SoundCommand.EditSound(gong, "Drums", true));
        dm.ok(new SoundCommand.SetBattleMusic(scene, gong));
        dm.ok(new SoundCommand.SetAmbience(scene, rain));
        dm.ok(new CombatCommand.RollInitiative(scene, List.of(enemy("Lich", cell(15, 5))), null, null));
        assertThat(playing.get()).isEqualTo(RAIN);
        dm.ok(new CombatCommand.SetInitiative(scene, fighter, 10));
        assertThat(playing.get()).isEqualTo(GONG);
        assertThat(mayFetch(Role.TABLE, "panel", GONG)).isTrue();
        dm.ok(new CombatCommand.EndCombat(scene));
        assertThat(playing.get()).isEqualTo(RAIN);
    }
}
