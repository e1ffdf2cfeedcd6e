package centerpiece.tabletop.history;

import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Key;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Role;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.command.HistoryCommand;
import centerpiece.tabletop.command.TabletopCommand;
import centerpiece.tabletop.command.Undoable;
import centerpiece.tabletop.sight.Survey;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Combat;
import centerpiece.tabletop.state.History;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

public final class HistoryRules {
    private HistoryRules() {}

    @Key("history")
    record HistoryView(@Nullable String undo, @Nullable String redo) implements View {}

    public static Outcome<Tabletop> decide(Tabletop state, HistoryCommand command) {
        List<History.Edit> done = state.history().done();
        List<History.Edit> undone = state.history().undone();
        return Outcome.of(
                switch (command) {
                    case HistoryCommand.Undo unused -> {
                        History.Edit edit = last(done, "undo");
                        yield replay(
                                state,
                                edit.after(),
                                edit.before(),
                                new History(allButLast(done), Copies.plus(undone, edit)));
                    }
                    case HistoryCommand.Redo unused -> {
                        History.Edit edit = last(undone, "redo");
                        yield replay(
                                state,
                                edit.before(),
                                edit.after(),
                                new History(Copies.plus(done, edit), allButLast(undone)));
                    }
                });
    }

    /** Enters what a command did, if it is {@link Undoable}, came from the DM, an upload or exploring, and changed anything. */
    public static Tabletop remember(Tabletop before, Tabletop after, Actor actor, TabletopCommand command) {
        Undoable undoable = command.getClass().getAnnotation(Undoable.class);
        if (undoable == null
                || !(actor.isDm() || actor.role() == Role.DAEMON || (undoable.exploring() && explored(before, after)))
                || after.campaign().equals(before.campaign())) {
            return after;
        }
        var edit = new History.Edit(
                undoable.value(), Survey.forgotten(before.campaign()), Survey.forgotten(after.campaign()));
        return after.edit(draft -> draft.history = draft.history.plus(edit));
    }

    public static void forDm(Tabletop state, Views views) {
        views.put(new HistoryView(
                label(state.history().done()), label(state.history().undone())));
    }

    private static boolean explored(Tabletop before, Tabletop after) {
        Scene was = before.campaign().scenes().get(before.campaign().live());
        return was != null
                && (was.layout().sight().on()
                        || !was.layout()
                                .traps()
                                .equals(after.scene(was.id()).layout().traps()));
    }

    /** The desk turns to the one scene that changed, so that the DM sees what happened. */
    private static Tabletop replay(Tabletop state, Campaign from, Campaign to, History history) {
        Campaign merged = Replay.onto(state.campaign(), from, to);
        Campaign campaign = merged.withHeroes(merged.heroes())
                .edit(draft -> draft.scenes = draft.scenes.map(HistoryRules::mendCombat));
        Set<String> scenes = to.scenes().changedSince(from.scenes());
        return state.edit(draft -> {
            draft.campaign = campaign;
            draft.history = history;
            if (scenes.size() == 1 && to.heroes().equals(from.heroes())) {
                draft.desk = scenes.iterator().next();
            }
        });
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
        return lost ? scene.withCombat(new Combat(combat.combatants(), Combat.NONE.turn(), 0)) : scene;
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
