package centerpiece.tabletop.state;

/** The key of something that the tabletop holds only while the daemon runs, such as a drag or a cache. */
public final class Unsaved<T> implements Source {
    final T initial;
    final boolean outlastsTheCampaign;

    private Unsaved(T initial, boolean outlastsTheCampaign) {
        this.initial = initial;
        this.outlastsTheCampaign = outlastsTheCampaign;
    }

    /** It starts afresh when another campaign is opened. */
    public static <T> Unsaved<T> ofTheCampaign(T initial) {
        return new Unsaved<>(initial, false);
    }

    public static <T> Unsaved<T> ofTheBox(T initial) {
        return new Unsaved<>(initial, true);
    }
}
