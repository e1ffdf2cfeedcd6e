package centerpiece.tabletop.history;

import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Role;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import centerpiece.tabletop.fog.FogCommand;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Vision;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

public final class HistoryRules implements Rules<HistoryCommand> {

    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, HistoryCommand command, Moment moment) {
        History history = state.get(History.KEY);
        return switch (command) {
            case HistoryCommand.Undo unused ->
                takeBack(
                        state,
                        last(history.done(), "undo"),
                        opposite -> new History(
                                allButLast(history.done()),
                                Copies.plus(history.undone(), opposite),
                                history.moves(),
                                null));
            case HistoryCommand.Redo unused ->
                takeBack(
                        state,
                        last(history.undone(), "redo"),
                        opposite -> new History(
                                Copies.plus(history.done(), opposite),
                                allButLast(history.undone()),
                                history.moves(),
                                null));
            case HistoryCommand.TakeBack unused ->
                takeBack(
                        state,
                        last(history.moves(), "take back"),
                        opposite -> history.withMoves(allButLast(history.moves())));
            case HistoryCommand.GroupEdits group ->
                Outcome.of(state.with(
                        History.KEY,
                        history.withGroup(group.on() ? new History.Group(actor.connection(), false) : null)));
        };
    }

    /** Enters what a command did, if it is {@link Undoable}. */
    public static Tabletop remember(Tabletop before, Tabletop after, Actor actor, TabletopCommand command) {
        Undoable undoable = command.getClass().getAnnotation(Undoable.class);
        boolean byDm = actor.isDm() || actor.role() == Role.DAEMON;
        if (undoable == null || !(byDm || undoable.byPlayers())) {
            return after;
        }
        List<History.Versions> changes = List.of(new History.Versions(before.campaign(), after.campaign()));
        History history = after.get(History.KEY);
        String label = command instanceof FogCommand.FillFog fill
                ? (fill.reveal() ? "Reveal all" : "Hide all")
                : undoable.value();
        return after.with(
                History.KEY,
                byDm
                        ? history.plus(new History.Edit(label, changes), actor.connection())
                        : history.withMoves(Copies.plus(
                                history.moves(),
                                new History.Edit(mover(before, actor, command) + "'s " + label, changes))));
    }

    private static String mover(Tabletop state, Actor actor, TabletopCommand command) {
        Hero hero = command instanceof MoveCommand.MovePlayerToken move
                        && state.campaign().heroes().has(move.token())
                ? state.campaign().hero(move.token())
                : state.heroOf(actor);
        return hero == null ? "the table" : hero.name();
    }

    /**
     * The opposite edit is what this really changed, so that redo also brings back what players had added, such as their
     * rolls. The desk turns to the one scene that changed, so that the DM sees what happened.
     */
    private static Outcome<Tabletop> takeBack(
            Tabletop state, History.Edit edit, Function<History.Edit, History> history) {
        Campaign merged = state.campaign();
        for (History.Versions change : edit.changes().reversed()) {
            merged = stillSeen(state, Merge.onto(merged, change.after(), change.before()), change);
        }
        Set<String> scenes = merged.scenes().changedSince(state.campaign().scenes());
        Tabletop next = state.with(merged)
                .with(
                        History.KEY,
                        history.apply(new History.Edit(
                                edit.label(), List.of(new History.Versions(state.campaign(), merged)))));
        boolean onOneScene =
                scenes.size() == 1 && merged.heroes().equals(state.campaign().heroes());
        return Outcome.of(onOneScene ? next.withDesk(scenes.iterator().next()) : next)
                .replying(edit.label());
    }

    /** Taking back a reveal leaves lit what the party has walked into sight of since. */
    private static Campaign stillSeen(Tabletop state, Campaign undone, History.Versions change) {
        Campaign now = state.campaign();
        Scene live = now.scenes().get(now.live());
        Scene then = change.after().scenes().get(now.live());
        Scene next = undone.scenes().get(now.live());
        Vision vision = live == null ? null : state.get(Vision.CACHE).get(live.id());
        Fog inSight = vision == null || vision.onceLive() != null ? null : vision.inSight();
        if (live == null
                || then == null
                || next == null
                || inSight == null
                || !inSight.lattice().equals(next.fog().lattice())
                || !sameOutlook(live, next)
                || sameOutlook(live, then)) {
            return undone;
        }
        BitSet seen = inSight.revealed().copy();
        seen.and(live.fog().revealed().copy());
        return undone.with(next.with(Fog.KIND, next.fog().lifted(seen)));
    }

    private static boolean sameOutlook(Scene one, Scene other) {
        return one.tokens().equals(other.tokens())
                && one.walls().equals(other.walls())
                && one.sight().equals(other.sight());
    }

    private static History.Edit last(List<History.Edit> edits, String verb) {
        if (edits.isEmpty()) {
            throw Refusal.notNow("There is nothing to " + verb + ".");
        }
        return edits.getLast();
    }

    private static List<History.Edit> allButLast(List<History.Edit> edits) {
        return List.copyOf(edits.subList(0, edits.size() - 1));
    }
}
