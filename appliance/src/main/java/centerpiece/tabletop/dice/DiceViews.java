package centerpiece.tabletop.dice;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.state.Overlays;
import centerpiece.tabletop.state.Roll;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Visibility;
import java.util.List;

public final class DiceViews {
    private DiceViews() {}

    /** The times are on the daemon's clock, so every screen plays the roll at once. */
    @Key("roll/")
    record RollView(String id, Roll roll, long since, long until) implements View {}

    /** Tells a phone that a roll on show is its own. */
    @Key("own-roll/")
    record OwnRollView() implements View {}

    @Key("log/")
    record LogView(Roll.Logged line) implements View {}

    public static void forAll(Tabletop state, Views views) {
        for (Overlays.Thrown thrown : state.overlays().rolls()) {
            views.put(
                    thrown.id(),
                    new RollView(thrown.id(), thrown.roll(), thrown.until() - DiceRules.SHOWN_MS, thrown.until()));
        }
    }

    public static void forPlayer(Tabletop state, Visibility sight, Views views) {
        for (Overlays.Thrown thrown : state.overlays().rolls()) {
            if (thrown.hero() != null && thrown.hero().equals(sight.hero())) {
                views.put(thrown.id(), new OwnRollView());
            }
        }
    }

    public static void forDm(Tabletop state, Views views) {
        views.part(state.campaign().log(), DiceViews::log);
    }

    private static void log(List<Roll.Logged> log, Views views) {
        log.forEach(line -> views.put(line.id(), new LogView(line)));
    }
}
