package centerpiece.cli;

import centerpiece.device.Hardware;
import centerpiece.host.Sensors;
import centerpiece.table.Loop;
import centerpiece.table.box.Box;
import centerpiece.table.box.BoxCommand;
import centerpiece.table.box.BoxStatus;
import centerpiece.web.DoorRoutes;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Joins the table to the machine that it runs on, and tells the table how that machine is doing. */
final class Machine implements AutoCloseable {
    private final Loop loop;
    private final Hardware hardware;
    private final Sensors sensors;
    private final @Nullable Caretaker caretaker;

    Machine(Loop loop, Setup setup) throws IOException {
        this.loop = loop;
        hardware = new Hardware(
                setup.machine(),
                loop::now,
                () -> loop.world().state(Box.class).settings(),
                event -> loop.submit(table -> table.announce(event)));
        sensors = new Sensors(setup.machine(), setup.data().root());
        caretaker = setup.box() == null ? null : new Caretaker(loop, setup, setup.box(), sensors);
    }

    /** Called once the daemon listens, since the box then tells systemd that it is ready. */
    void start(DoorRoutes door) {
        hardware.start();
        loop.submit(table -> table.watch(hardware));
        if (caretaker != null) {
            caretaker.start(door);
        }
    }

    void report() throws IOException {
        var status = new BoxStatus(
                caretaker == null ? null : caretaker.network(),
                sensors.read(),
                hardware.parts(),
                hardware.serialPorts());
        if (!status.equals(loop.world().state(Box.class).status())) {
            loop.report(new BoxCommand.ReportBox(status));
        }
    }

    @Override
    public void close() {
        hardware.close();
        if (caretaker != null) {
            caretaker.close();
        }
    }
}
