package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.Action;
import centerpiece.fifth.Pool;
import centerpiece.fifth.Profile;
import centerpiece.fifth.Spell;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.visibility.Visibility;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the action that a command names, and spends what it costs. */
final class Costs {
    private Costs() {}

    record Paid(Campaign campaign, Action action) {}

    /** The DM may use what is spent already. A player is refused. */
    static Paid pay(Visibility visibility, Piece actor, ActionCommand.UseAction use) {
        Campaign campaign = visibility.campaign();
        Profile profile = Sheets.profile(campaign, actor.token());
        CreatureStatus status = CreatureStatus.of(campaign, actor.id());
        Action action = profile.actions().stream()
                .filter(one -> one.name().equals(use.called()))
                .findFirst()
                .orElseThrow(() -> Refusal.missing("action"));
        List<String> costs = new ArrayList<>();
        // An action's later effects, such as the save that follows its hit, are part of the same use.
        boolean fresh = requireNonNullElse(use.effect(), 0) == 0;
        Spell spell = Sheets.spells(campaign, actor.id()).stream()
                .filter(one -> one.name().equals(use.called()))
                .findFirst()
                .orElse(null);
        if (spell != null && action.spell() != null && spell.level() > 0) {
            int slot = use.slot() != null ? use.slot() : fresh ? lowestSlot(profile, status, spell) : 0;
            if (slot != 0) {
                costs.add(Pool.slots(Require.between("The slot's level", slot, spell.level(), 9)));
                action = spell.castBy(
                        Sheets.figures(campaign, campaign.hero(actor.id())).caster(), slot);
            }
        }
        if (action.uses() != null) {
            costs.add(action.name());
        }
        if (action.timing() == Action.Timing.LEGENDARY) {
            costs.add(Pool.LEGENDARY_ACTIONS);
        }
        for (String name : fresh ? costs : List.<String>of()) {
            Optional<Pool> pool = profile.pool(name);
            if (!visibility.dm() && pool.map(status::left).orElse(0) == 0) {
                throw Refusal.notNow("None left: {0}.", name);
            }
            campaign = CreatureStatus.change(
                    campaign,
                    actor.id(),
                    now -> pool.map(one -> now.spending(one, 1)).orElse(now));
        }
        return new Paid(
                fresh && action.concentration() && !Objects.equals(use.slot(), 0)
                        ? Concentrating.start(campaign, actor.id(), action.name())
                        : campaign,
                action);
    }

    private static int lowestSlot(Profile profile, CreatureStatus status, Spell spell) {
        return IntStream.rangeClosed(spell.level(), 9)
                .filter(level ->
                        profile.pool(Pool.slots(level)).map(status::left).orElse(0) > 0)
                .findFirst()
                .orElseThrow(() -> Refusal.notNow("No slot is left for {0}.", spell.name()));
    }
}
