package centerpiece.game;

import java.util.function.Function;
import java.util.random.RandomGenerator;

/**
 * All that a game may know of the world outside its state.
 *
 * @param now monotonic milliseconds, with a new origin at every start
 * @param stored an owner's rows, with every earlier {@link Write} applied
 */
public record Moment(long now, RandomGenerator chance, Attendance attendance, Function<String, Saved> stored) {
    private static final String ID_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789";

    /** Random, so that a gap between ids never hints at something hidden. */
    public String newId() {
        return newId(chance);
    }

    public static String newId(RandomGenerator chance) {
        var id = new StringBuilder();
        for (int i = 0; i < 10; i++) {
            id.append(ID_LETTERS.charAt(chance.nextInt(ID_LETTERS.length())));
        }
        return id.toString();
    }
}
