package centerpiece.table.auth;

import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Copies;
import centerpiece.game.Event;
import centerpiece.game.Game;
import centerpiece.game.Key;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Rows;
import centerpiece.game.Saved;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.table.auth.Keys.Granted;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;

public final class Auth implements Game<Keys, AuthCommand> {
    private static final int MAX_KNOCKS = 4;
    private static final int MAX_DMS = 20;
    private static final int MAX_SPARES = 10;

    /** {@code choosingPin}: a DM has been let in, and is being asked for the first PIN. */
    @Key("door")
    record DoorView(boolean hasPin, boolean hadDm, boolean choosingPin) implements View {}

    @Key("knock")
    record KnockView(String code, boolean turnedDown) implements View {}

    @Key("knocks")
    record KnocksView(List<String> codes) implements View {}

    @Key("keyring")
    record KeyringView(boolean mustSetPin, List<SpareView> spares) implements View {}

    record SpareView(String id, int number) {}

    private final String tableKey;
    private final String dmKey;

    /** Takes the digests of the keys in the printed links. */
    public Auth(String tableKey, String dmKey) {
        this.tableKey = tableKey;
        this.dmKey = dmKey;
    }

    @Override
    public String name() {
        return "door";
    }

    @Override
    public Class<AuthCommand> commands() {
        return AuthCommand.class;
    }

    @Override
    public Keys restore(Saved saved, Moment moment) {
        return new Keys(tableKey, dmKey, saved.one("granted", Granted.class).orElse(Granted.NONE), List.of());
    }

    @Override
    public void save(Keys keys, Rows rows) {
        rows.put("granted", keys.granted());
    }

    /** A backup's keys may have been taken back since, and its PIN changed to shut someone out. */
    @Override
    public void carryOver(Keys keys, Saved backup, Rows rows) {
        Granted own = keys.granted();
        Granted backedUp = backup.one("granted", Granted.class).orElse(Granted.NONE);
        rows.put("granted", own.with(own.pinHash() == null ? backedUp.pinHash() : own.pinHash(), own.dms()));
    }

    @Override
    public Outcome<Keys> decide(Keys keys, Actor actor, AuthCommand command, Moment moment) {
        Granted granted = keys.granted();
        return Outcome.of(
                switch (command) {
                    case AuthCommand.AskToBeDm unused -> knock(keys, actor, moment);
                    case AuthCommand.AnswerDm answer -> answer(keys, actor, answer);
                    case AuthCommand.AdmitDm admit -> admit(keys, admit.key());
                    case AuthCommand.LogOutDm unused ->
                        keys.with(granted.with(
                                granted.pinHash(), Copies.minus(granted.dms(), dm -> dm.equals(actor.key()))));
                    case AuthCommand.SetPin set ->
                        keys.with(granted.with(
                                        set.pinHash(), Copies.minus(granted.dms(), dm -> !dm.equals(set.byKey()))))
                                .withKnocks(List.of());
                    case AuthCommand.AddSpareTable add -> addSpare(keys, add.key(), moment);
                    case AuthCommand.RevokeSpareTable revoke ->
                        withSpares(
                                keys,
                                Copies.minus(
                                        granted.spares(), spare -> spare.id().equals(revoke.spare())));
                    case AuthCommand.ResetDm reset ->
                        new Keys(
                                keys.tableKey(),
                                reset.dmKey(),
                                new Granted(null, List.of(), granted.spares(), false),
                                List.of());
                });
    }

    private static Keys knock(Keys keys, Actor actor, Moment moment) {
        if (keys.granted().pinHash() != null) {
            throw Refusal.forbidden("This box has a DM. Enter the PIN.");
        }
        String key = actor.key();
        if (key == null) {
            throw Refusal.forbidden("Asking needs a key of the browser's own in the hello.");
        }
        List<Keys.Knock> others =
                Copies.minus(keys.knocks(), knock -> knock.key().equals(key));
        if (Copies.minus(others, Keys.Knock::turnedDown).size() >= MAX_KNOCKS) {
            throw Refusal.notNow("Several screens are asking already. They must be answered first.");
        }
        String code = Stream.generate(() -> String.valueOf(moment.chance().nextInt(1000, 10_000)))
                .filter(drawn -> others.stream().noneMatch(knock -> knock.code().equals(drawn)))
                .findFirst()
                .orElseThrow();
        return keys.withKnocks(Copies.plus(others, new Keys.Knock(code, key, actor.connection(), false)));
    }

