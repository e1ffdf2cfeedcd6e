package centerpiece.table.auth;

import centerpiece.game.Copies;
import centerpiece.game.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The door's state.
 *
 * @param tableKey the digest of the key in the table's printed link
 * @param dmKey the digest of the key in the DM's printed link
 * @param knocks browsers that have asked to be a DM
 */
public record Keys(String tableKey, String dmKey, Granted granted, List<Knock> knocks) {
    /**
     * What is saved.
     *
     * @param hadDm whether a DM has been in since the last reset, also by the printed link
     */
    public record Granted(
            @Nullable String pinHash,
            List<String> dms,
            List<Spare> spares,
            @Nullable Boolean hadDm) {
        static final Granted NONE = new Granted(null, List.of(), List.of(), false);

        Granted with(@Nullable String newPinHash, List<String> newDms) {
            return new Granted(newPinHash, newDms, spares, true);
        }
    }

    public record Spare(String id, int number, String key) {}

    public record Knock(String code, String key, String connection, boolean turnedDown) {}

    public Role tableRole(@Nullable String key) {
        if (tableKey.equals(key)) {
            return Role.TABLE;
        }
        return granted.spares().stream().anyMatch(spare -> spare.key().equals(key)) ? Role.SPARE_TABLE : Role.GUEST;
    }

    public boolean opensDm(@Nullable String key) {
        return key != null && (dmKey.equals(key) || granted.dms().contains(key));
    }

    public boolean hasHadDm() {
        return Boolean.TRUE.equals(granted.hadDm())
                || granted.pinHash() != null
                || !granted.dms().isEmpty();
    }

    /** The panel lets in the first DM. Any player can reach it, so later ones need a DM's yes. */
    boolean mayAnswer(Role role) {
        return role == (hasHadDm() ? Role.DM : Role.TABLE);
    }

    List<Knock> waiting() {
        return Copies.minus(knocks, Knock::turnedDown);
    }

    Keys with(Granted next) {
        return new Keys(tableKey, dmKey, next, knocks);
    }

    Keys withKnocks(List<Knock> next) {
        return next.equals(knocks) ? this : new Keys(tableKey, dmKey, granted, next);
    }
}
