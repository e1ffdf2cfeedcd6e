package centerpiece.tabletop.state;

import org.jspecify.annotations.Nullable;

/** Text, an image or both, kept by the DM until it is sent. */
public record Handout(
        String id, String title, String text, @Nullable String image) {
    /** That a handout was sent to one character, or with null to everyone. */
    public record Delivery(String handout, @Nullable String hero) {}
}
