package centerpiece.tabletop.scene;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Fields;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Require;
import centerpiece.tabletop.command.SceneCommand;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Media;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.state.Tabletop;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

public final class SceneRules {
    public static final int MAX_SCENES = 500;
    private static final int MAX_NAME = 120;
    private static final int BLANK_CELL = 100;
    /** The cell sizes that map makers export at, most telling first. */
    private static final List<Integer> USUAL_CELLS = List.of(140, 70, 128, 100, 150, 256, 72, 64, 50);

    private SceneRules() {}

    public static Outcome<Tabletop> decide(Tabletop state, SceneCommand command, Moment moment) {
        return switch (command) {
            case SceneCommand.AddUploadedScene add -> addUploaded(state, add, moment);
            case SceneCommand.AddBlankScene add -> addBlank(state, add, moment);
            case SceneCommand.RenameScene rename -> Outcome.of(state.with(rename(state.scene(rename.scene()), rename)));
            case SceneCommand.RemoveScene remove -> Outcome.of(remove(state, state.scene(remove.scene())));
            case SceneCommand.OpenScene open ->
                Outcome.of(state.edit(
                        draft -> draft.desk = state.scene(open.scene()).id()));
            case SceneCommand.ShowScene show ->
                Outcome.of(state.with(state.campaign()
                        .edit(draft -> draft.live = state.scene(show.scene()).id())));
            case SceneCommand.SetGrid set ->
                Outcome.of(state.with(state.campaign()
                        .with(regrid(state.scene(set.scene()), set))
                        .checked()));
            case SceneCommand.SetBlackout set -> Outcome.of(state.edit(draft -> draft.blackout = set.on()));
            case SceneCommand.FreezePanel freeze -> Outcome.of(state.edit(draft -> draft.panelFrozen = freeze.on()));
        };
    }

    /** After a delete or an undo: nothing is live that is gone, and the desk is not left empty. */
    public static Tabletop settle(Tabletop state) {
        Campaign campaign = state.campaign();
        if (campaign.live() != null && !campaign.scenes().has(campaign.live())) {
            return settle(state.with(campaign.edit(draft -> draft.live = null)));
        }
        if (state.deskScene() != null || campaign.scenes().size() == 0) {
            return state;
        }
        String first = campaign.scenes()
                .values()
                .map(Scene::id)
                .min(Comparator.naturalOrder())
                .orElseThrow();
        return state.edit(draft -> draft.desk = requireNonNullElse(campaign.live(), first));
    }

    /** The result is its id. */
    public static Outcome<Tabletop> add(Tabletop state, Scene scene) {
        state.campaign().scenes().requireRoom(1, MAX_SCENES, "scenes");
        return Outcome.of(state.with(state.campaign().with(scene).checked())).replying(scene.id());
    }

    public static Setting setting(String name, String folder, @Nullable String media, int width, int height) {
        return new Setting(
                Require.line("The scene's name", name, MAX_NAME),
                Require.lineOrEmpty("The folder", folder, MAX_NAME),
                Media.checked(media),
                Require.between("The width", width, 1, 1_000_000),
                Require.between("The height", height, 1, 1_000_000));
    }

    private static Outcome<Tabletop> addUploaded(Tabletop state, SceneCommand.AddUploadedScene add, Moment moment) {
        Setting setting = setting(add.name(), add.folder(), add.media(), add.width(), add.height());
        var grid = new Grid(likelyCell(add.width(), add.height()), 0, 0, 5, add.map(), add.map());
        return add(state, Scene.of(moment.newId(), setting, grid, !add.map()));
    }

    private static Outcome<Tabletop> addBlank(Tabletop state, SceneCommand.AddBlankScene add, Moment moment) {
        int width = Require.between("The columns", add.cols(), 1, Grid.MAX_CELLS_A_SIDE) * BLANK_CELL;
        int height = Require.between("The rows", add.rows(), 1, Grid.MAX_CELLS_A_SIDE) * BLANK_CELL;
        Scene scene = Scene.of(
                moment.newId(), setting(add.name(), add.folder(), null, width, height), Grid.of(BLANK_CELL), true);
        return add(state, scene).map(added -> added.edit(draft -> draft.desk = scene.id()));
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
        return scene.edit(draft ->
                draft.setting = setting(rename.name(), rename.folder(), old.media(), old.width(), old.height()));
    }

    private static Tabletop remove(Tabletop state, Scene scene) {
        return state.with(state.campaign().edit(draft -> draft.scenes = draft.scenes.with(scene.id(), null)));
    }

    private static Scene regrid(Scene scene, SceneCommand.SetGrid set) {
        Grid grid = Fields.changed(scene.grid(), set.grid(), set.only());
        return scene.edit(draft -> draft.grid =
                grid.checked(scene.setting().width(), scene.setting().height()));
    }
}
