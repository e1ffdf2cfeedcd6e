package centerpiece.table.door;

import centerpiece.game.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The door's state.
 *
 * @param tableKey the digest of the key in the table's printed link
 * @param dmKey the digest of the key in the DM's printed link
 * @param knocks browsers that wait for the panel's yes
 */
public record Keys(String tableKey, String dmKey, Granted granted, List<Knock> knocks) {
    /** What is saved. */
    public record Granted(@Nullable String pinHash, List<String> dms, List<Spare> spares) {
        static final Granted NONE = new Granted(null, List.of(), List.of());
    }

    public record Spare(String id, int number, String key) {}

    public record Knock(String code, String key, String connection) {}

    public Role tableRole(@Nullable String key) {
        if (tableKey.equals(key)) {
            return Role.TABLE;
        }
        return granted.spares().stream().anyMatch(spare -> spare.key().equals(key)) ? Role.SPARE_TABLE : Role.GUEST;
    }

    public boolean opensDm(@Nullable String key) {
        return key != null && (dmKey.equals(key) || granted.dms().contains(key));
    }

    Keys with(Granted next) {
        return new Keys(tableKey, dmKey, next, knocks);
    }

    Keys withKnocks(List<Knock> next) {
        return next.equals(knocks) ? this : new Keys(tableKey, dmKey, granted, next);
    }
}
