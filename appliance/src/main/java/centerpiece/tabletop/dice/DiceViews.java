package centerpiece.tabletop.dice;

import centerpiece.game.Copies;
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

    /** A phone's own roll, which it keeps for the whole time however many others follow. */
    @Key("own-roll/")
    record OwnRollView(RollView thrown) implements View {}

    @Key("log/")
    record LogView(Roll.Logged line) implements View {}

    public static void forAll(Tabletop state, Views views) {
        for (Overlays.Thrown thrown : Copies.last(state.overlays().rolls(), DiceRules.MAX_SHOWN)) {
            views.put(thrown.id(), view(thrown));
        }
    }

    public static void forPlayer(Tabletop state, Visibility sight, Views views) {
        for (Overlays.Thrown thrown : state.overlays().rolls()) {
            if (thrown.hero() != null && thrown.hero().equals(sight.hero())) {
                views.put(thrown.id(), new OwnRollView(view(thrown)));
            }
        }
    }

    public static void forDm(Tabletop state, Views views) {
        views.part(state.campaign().log(), DiceViews::log);
    }

    /** A label is for the log alone: it may name who rolled, or what the DM rolled for. */
    private static RollView view(Overlays.Thrown thrown) {
        return new RollView(
                thrown.id(), thrown.roll().withoutLabel(), thrown.until() - DiceRules.SHOWN_MS, thrown.until());
    }

    private static void log(List<Roll.Logged> log, Views views) {
        log.forEach(line -> views.put(line.id(), new LogView(line)));
    }
}
