package centerpiece.tabletop.history;

import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Role;
import centerpiece.game.Wording;
import centerpiece.game.Words;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import centerpiece.tabletop.fog.FogCommand;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Change;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Sight;
import centerpiece.tabletop.visibility.Vision;
import centerpiece.tabletop.visibility.Wall;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

public final class HistoryRules implements Rules<HistoryCommand> {

    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, HistoryCommand command, Moment moment) {
        History history = state.get(History.KEY);
        return switch (command) {
            case HistoryCommand.Undo unused -> takeBack(state, last(history.done(), "There is nothing to undo."));
            case HistoryCommand.Redo unused -> takeBack(state, last(history.undone(), "There is nothing to redo."));
            case HistoryCommand.TakeBack unused ->
                takeBack(state, last(history.moves(), "There is nothing to take back."));
            case HistoryCommand.GroupEdits group ->
                Outcome.of(state.with(
                        History.KEY,
                        history.withGroup(group.on() ? new History.Group(actor.connection(), false) : null)));
        };
    }

    /**
     * Enters what a command did, once all has settled. The opposite of an undo is what that really changed, so redo also
     * brings back what went with it, such as the sheet of a character that the undo removed.
     */
    public static Tabletop remember(
            Tabletop before, Tabletop after, Actor actor, TabletopCommand command, boolean changed) {
        History history = after.get(History.KEY);
        List<History.Versions> changes = List.of(History.Versions.of(before, after));
        return after.with(
                History.KEY,
                switch (command) {
                    case HistoryCommand.Undo unused ->
                        history.undoing(
                                new History.Edit(history.done().getLast().label(), changes));
                    case HistoryCommand.Redo unused ->
                        history.redoing(
                                new History.Edit(history.undone().getLast().label(), changes));
                    case HistoryCommand.TakeBack unused -> history.withMoves(Copies.allButLast(history.moves()));
                    default -> changed ? entered(before, changes, actor, command) : history;
                });
    }

    private static History entered(
            Tabletop before, List<History.Versions> changes, Actor actor, TabletopCommand command) {
        History history = before.get(History.KEY);
        Undoable undoable = command.getClass().getAnnotation(Undoable.class);
        boolean byDm = actor.isDm() || actor.role() == Role.DAEMON;
        if (undoable == null || !(byDm || undoable.byPlayers())) {
            return history;
        }
        Words label = Words.of(
                command instanceof FogCommand.FillFog fill
                        ? (fill.reveal() ? "Reveal all" : "Hide all")
                        : undoable.value());
        return byDm
                ? history.plus(new History.Edit(label, changes), actor.connection())
                : history.withMoves(Copies.plus(
                        history.moves(), new History.Edit(withMover(label, before, actor, command), changes)));
    }

    private static Words withMover(Words label, Tabletop state, Actor actor, TabletopCommand command) {
        Hero hero = command instanceof MoveCommand.MovePlayerToken move
                        && state.campaign().heroes().has(move.token())
                ? state.campaign().hero(move.token())
                : state.heroOf(actor);
        return hero == null ? Words.of("the table's {0}", label) : Words.of("{0}'s {1}", hero.name(), label);
    }

    private static Outcome<Tabletop> takeBack(Tabletop state, History.Edit edit) {
        Campaign merged = state.campaign();
        boolean whole = true;
        for (History.Versions change : edit.changes().reversed()) {
            Merge.Undone undone = Merge.undoing(merged, change.after(), change.before());
            merged = undone.campaign();
            for (String scene : state.campaign().occupied()) {
                merged = stillSeen(state, scene, merged, change);
            }
            whole &= undone.whole();
        }
        List<Change<?>> changes = Change.between(state.campaign(), merged);
        // The fog that a move lifted is not put back unless the move is.
        if (changes.isEmpty()
                || (!whole && changes.stream().allMatch(change -> change.kind().equals(Fog.KIND)))) {
            return Outcome.of(state).replying("none:" + edit.label().english(), edit.label());
        }
        return Outcome.of(state.with(merged).withDesk(desk(state, merged, edit)))
                .replying((whole ? "" : "partly:") + edit.label().english(), edit.label());
    }

    /** Back to where the edit took the DM from, or else to the one scene that changed, so that the DM sees what happened. */
    private static @Nullable String desk(Tabletop state, Campaign merged, History.Edit edit) {
        String from = edit.changes().getFirst().deskBefore();
        if (!Objects.equals(from, edit.changes().getLast().deskAfter())
                && merged.scenes().has(from)) {
            return from;
        }
        Set<String> scenes = merged.scenes().changedSince(state.campaign().scenes());
        return scenes.size() == 1 && merged.heroes().equals(state.campaign().heroes())
                ? scenes.iterator().next()
                : state.controls().desk();
    }

    /** Taking back a reveal leaves lit what the party has walked into sight of since. */
    private static Campaign stillSeen(Tabletop state, String scene, Campaign undone, History.Versions change) {
        Campaign now = state.campaign();
        Scene live = now.scenes().get(scene);
        Scene then = change.after().scenes().get(scene);
        Scene next = undone.scenes().get(scene);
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
                && one.all(Wall.KIND).equals(other.all(Wall.KIND))
                && one.get(Sight.KIND).equals(other.get(Sight.KIND));
    }

    private static History.Edit last(List<History.Edit> edits, @Wording String refusal) {
        if (edits.isEmpty()) {
            throw Refusal.notNow(refusal);
        }
        return edits.getLast();
    }
}
