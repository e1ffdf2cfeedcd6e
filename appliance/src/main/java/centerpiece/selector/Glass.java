package centerpiece.selector;

import centerpiece.game.Copies;
import centerpiece.game.Require;
import centerpiece.game.Spot;
import java.util.List;
import java.util.function.Predicate;

/** Every finger that is down, in a draw or not, oldest first. A draw that opens takes them all. */
record Glass(List<Finger> fingers) {
    static final Glass CLEAR = new Glass(List.of());
    private static final int MOST_A_SCREEN = 32;
    private static final int MOST_FINGERS = 128;

    /** @param waiting whether it was put down for a draw that could not open yet */
    record Finger(String connection, int number, Spot spot, boolean waiting) {
        boolean is(String on, int finger) {
            return connection.equals(on) && number == finger;
        }
    }

    Glass after(String connection, SelectorCommand.Touch touch, boolean waiting) {
        return switch (touch) {
            case SelectorCommand.TouchDown down -> {
                var finger = new Finger(connection, down.finger(), Spot.checked(down.x(), down.y()), waiting);
                Glass others = without(other -> other.is(connection, down.finger()));
                yield new Glass(Copies.last(Copies.plus(others.fingers, finger), MOST_FINGERS));
            }
            case SelectorCommand.TouchMove move -> {
                Require.between("The number of fingers", move.fingers().size(), 0, MOST_A_SCREEN);
                yield new Glass(fingers.stream()
                        .map(finger -> moved(finger, connection, move.fingers()))
                        .toList());
            }
            case SelectorCommand.TouchUp up -> without(finger -> finger.is(connection, up.finger()));
            case SelectorCommand.TouchCancel(Integer number) ->
                without(finger ->
                        number == null ? finger.connection().equals(connection) : finger.is(connection, number));
        };
    }

    boolean isWaiting() {
        return fingers.stream().anyMatch(Finger::waiting);
    }

    Glass served() {
        return new Glass(fingers.stream()
                .map(finger -> new Finger(finger.connection(), finger.number(), finger.spot(), false))
                .toList());
    }

    private Glass without(Predicate<Finger> gone) {
        return new Glass(Copies.minus(fingers, gone));
    }

    private static Finger moved(Finger finger, String connection, List<SelectorCommand.Finger> moves) {
        return moves.stream()
                .filter(move -> finger.is(connection, move.finger()))
                .findFirst()
                .map(move ->
                        new Finger(connection, finger.number(), Spot.checked(move.x(), move.y()), finger.waiting()))
                .orElse(finger);
    }
}
