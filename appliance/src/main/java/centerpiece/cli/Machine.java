package centerpiece.cli;

import centerpiece.device.Hardware;
import centerpiece.host.Sensors;
import centerpiece.table.Loop;
import centerpiece.table.box.Box;
import centerpiece.table.box.BoxCommand;
import centerpiece.table.box.BoxStatus;
import centerpiece.table.box.Vitals;
import centerpiece.web.Route;
import centerpiece.web.box.AuthRoutes;
import centerpiece.web.box.Backups;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins the table to the machine that it runs on, and tells the table how that machine is doing. */
final class Machine implements AutoCloseable {
    private final Loop loop;
    private final Hardware hardware;
    private final Sensors sensors;
    private final @Nullable BoxManager manager;
    private final Upkeep upkeep;

    Machine(Setup setup, Backups backups) throws IOException {
        this.loop = backups.loop();
        hardware = new Hardware(
                setup.machine(),
                loop::now,
                () -> loop.world().state(Box.class).settings(),
                event -> loop.submit(table -> table.announce(event)));
        sensors = new Sensors(setup.machine(), setup.data().root());
        manager = setup.box() == null ? null : new BoxManager(loop, setup, setup.box(), sensors);
        upkeep = new Upkeep(setup, backups, this::reportUpkeep);
    }

    List<Route> routes() {
        return upkeep.routes();
    }

    void noteVisit(String address) {
        if (manager != null) {
            manager.noteVisit(address);
        }
    }

    /** Called once the daemon listens, since the box then tells systemd that it is ready. */
    void start(AuthRoutes door) {
        hardware.start();
        loop.submit(table -> table.watch(hardware));
        if (manager != null) {
            manager.start(door);
        }
    }

    synchronized void report() throws IOException {
        BoxStatus status = status(sensors.read(), hardware.serialPorts());
        if (!status.equals(loop.world().state(Box.class).status())) {
            loop.report(new BoxCommand.ReportBox(status));
        }
    }

    /** Someone is watching for this, and should not wait for the next report. */
    private synchronized void reportUpkeep() {
        BoxStatus last = loop.world().state(Box.class).status();
        loop.report(new BoxCommand.ReportBox(status(last.vitals(), last.serialPorts())));
    }

    private BoxStatus status(Vitals vitals, List<String> serialPorts) {
        return new BoxStatus(
                manager == null ? null : manager.network(),
                vitals,
                hardware.parts(),
                serialPorts,
                upkeep.update(),
                upkeep.stick());
    }

    @Override
    public void close() {
        upkeep.close();
        hardware.close();
        if (manager != null) {
            manager.close();
        }
    }
}
