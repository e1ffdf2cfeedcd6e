package centerpiece.tabletop.feature;

import centerpiece.game.Actor;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.tabletop.state.StoredKind;
import centerpiece.tabletop.state.Tabletop;
import java.util.List;

/** One part of the tabletop: its commands, its rules, its views and the kinds that it stores. */
public record Feature<C extends TabletopCommand>(
        Class<C> commands, Rules<C> rules, FeatureViews views, List<StoredKind<?>> kinds) {
    public static <C extends TabletopCommand> Feature<C> of(
            Class<C> commands, Rules<C> rules, FeatureViews views, StoredKind<?>... kinds) {
        return new Feature<>(commands, rules, views, List.of(kinds));
    }

    public Outcome<Tabletop> decide(Tabletop state, Actor actor, TabletopCommand command, Moment moment) {
        return rules.decide(state, actor, commands.cast(command), moment);
    }
}
