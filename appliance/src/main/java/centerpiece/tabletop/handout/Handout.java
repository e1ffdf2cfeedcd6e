package centerpiece.tabletop.handout;

import centerpiece.game.FreeText;
import centerpiece.game.MergedByField;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Words;
import centerpiece.tabletop.state.StoredKind;
import org.jspecify.annotations.Nullable;

/** Text, an image or both, kept by the DM until it is sent. */
public record Handout(
        String id,
        String title,
        @FreeText String text,
        @Nullable String image) implements MergedByField {
    public static final int MAX = 500;
    public static final int MAX_TEXT = 10_000;

    public static final StoredKind<Handout> KIND = StoredKind.many(StoredKind.Home.CAMPAIGN, "handout", Handout.class)
            .identifiedBy(Handout::id)
            .checkedBy((handout, place) -> handout.checked())
            .atMost(MAX, "handouts")
            .withMedia(
                    Handout::image,
                    handout -> handout.title.isEmpty()
                            ? Words.of("the picture of the handout with no title")
                            : Words.of("the picture of the handout {0}", handout.title));

    Handout checked() {
        var tidy = new Handout(
                id,
                Require.lineOrEmpty("The title", title, 120),
                Require.atMost("The text", text.strip(), MAX_TEXT),
                image);
        if (tidy.text.isEmpty() && image == null) {
            throw Refusal.invalid("A handout needs some text or an image.");
        }
        return tidy;
    }
}