    private static Keys answer(Keys keys, Actor actor, AuthCommand.AnswerDm answer) {
        if (!keys.mayAnswer(actor.role())) {
            throw Refusal.forbidden("This box has had a DM, so only a DM can let in another.");
        }
        Keys.Knock knock = keys.waiting().stream()
                .filter(waiting -> waiting.code().equals(answer.code()))
                .findFirst()
                .orElseThrow(() -> Refusal.stale("That screen is no longer asking."));
        Keys answered = keys.withKnocks(Copies.minus(keys.knocks(), knock::equals));
        return answer.approve()
                ? admit(answered, knock.key())
                : answered.withKnocks(Copies.plus(
                        answered.knocks(), new Keys.Knock(knock.code(), knock.key(), knock.connection(), true)));
    }

    private static Keys admit(Keys keys, String key) {
        Granted granted = keys.granted();
        List<String> dms = Copies.last(Copies.plus(Copies.minus(granted.dms(), key::equals), key), MAX_DMS);
        return keys.with(granted.with(granted.pinHash(), dms));
    }

    private static Keys addSpare(Keys keys, String key, Moment moment) {
        List<Keys.Spare> spares = keys.granted().spares();
        if (spares.size() >= MAX_SPARES) {
            throw Refusal.tooLarge("There are {0} spare screens already. Revoke one first.", MAX_SPARES);
        }
        int number = spares.isEmpty() ? 1 : spares.getLast().number() + 1;
        return withSpares(keys, Copies.plus(spares, new Keys.Spare(moment.newId(), number, key)));
    }

    private static Keys withSpares(Keys keys, List<Keys.Spare> spares) {
        return keys.with(new Granted(
                keys.granted().pinHash(),
                keys.granted().dms(),
                spares,
                keys.granted().hadDm()));
    }

    @Override
    public Outcome<Keys> notice(Keys keys, Event event, Moment moment) {
        if (event instanceof Event.Disconnected left) {
            return Outcome.of(keys.withKnocks(
                    Copies.minus(keys.knocks(), knock -> knock.connection().equals(left.connection()))));
        }
        Granted granted = keys.granted();
        if (event instanceof Event.AttendanceChanged && moment.attendance().dmOnline() && !keys.hasHadDm()) {
            return Outcome.of(keys.with(granted.with(granted.pinHash(), granted.dms())));
        }
        return Outcome.of(keys);
    }

    @Override
    public OptionalLong nextDeadline(Keys keys) {
        return OptionalLong.empty();
    }

    @Override
    public void publicView(Keys keys, Attendance attendance, Views views) {
        boolean hasPin = keys.granted().pinHash() != null;
        views.put(new DoorView(
                hasPin, keys.hasHadDm(), !hasPin && !keys.granted().dms().isEmpty()));
    }

    @Override
    public void privateView(Keys keys, Attendance attendance, Actor viewer, Views views) {
        for (Keys.Knock knock : keys.knocks()) {
            if (knock.connection().equals(viewer.connection())) {
                views.put(new KnockView(knock.code(), knock.turnedDown()));
            }
        }
        if (keys.mayAnswer(viewer.role())) {
            views.put(
                    new KnocksView(keys.waiting().stream().map(Keys.Knock::code).toList()));
        }
        if (viewer.isDm()) {
            boolean mustSetPin =
                    keys.granted().pinHash() == null && !keys.dmKey().equals(viewer.key());
            views.put(new KeyringView(
                    mustSetPin,
                    keys.granted().spares().stream()
                            .map(spare -> new SpareView(spare.id(), spare.number()))
                            .toList()));
        }
    }
}
