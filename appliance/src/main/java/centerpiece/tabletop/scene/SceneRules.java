package centerpiece.tabletop.scene;

import centerpiece.game.Actor;
import centerpiece.game.Fields;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Require;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Controls;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.travel.Groups;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

public final class SceneRules implements Rules<SceneCommand> {

    private static final int BLANK_CELL = 100;
    /** The cell sizes that map makers export at, most telling first. */
    private static final List<Integer> USUAL_CELLS = List.of(140, 70, 128, 100, 150, 256, 72, 64, 50);

    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, SceneCommand command, Moment moment) {
        return switch (command) {
            case SceneCommand.AddUploadedScene add -> addUploaded(state, add, moment);
            case SceneCommand.AddBlankScene add -> addBlank(state, add, moment);
            case SceneCommand.RenameScene rename -> Outcome.of(state.with(rename(state.scene(rename.scene()), rename)));
            case SceneCommand.RemoveScene remove ->
                Outcome.of(state.with(state.campaign()
                        .withScenes(state.campaign()
                                .scenes()
                                .with(state.scene(remove.scene()).id(), null))));
            case SceneCommand.OpenScene open ->
                Outcome.of(state.withDesk(state.scene(open.scene()).id()));
            case SceneCommand.ShowScene show ->
                Outcome.of(state.with(Groups.goLive(
                        state.campaign(), state.scene(show.scene()).id())));
            case SceneCommand.SetGrid set -> Outcome.of(state.with(regrid(state.scene(set.scene()), set)));
            case SceneCommand.SetBlackout set ->
                Outcome.of(state.with(Controls.KIND, state.controls().withBlackout(set.on())));
            case SceneCommand.FreezePanel freeze ->
                Outcome.of(state.with(Controls.KIND, state.controls().withPanelFrozen(freeze.on())));
        };
    }

    /** After a delete or an undo: nothing is live that is gone, and the desk is not left empty. */
    @Override
    public Tabletop settle(Step step, Tabletop changed) {
        Campaign campaign =
                changed.campaign().liveScene() == null ? changed.campaign().withLive(null) : changed.campaign();
        Tabletop state = changed.with(campaign);
        if (state.deskScene() != null) {
            return state;
        }
        return state.withDesk(
                campaign.live() != null
                        ? campaign.live()
                        : campaign.scenes().ids().min(Comparator.naturalOrder()).orElse(null));
    }

    /** The result is its id. */
    public static Outcome<Tabletop> add(Tabletop state, Scene scene) {

        return Outcome.of(state.with(scene)).replying(scene.id());
    }

    public static Setting setting(String name, String folder, @Nullable String media, int width, int height) {
        return new Setting(name, folder, media, width, height).checked();
    }

    private static Outcome<Tabletop> addUploaded(Tabletop state, SceneCommand.AddUploadedScene add, Moment moment) {
        Setting setting = setting(add.name(), add.folder(), add.media(), add.width(), add.height());
        Grid grid = add.grid() != null
                ? add.grid().checked(add.width(), add.height())
                : new Grid(likelyCell(add.width(), add.height()), 0, 0, 5, add.map(), add.map());
        return add(state, Scene.of(moment.newId(), setting, grid, !add.map()));
    }

    private static Outcome<Tabletop> addBlank(Tabletop state, SceneCommand.AddBlankScene add, Moment moment) {
        int width = Require.between("The columns", add.cols(), 1, Grid.MAX_CELLS_A_SIDE) * BLANK_CELL;
        int height = Require.between("The rows", add.rows(), 1, Grid.MAX_CELLS_A_SIDE) * BLANK_CELL;
        Scene scene = Scene.of(
                moment.newId(), setting(add.name(), add.folder(), null, width, height), Grid.of(BLANK_CELL), true);
        return add(state, scene).map(added -> added.withDesk(scene.id()));
    }

    private static double likelyCell(int width, int height) {
        int longest = Math.max(width, height);
        return USUAL_CELLS.stream()
                .filter(cell -> width % cell == 0 && height % cell == 0 && longest / cell >= 8 && longest / cell <= 150)
                .findFirst()
                .orElse(Math.max(1, longest / 30));
    }

    private static Scene rename(Scene scene, SceneCommand.RenameScene rename) {
        Setting old = scene.setting();
        return scene.with(
                Setting.KIND, setting(rename.name(), rename.folder(), old.media(), old.width(), old.height()));
    }

    private static Scene regrid(Scene scene, SceneCommand.SetGrid set) {
        Grid grid = Fields.changed(scene.grid(), set.grid(), set.only());
        return scene.with(
                Grid.KIND, grid.checked(scene.setting().width(), scene.setting().height()));
    }
}
