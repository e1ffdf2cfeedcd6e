package centerpiece.tray;

import static java.util.Objects.requireNonNullElse;

import centerpiece.dice.DiceFeedback;
import centerpiece.dice.Formula;
import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Copies;
import centerpiece.game.Cue;
import centerpiece.game.Event;
import centerpiece.game.Feedback;
import centerpiece.game.Game;
import centerpiece.game.Key;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Rows;
import centerpiece.game.Saved;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tray.Tray.TrayDie;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

public final class DiceTray implements Game<Tray, TrayCommand> {
    static final int MOST_DICE = 20;
    private static final int LIES = 1_000_000;

    record TrayRow(String id, List<TrayDie> dice) {}

    @Key("dice-tray")
    record TrayView(
            String id,
            List<TrayDie> dice,
            @Nullable Integer total,
            @Nullable Long thrownAt,
            double heading) implements View {}

    @Override
    public String name() {
        return "tray";
    }

    @Override
    public Class<TrayCommand> commands() {
        return TrayCommand.class;
    }

    @Override
    public Tray restore(Saved saved, Moment moment) {
        return saved.one("tray", TrayRow.class)
                .map(row -> new Tray(row.id(), row.dice(), null, 0))
                .orElse(Tray.FRESH);
    }

    @Override
    public void save(Tray tray, Rows rows) {
        rows.put("tray", new TrayRow(tray.id(), tray.dice()));
    }

    @Override
    public Outcome<Tray> decide(Tray tray, Actor actor, TrayCommand command, Moment moment) {
        return switch (command) {
            case TrayCommand.SetTrayDice set -> Outcome.of(stocked(tray, set.kind(), set.count(), moment));
            case TrayCommand.AddTrayDice add -> {
                int had = (int) tray.dice().stream()
                        .filter(die -> die.kind() == add.kind())
                        .count();
                int more = Require.between("The number of dice", add.count(), -MOST_DICE, MOST_DICE);
                yield Outcome.of(stocked(tray, add.kind(), Math.max(0, had + more), moment));
            }
            case TrayCommand.HoldDie hold -> Outcome.of(holding(current(tray, hold.tray()), hold.index(), hold.held()));
            case TrayCommand.ThrowTray toss ->
                thrown(
                        current(tray, toss.tray()),
                        actor,
                        Require.between("The heading", requireNonNullElse(toss.heading(), 0.0), 0.0, 1.0),
                        moment);
        };
    }

    @Override
    public Outcome<Tray> notice(Tray tray, Event event, Moment moment) {
        return Outcome.of(tray);
    }

    @Override
    public OptionalLong nextDeadline(Tray tray) {
        return OptionalLong.empty();
    }

    @Override
    public void publicView(Tray tray, Attendance attendance, Views views) {
        views.put(new TrayView(tray.id(), tray.dice(), tray.total(), tray.thrownAt(), tray.heading()));
    }

    @Override
    public void privateView(Tray tray, Attendance attendance, Actor viewer, Views views) {}

    private static Tray current(Tray tray, String id) {
        if (!tray.id().equals(id)) {
            throw Refusal.stale("The dice have been thrown or changed since.");
        }
        return tray;
    }

    private static Tray stocked(Tray tray, DieKind kind, int count, Moment moment) {
        List<TrayDie> others = Copies.minus(tray.dice(), die -> die.kind() == kind);
        if (others.size() + Require.between("The number of dice", count, 0, MOST_DICE) > MOST_DICE) {
            throw Refusal.tooLarge("The tray holds {0} dice.", MOST_DICE);
        }
        Stream<TrayDie> wanted = Stream.concat(
                        tray.dice().stream().filter(die -> die.kind() == kind),
                        Stream.generate(() -> new TrayDie(
                                kind, kind.sides, false, moment.chance().nextInt(LIES), false)))
                .limit(count);
        return new Tray(
                moment.newId(),
                Stream.concat(others.stream(), wanted)
                        .sorted(Comparator.comparing(TrayDie::kind))
                        .toList(),
                null,
                0);
    }

    private static Tray holding(Tray tray, @Nullable Integer index, boolean held) {
        if (index == null) {
            return tray.with(tray.dice().stream()
                    .map(die -> die.holding(held && die.thrown()))
                    .toList());
        }
        if (index < 0 || index >= tray.dice().size()) {
            throw Refusal.missing("die");
        }
        List<TrayDie> dice = new ArrayList<>(tray.dice());
        if (!dice.get(index).thrown()) {
            throw Refusal.notNow("Throw that die before you hold it.");
        }
        dice.set(index, dice.get(index).holding(held));
        return tray.with(List.copyOf(dice));
    }

    private static Outcome<Tray> thrown(Tray tray, Actor actor, double heading, Moment moment) {
        if (tray.thrownAt() != null && moment.now() < tray.thrownAt() + DiceFeedback.REST_MS) {
            throw Refusal.locked("The dice are still rolling.");
        }
        if (tray.dice().stream().allMatch(TrayDie::held)) {
            throw Refusal.notNow(
                    tray.dice().isEmpty() ? "The tray is empty." : "Every die is held. Tap one to let it go.");
        }
        RandomGenerator chance = moment.chance();
        List<TrayDie> dice = tray.dice().stream()
                .map(die -> die.held()
                        ? die
                        : new TrayDie(
                                die.kind(), chance.nextInt(die.kind().sides) + 1, false, chance.nextInt(LIES), true))
                .toList();
        List<Integer> faces = dice.stream().map(TrayDie::value).toList();
        Iterator<Integer> next = faces.iterator();
        Feedback felt = DiceFeedback.of(Formula.parse(tray.formula()).roll(sides -> next.next()));
        // Without its light, since the ring may be pointing at whose turn it is.
        Outcome<Tray> outcome = Outcome.of(
                new Tray(moment.newId(), dice, moment.now(), heading),
                Cue.felt(new Feedback(felt.priority(), felt.tones(), felt.pulses(), null)));
        return actor.role().isTable() ? outcome.announcing(new Event.DiceThrown(tray.formula(), faces)) : outcome;
    }
}
