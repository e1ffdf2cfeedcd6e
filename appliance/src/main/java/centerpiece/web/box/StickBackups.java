package centerpiece.web.box;

import centerpiece.game.Refusal;
import centerpiece.game.Words;
import centerpiece.host.Programs;
import centerpiece.host.StickFiles;
import centerpiece.host.UsbStick;
import centerpiece.store.StoreException;
import centerpiece.store.WorkFolder;
import centerpiece.table.box.StickStatus;
import centerpiece.table.box.StickStatus.Work;
import centerpiece.table.lobby.LobbyCommand;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One backup to a USB stick, or one restore from it, at a time. The panel is told when the stick may be pulled. */
public final class StickBackups {
    private static final Logger LOG = LoggerFactory.getLogger(StickBackups.class);

    private interface Job {
        /** Returns what to tell. */
        Words run(UsbStick stick) throws IOException;
    }

    private final Backups backups;
    private final Programs programs;
    private final Path machine;
    private final Executor worker;
    private final Runnable changed;
    private final Semaphore free = new Semaphore(1);
    private volatile StickStatus status = StickStatus.UNUSED;

    public StickBackups(Backups backups, Programs programs, Path machine, Executor worker, Runnable changed) {
        this.backups = backups;
        this.programs = programs;
        this.machine = machine;
        this.worker = worker;
        this.changed = changed;
    }

    public StickStatus status() {
        return status;
    }

    List<StickFiles.Saved> list() throws IOException {
        take();
        try (UsbStick stick = UsbStick.mount(programs, machine, false)) {
            return new StickFiles(stick).newestFirst();
        } catch (IOException e) {
            throw Refusal.notNow(trouble(e));
        } finally {
            free.release();
        }
    }

    void startBackup(@Nullable String date) {
        if (date != null && !date.matches("\\d{4}-\\d\\d-\\d\\d")) {
            throw Refusal.invalid("The date must look like 2027-01-31.");
        }
        start(Work.BACKING_UP, stick -> {
            try (var work = WorkFolder.in(backups.data())) {
                String name = new StickFiles(stick)
                        .add(
                                Backups.KIND,
                                backups.gather(work),
                                date,
                                percent -> status = new StickStatus(Work.BACKING_UP, percent, null, false));
                return Words.of("Backed up to {0}.", name);
            }
        });
    }

    void startRestore(String name) {
        start(Work.RESTORING, stick -> {
            backups.restore(new StickFiles(stick).named(name));
            return Words.of("Restored {0}.", name);
        });
    }

    /** Mounts before it returns, so that a missing stick is refused to whoever asked and troubles nobody else. */
    private void start(Work work, Job job) {
        take();
        UsbStick stick;
        try {
            stick = UsbStick.mount(programs, machine, work == Work.BACKING_UP);
        } catch (IOException | RuntimeException e) {
            free.release();
            throw e instanceof RuntimeException unchecked ? unchecked : Refusal.notNow(trouble(e));
        }
        show(new StickStatus(work, 0, null, false), Words.of("The box is using the USB stick. Leave it in."));
        worker.execute(() -> finish(stick, job));
    }

    private void finish(UsbStick stick, Job job) {
        Words outcome;
        boolean failed = true;
        try {
            outcome = job.run(stick);
            failed = false;
        } catch (Refusal refusal) {
            outcome = refusal.words();
        } catch (IOException | RuntimeException e) {
            outcome = trouble(e);
        }
        try {
            stick.close();
            outcome = Words.sentences(outcome, Words.of("It is safe to pull the stick out."));
        } catch (IOException e) {
            LOG.warn("The USB stick was not released", e);
            outcome = Words.sentences(
                    outcome, Words.of("The box could not let go of the stick, so shut down before you pull it out."));
        }
        synchronized (this) {
            show(new StickStatus(Work.NONE, 0, outcome.english(), failed), outcome);
            free.release();
        }
    }

    private synchronized void take() {
        if (!free.tryAcquire()) {
            throw Refusal.notNow("The box is busy with the USB stick.");
        }
    }

    private void show(StickStatus next, Words notice) {
        status = next;
        changed.run();
        backups.loop().report(new LobbyCommand.ReportNotice(notice));
    }

    private static Words trouble(Exception failure) {
        LOG.warn("The USB stick failed", failure);
        boolean plain = failure instanceof IOException || failure instanceof StoreException;
        return plain
                ? Words.of("The box could not use the USB stick ({0}).", String.valueOf(failure.getMessage()))
                : Words.of("The box could not use the USB stick.");
    }
}
