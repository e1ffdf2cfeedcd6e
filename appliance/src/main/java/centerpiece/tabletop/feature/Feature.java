package centerpiece.tabletop.feature;

import centerpiece.game.Actor;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.state.StoredKind;
import centerpiece.tabletop.state.Tabletop;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One part of the tabletop: its commands, its rules, its views and the kinds that it stores. */
public record Feature<C extends TabletopCommand>(
        Class<C> commands,
        Rules<C> rules,
        FeatureViews views,
        List<StoredKind<?>> kinds,
        Set<Source> reads,
        Set<Source> settlesAfter) {
    public static <C extends TabletopCommand> Feature<C> of(
            Class<C> commands, Rules<C> rules, FeatureViews views, StoredKind<?>... kinds) {
        return new Feature<>(
                commands,
                rules,
                views,
                List.of(kinds),
                withUsual(views.reads(), kinds),
                withUsual(rules.settlesAfter(), kinds));
    }

    private static Set<Source> withUsual(Set<Source> declared, StoredKind<?>... kinds) {
        Set<Source> all = new HashSet<>(Sources.READ_BY_ALL);
        all.addAll(List.of(kinds));
        all.addAll(declared);
        return Set.copyOf(all);
    }

    public Outcome<Tabletop> decide(Tabletop state, Actor actor, TabletopCommand command, Moment moment) {
        return rules.decide(state, actor, commands.cast(command), moment);
    }
}
