package centerpiece.tabletop.mark;

/** The owners of marks that are not characters. */
public final class Owners {
    public static final String DM = "dm";
    public static final String TABLE = "table";

    private Owners() {}

    /** How many templates one owner keeps on a scene. The oldest makes way for a new one. */
    static int templates(String owner) {
        return switch (owner) {
            case DM -> 50;
            case TABLE -> 6;
            default -> 3;
        };
    }
}
