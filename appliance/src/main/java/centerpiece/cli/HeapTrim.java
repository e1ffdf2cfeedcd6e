package centerpiece.cli;

/**
 * The serial collector grows its old generation to the heap's limit before it collects there, so over an evening old
 * tiles and undo steps would double the daemon's memory. This asks for a collection each time the heap has grown a little.
 */
final class HeapTrim implements BackgroundTasks.Task {
    private static final long SLACK_BYTES = 4 << 20;

    private long trimmedTo = Runtime.getRuntime().totalMemory();

    @Override
    public void run() {
        if (Runtime.getRuntime().totalMemory() > trimmedTo + SLACK_BYTES) {
            System.gc();
            trimmedTo = Runtime.getRuntime().totalMemory();
        }
    }
}
