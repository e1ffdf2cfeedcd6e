package centerpiece.tabletop.history;

import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Key;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Role;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.command.FogCommand;
import centerpiece.tabletop.command.HistoryCommand;
import centerpiece.tabletop.command.MoveCommand;
import centerpiece.tabletop.command.TabletopCommand;
import centerpiece.tabletop.command.Undoable;
import centerpiece.tabletop.sight.Survey;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Combat;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.History;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

public final class HistoryRules {
    private HistoryRules() {}

    @Key("history")
    record HistoryView(@Nullable String undo, @Nullable String redo) implements View {}

    /** What a player did last, such as "Brannoch's move". */
    @Key("take-back")
    record TakeBackView(String what) implements View {}

    public static Outcome<Tabletop> decide(Tabletop state, Actor actor, HistoryCommand command) {
        History history = state.history();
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
                Outcome.of(state.edit(draft -> draft.history =
                        history.withGroup(group.on() ? new History.Group(actor.connection(), false) : null)));
        };
    }

    /** Enters what a command did, if it is {@link Undoable} and changed anything. */
    public static Tabletop remember(Tabletop before, Tabletop after, Actor actor, TabletopCommand command) {
        Undoable undoable = command.getClass().getAnnotation(Undoable.class);
        boolean byDm = actor.isDm() || actor.role() == Role.DAEMON;
        if (undoable == null
                || !(byDm || undoable.byPlayers())
                || after.campaign().equals(before.campaign())) {
            return after;
        }
        List<History.Change> changes = List.of(change(before.campaign(), after.campaign()));
        History history = after.history();
        String label = command instanceof FogCommand.FillFog fill
                ? (fill.reveal() ? "Reveal all" : "Hide all")
                : undoable.value();
        return after.edit(draft -> draft.history = byDm
                ? history.plus(new History.Edit(label, changes), actor.connection())
                : history.withMoves(Copies.plus(
                        history.moves(), new History.Edit(mover(before, actor, command) + "'s " + label, changes))));
    }

    public static void forDm(Tabletop state, Views views) {
        History history = state.history();
        views.put(new HistoryView(label(history.done()), label(history.undone())));
        if (!history.moves().isEmpty()) {
            views.put(new TakeBackView(history.moves().getLast().label()));
        }
    }

    private static String mover(Tabletop state, Actor actor, TabletopCommand command) {
        Hero hero = command instanceof MoveCommand.MovePlayerToken move
                ? state.campaign().hero(move.token())
                : state.heroOf(actor);
        return hero == null ? "the table" : hero.name();
    }

    private static History.Change change(Campaign before, Campaign after) {
        return new History.Change(Survey.forgotten(before), Survey.forgotten(after));
    }

    /**
     * The opposite edit is what this really changed, so that redo also brings back what players had added, such as their
     * rolls. The desk turns to the one scene that changed, so that the DM sees what happened.
     */
    private static Outcome<Tabletop> takeBack(
            Tabletop state, History.Edit edit, Function<History.Edit, History> history) {
        Campaign merged = state.campaign();
        for (History.Change change : edit.changes().reversed()) {
            merged = stillSeen(merged, Replay.onto(merged, change.after(), change.before()), change);
        }
        Campaign campaign = merged.withHeroes(merged.heroes())
                .edit(draft -> draft.scenes = draft.scenes.map(HistoryRules::mendCombat));
        Set<String> scenes = campaign.scenes().changedSince(state.campaign().scenes());
        return Outcome.of(state.edit(draft -> {
                    draft.campaign = campaign;
                    draft.history =
                            history.apply(new History.Edit(edit.label(), List.of(change(state.campaign(), campaign))));
                    if (scenes.size() == 1
                            && campaign.heroes().equals(state.campaign().heroes())) {
                        draft.desk = scenes.iterator().next();
                    }
                }))
                .replying(edit.label());
    }

    /** Taking back a reveal leaves lit what the party has walked into sight of since. */
    private static Campaign stillSeen(Campaign now, Campaign undone, History.Change change) {
        Scene live = now.scenes().get(now.live());
        Scene then = change.after().scenes().get(now.live());
        Scene next = undone.scenes().get(now.live());
        Fog inSight = live == null || live.layout().vision().onceLive() != null
                ? null
                : live.layout().vision().inSight();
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
        return undone.with(next.edit(draft -> draft.fog = next.fog().lifted(seen)));
    }

    private static boolean sameOutlook(Scene one, Scene other) {
        return one.tokens().equals(other.tokens()) && one.layout().equals(other.layout());
    }

    /** A player's roll can outlive the token or the fight that it was for. */
    private static Scene mendCombat(Scene start) {
        Scene scene = start;
        for (Combat.Combatant combatant : start.combat().order()) {
            if (!scene.tokens().has(combatant.id())) {
                scene = scene.without(combatant.id());
            }
        }
        Combat combat = scene.combat();
        boolean lost = combat.turn().active() != null
                && !combat.combatants().has(combat.turn().active());
        return lost ? scene.withCombat(new Combat(combat.combatants(), Combat.NONE.turn(), List.of())) : scene;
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

    private static @Nullable String label(List<History.Edit> edits) {
        return edits.isEmpty() ? null : edits.getLast().label();
    }
}
