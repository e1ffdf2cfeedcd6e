package centerpiece.tabletop.feature;

import centerpiece.game.Wording;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Puts what a command does to the campaign into the DM's history. The value follows the word "Undo". */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Undoable {
    @Wording
    String value();

    /** Whether the DM can take it back when a player does it. */
    boolean byPlayers() default false;
}
