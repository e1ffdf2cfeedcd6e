package centerpiece.tabletop.roll;

import centerpiece.dice.Roll;
import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.game.Words;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.visibility.Visibility;
import java.util.Set;
import org.jspecify.annotations.Nullable;

public final class DiceViews implements FeatureViews {

    /** The times are on the daemon's clock, so every screen plays the roll at once. */
    @Key("roll/")
    record RollView(String id, Roll roll, long since, long until) implements View {}

    /** A phone's own roll, which it keeps for the whole time however many others follow. */
    @Key("own-roll/")
    record OwnRollView(RollView thrown) implements View {}

    @Key("dm-dice")
    record DmDiceView(boolean real) implements View {}

    @Key("log/")
    record LogView(LoggedRoll line, @Nullable Words words) implements View {}

    @Override
    public Set<Source> reads() {
        return Set.of(Thrown.ON_SHOW);
    }

    @Override
    public void forAll(Visibility visibility, Views views) {
        for (Thrown thrown :
                Thrown.shownTo(visibility.state().get(Thrown.ON_SHOW), visibility.campaign(), visibility.group())) {
            views.put(thrown.id(), view(thrown));
        }
    }

    @Override
    public void forOne(Visibility visibility, Views views) {
        for (Thrown thrown : visibility.state().get(Thrown.ON_SHOW)) {
            if (thrown.hero() != null && thrown.hero().equals(visibility.hero())) {
                views.put(
                        thrown.id(),
                        new OwnRollView(new RollView(
                                thrown.id(), thrown.roll(), view(thrown).since(), thrown.until())));
            }
        }
    }

    @Override
    public void forDm(Visibility visibility, Views views) {
        views.part(visibility.campaign().all(LoggedRoll.KIND), DiceViews::log);
        views.put(new DmDiceView(visibility.campaign().get(DmDice.KIND).real()));
    }

    /** A label is for the log and the roller alone: it may name who rolled, or what the DM rolled for. */
    private static RollView view(Thrown thrown) {
        return new RollView(
                thrown.id(), thrown.roll().withoutLabel(), thrown.until() - DiceRules.SHOWN_MS, thrown.until());
    }

    private static void log(IdMap<LoggedRoll> log, Views views) {
        log.forEach((id, line) -> views.put(
                id,
                new LogView(
                        line.worded(), line.fact() == null ? null : line.fact().words())));
    }
}
