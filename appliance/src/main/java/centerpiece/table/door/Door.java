package centerpiece.table.door;

import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Event;
import centerpiece.game.Game;
import centerpiece.game.Key;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Role;
import centerpiece.game.Room;
import centerpiece.game.Rows;
import centerpiece.game.Saved;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.table.door.Keys.Granted;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;

public final class Door implements Game<Keys, DoorCommand> {
    private static final int MAX_KNOCKS = 4;
    private static final int MAX_DMS = 20;
    private static final int MAX_SPARES = 10;

    @Key("door")
    record DoorView(boolean hasPin) implements View {}

    @Key("knock")
    record KnockView(String code) implements View {}

    @Key("knocks")
    record KnocksView(List<String> codes) implements View {}

    @Key("keyring")
    record KeyringView(boolean mustSetPin, List<SpareView> spares) implements View {}

    record SpareView(String id, int number) {}

    private final String tableKey;
    private final String dmKey;

    /** Takes the digests of the keys in the printed links. */
    public Door(String tableKey, String dmKey) {
        this.tableKey = tableKey;
        this.dmKey = dmKey;
    }

    @Override
    public String name() {
        return "door";
    }

    @Override
    public Class<DoorCommand> commands() {
        return DoorCommand.class;
    }

    @Override
    public Keys restore(Saved saved, Moment moment) {
        return new Keys(tableKey, dmKey, saved.one("granted", Granted.class).orElse(Granted.NONE), List.of());
    }

    @Override
    public void save(Keys keys, Rows rows) {
        rows.put("granted", keys.granted());
    }

    @Override
    public Outcome<Keys> decide(Keys keys, Actor actor, DoorCommand command, Moment moment) {
        Granted granted = keys.granted();
        return Outcome.of(
                switch (command) {
                    case DoorCommand.AskToBeDm unused -> knock(keys, actor, moment);
                    case DoorCommand.AnswerDm answer -> answer(keys, answer);
                    case DoorCommand.AdmitDm admit -> admit(keys, admit.key());
                    case DoorCommand.LogOutDm unused ->
                        keys.with(new Granted(
                                granted.pinHash(),
                                Copies.minus(granted.dms(), dm -> dm.equals(actor.key())),
                                granted.spares()));
                    case DoorCommand.SetPin set ->
                        keys.with(new Granted(
                                        set.pinHash(),
                                        Copies.minus(granted.dms(), dm -> !dm.equals(set.byKey())),
                                        granted.spares()))
                                .withKnocks(List.of());
                    case DoorCommand.AddSpareTable add -> addSpare(keys, add.key(), moment);
                    case DoorCommand.RevokeSpareTable revoke ->
                        withSpares(
                                keys,
                                Copies.minus(
                                        granted.spares(), spare -> spare.id().equals(revoke.spare())));
                    case DoorCommand.ResetDm reset ->
                        new Keys(
                                keys.tableKey(),
                                reset.dmKey(),
                                new Granted(null, List.of(), granted.spares()),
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
        if (others.size() >= MAX_KNOCKS) {
            throw Refusal.notNow("Several screens are asking already. Turn them down on the table's screen first.");
        }
        String code = Stream.generate(() -> String.valueOf(moment.chance().nextInt(1000, 10_000)))
                .filter(drawn -> others.stream().noneMatch(knock -> knock.code().equals(drawn)))
                .findFirst()
                .orElseThrow();
        return keys.withKnocks(Copies.plus(others, new Keys.Knock(code, key, actor.connection())));
    }

    private static Keys answer(Keys keys, DoorCommand.AnswerDm answer) {
        Keys.Knock knock = keys.knocks().stream()
                .filter(waiting -> waiting.code().equals(answer.code()))
                .findFirst()
                .orElseThrow(() -> Refusal.stale("That screen is no longer asking."));
        Keys answered = keys.withKnocks(Copies.minus(keys.knocks(), knock::equals));
        return answer.approve() ? admit(answered, knock.key()) : answered;
    }

    private static Keys admit(Keys keys, String key) {
        Granted granted = keys.granted();
        List<String> dms = Copies.last(Copies.plus(Copies.minus(granted.dms(), key::equals), key), MAX_DMS);
        return keys.with(new Granted(granted.pinHash(), dms, granted.spares()));
    }

    private static Keys addSpare(Keys keys, String key, Moment moment) {
        List<Keys.Spare> spares = keys.granted().spares();
        if (spares.size() >= MAX_SPARES) {
            throw Refusal.tooLarge("There are " + MAX_SPARES + " spare screens already. Revoke one first.");
        }
        int number = spares.isEmpty() ? 1 : spares.getLast().number() + 1;
        return withSpares(keys, Copies.plus(spares, new Keys.Spare(moment.newId(), number, key)));
    }

    private static Keys withSpares(Keys keys, List<Keys.Spare> spares) {
        return keys.with(new Granted(keys.granted().pinHash(), keys.granted().dms(), spares));
    }

    @Override
    public Outcome<Keys> notice(Keys keys, Event event, Moment moment) {
        if (event instanceof Event.Disconnected left) {
            return Outcome.of(keys.withKnocks(
                    Copies.minus(keys.knocks(), knock -> knock.connection().equals(left.connection()))));
        }
        return Outcome.of(keys);
    }

    @Override
    public OptionalLong nextDeadline(Keys keys) {
        return OptionalLong.empty();
    }

    @Override
    public void publicView(Keys keys, Room room, Views views) {
        views.put(new DoorView(keys.granted().pinHash() != null));
    }

    @Override
    public void privateView(Keys keys, Room room, Actor viewer, Views views) {
        for (Keys.Knock knock : keys.knocks()) {
            if (knock.connection().equals(viewer.connection())) {
                views.put(new KnockView(knock.code()));
            }
        }
        if (viewer.role() == Role.TABLE) {
            views.put(
                    new KnocksView(keys.knocks().stream().map(Keys.Knock::code).toList()));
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
