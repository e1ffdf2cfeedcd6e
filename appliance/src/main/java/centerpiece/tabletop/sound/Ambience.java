package centerpiece.tabletop.sound;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Require;
import centerpiece.tabletop.state.MergedByField;
import centerpiece.tabletop.state.StoredKind;
import org.jspecify.annotations.Nullable;

/** The id of the sound that loops while a scene is live. */
public record Ambience(@Nullable String sound) implements MergedByField {
    public static final StoredKind<Ambience> KIND = StoredKind.one(
                    StoredKind.Home.SCENE, "ambience", Ambience.class, new Ambience(null))
            .checkedBy((ambience, place) ->
                    Require.atMost("A scene's ambience", requireNonNullElse(ambience.sound, ""), 90));
}
