package centerpiece.table.box;

/** How one optional piece of hardware is doing. */
public record Part(Kind kind, Condition condition, String detail) {
    public enum Kind {
        PIEZO,
        MOTOR,
        HAPTICS,
        KNOB,
        RING
    }

    public enum Condition {
        OK,
        ABSENT,
        FAILED
    }
}
