package centerpiece.cli;

import centerpiece.game.Words;
import centerpiece.host.Programs;
import centerpiece.host.checkup.CheckUp;
import centerpiece.host.checkup.SupportFile;
import centerpiece.host.update.Updater;
import centerpiece.host.update.Version;
import centerpiece.table.box.StickStatus;
import centerpiece.table.box.UpdateStatus;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.web.Route;
import centerpiece.web.box.Backups;
import centerpiece.web.box.CheckUpRoutes;
import centerpiece.web.box.ScreenCode;
import centerpiece.web.box.StickBackups;
import centerpiece.web.box.StickRoutes;
import centerpiece.web.box.UpdateRoutes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Wires what an owner would otherwise need a terminal for: updates, the check-up and the USB stick. */
final class Upkeep implements AutoCloseable {
    /** One thread, so that an update's restart waits for a stick that is being written. */
    private final BackgroundTasks background = new BackgroundTasks();

    private final List<Route> routes = new ArrayList<>();
    private final @Nullable Updater updater;
    private final @Nullable StickBackups stick;

    Upkeep(Setup setup, Backups backups, Runnable changed) throws IOException {
        Programs programs = setup.box();
        if (programs == null) {
            updater = null;
            stick = null;
        } else {
            updater = new Updater(setup.data(), backups.localBackups(), setup.machine(), Version.running());
            stick = new StickBackups(backups, programs, setup.machine(), job -> background.soon(job::run), changed);
            String outcome = updater.status().outcome();
            if (outcome != null) {
                backups.loop().report(new LobbyCommand.ReportNotice(Words.verbatim(outcome)));
            }
        }
        var checkUp = new CheckUp(backups.localBackups(), setup.machine());
        var supportFile = new SupportFile(setup.data(), setup.machine(), programs);
        routes.addAll(new CheckUpRoutes(backups.loop(), checkUp, supportFile, updater).routes());
        var code = new ScreenCode(backups.loop());
        routes.add(code.route());
        routes.addAll(new UpdateRoutes(setup.data(), updater, code, changed, () -> restart(programs)).routes());
        routes.addAll(new StickRoutes(backups.loop(), stick).routes());
    }

    List<Route> routes() {
        return routes;
    }

    @Nullable
    UpdateStatus update() {
        return updater == null ? null : updater.status();
    }

    @Nullable
    StickStatus stick() {
        return stick == null ? null : stick.status();
    }

    /** The signal that systemd stops the daemon with. It starts the daemon again however it ended, so this needs no root. */
    private void restart(@Nullable Programs programs) {
        if (programs != null) {
            background.soon(() ->
                    programs.run("kill", String.valueOf(ProcessHandle.current().pid())));
        }
    }

    @Override
    public void close() {
        background.close();
    }
}
