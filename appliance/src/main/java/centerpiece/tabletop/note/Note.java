package centerpiece.tabletop.note;

import centerpiece.game.FreeText;
import centerpiece.game.MergedByField;
import centerpiece.game.Require;
import centerpiece.tabletop.state.StoredKind;
import org.jspecify.annotations.Nullable;

/**
 * The DM's own text, in Markdown. Players are never sent any of it. A room and a pin hold their text themselves.
 *
 * @param title empty for a scene's or a token's, which go by that one's name
 */
public record Note(String title, @FreeText String text) implements MergedByField {
    public static final int MAX_TITLE = 120;
    public static final int MAX_TEXT = 10_000;
    public static final int MAX_OF_THE_CAMPAIGN = 500;
    public static final int MAX_OF_TOKENS = 2000;
    public static final int MAX_TOKEN_TEXT = 4000;

    /** In characters, for each kind of note over the whole campaign. */
    public static final int MAX_TEXT_IN_ALL = 2_000_000;

    public static final StoredKind<Note> KIND = StoredKind.many(StoredKind.Home.CAMPAIGN, "note", Note.class)
            .checkedBy((note, place) -> {
                Require.line("The note's title", note.title, MAX_TITLE);
                Require.atMost("The note", note.text, MAX_TEXT);
            })
            .atMost(MAX_OF_THE_CAMPAIGN, "notes on the campaign")
            .atMostText(MAX_TEXT_IN_ALL, Note::text, "notes on the campaign");

    public static final StoredKind<Note> OF_SCENE = StoredKind.one(
                    StoredKind.Home.SCENE, "scene-note", Note.class, null)
            .startingAs((campaign, id) -> new Note("", ""))
            .checkedBy((note, place) -> note.checkUntitled(MAX_TEXT))
            .atMostText(MAX_TEXT_IN_ALL, Note::text, "notes on scenes");

    /** By the token's id. It belongs to the campaign, so that it follows its token from scene to scene. */
    public static final StoredKind<Note> OF_TOKEN = StoredKind.many(StoredKind.Home.CAMPAIGN, "token-note", Note.class)
            .belongingToACreature(true)
            .startingAs((campaign, id) -> new Note("", ""))
            .checkedBy((note, place) -> note.checkUntitled(MAX_TOKEN_TEXT))
            .atMost(MAX_OF_TOKENS, "notes on tokens")
            .atMostText(MAX_TEXT_IN_ALL, Note::text, "notes on tokens");

    /** For a scene or a token. A blank text is no note. */
    public static @Nullable Note untitled(String text) {
        return text.isBlank() ? null : new Note("", text.strip());
    }

    private void checkUntitled(int maxLength) {
        StoredKind.require(title.isEmpty(), "a note");
        Require.atMost("The note", text, maxLength);
    }
}
