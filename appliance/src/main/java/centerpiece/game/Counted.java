package centerpiece.game;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A number, or a map of numbers, that people add to and take from. Undo reverses the difference, and stops at 0. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Counted {
    /** The component of the same record that it is not raised above. */
    String atMost() default "";
}
