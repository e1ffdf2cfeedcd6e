package centerpiece.game;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the English of a message, with {0}, {1} and so on for its arguments. It must be a constant, because it is also the
 * message's id: {@code CatalogueTest} holds that, and lists them all for translators. On a method it
 * says that the result is such a constant, and on an enum that {@link Words#naming} names its constants.
 */
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.PARAMETER, ElementType.METHOD, ElementType.TYPE})
public @interface Wording {}
