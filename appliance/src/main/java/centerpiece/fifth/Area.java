package centerpiece.fifth;

/** @param feet a sphere's or emanation's radius, a cube's side, or a cone's or line's length */
public record Area(Form form, int feet) {
    /** A cylinder counts as a sphere. An emanation is centred on its maker. */
    public enum Form {
        SPHERE,
        EMANATION,
        CUBE,
        CONE,
        LINE,
        /** A cube with one side against its maker. */
        CUBE_BESIDE,
        /** 10 feet wide, where a line is 5. */
        WIDE_LINE
    }
}
