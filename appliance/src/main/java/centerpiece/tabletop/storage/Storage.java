package centerpiece.tabletop.storage;

import centerpiece.game.Rows;
import centerpiece.game.Saved;
import centerpiece.game.Words;
import centerpiece.game.Write;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Change;
import centerpiece.tabletop.state.Entities;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.StoredKind;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Unsaved;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Rows to state and state to rows, for whichever kinds the features declare. */
public final class Storage {
    /** The keys of the open campaign's rows that could not be used. They stay in the store, for a version that can. */
    public static final Unsaved<Set<String>> LEFT_OUT = Unsaved.ofTheCampaign(Set.of());

    public record Loaded(Campaign campaign, Set<String> leftOut) {}

    private final List<StoredKind<?>> kinds;

    /** A kind comes after those that its check looks at. */
    public Storage(List<StoredKind<?>> kinds) {
        this.kinds = List.copyOf(kinds);
        if (kinds.stream()
                        .map(kind -> (kind.home() == StoredKind.Home.BOX) + kind.key())
                        .distinct()
                        .count()
                < kinds.size()) {
            throw new IllegalArgumentException("Two stored kinds have one key");
        }
    }

    /** What belongs to the box, with no campaign open yet. */
    public Tabletop readBox(Saved saved) {
        Entities entities = Entities.NONE;
        for (StoredKind<?> kind : kinds) {
            entities = kind.home() == StoredKind.Home.BOX ? withRows(entities, kind, saved) : entities;
        }
        return Tabletop.EMPTY.holding(entities);
    }

    public void writeBox(Tabletop state, Rows rows) {
        state.entities()
                .byKind()
                .keySet()
                .forEach(kind -> state.all(declared(kind))
                        .forEach((id, value) -> rows.put(new RowKey(null, id).in(kind), value)));
    }

    public Loaded read(Saved saved) {
        return new CampaignReader(saved, false).read(kinds);
    }

    /** For rows from a file, which may hold anything. A refusal says what is wrong with them. */
    public Campaign readForeign(Saved saved) {
        return new CampaignReader(saved, true).read(kinds).campaign();
    }

    /** Whether a row of this key is of a known kind that campaign files carry. */
    public boolean travels(String key) {
        return kinds.stream()
                .anyMatch(
                        kind -> kind.home() != StoredKind.Home.BOX && !kind.staysOnTheBox() && RowKey.isOf(kind, key));
    }

    /** Checks what changed, and lists the rows to write for it. */
    public List<Write> writes(String id, Campaign before, Campaign after) {
        String owner = RowKey.ownerOf(id);
        List<Write> writes = new ArrayList<>();
        for (Change<?> change : Change.between(before, after)) {
            Checks.require(change, after);
            for (String changed : change.ids()) {
                writes.add(new Write(
                        owner,
                        new RowKey(change.scene(), changed).in(declared(change.kind())),
                        change.after().get(changed)));
            }
        }
        return writes;
    }

    /** The pictures and sounds that a campaign's rows name, each with what it is for. The campaign is not loaded. */
    public Map<String, Words> media(Saved saved) {
        Map<String, Words> uses = new TreeMap<>();
        kinds.stream().filter(StoredKind::hasMedia).forEach(kind -> addMedia(saved, kind, uses));
        return uses;
    }

    public static Map<String, Words> media(Campaign campaign) {
        Map<String, Words> uses = new TreeMap<>();
        Change.between(campaign, Campaign.BLANK).stream()
                .filter(change -> change.kind().hasMedia())
                .forEach(change -> change.addOldMedia(uses));
        return uses;
    }

    private static <V extends Record> void addMedia(Saved saved, StoredKind<V> kind, Map<String, Words> uses) {
        RowKey.read(
                saved,
                kind,
                (key, value) -> {
                    try {
                        kind.addMedia(value, uses);
                    } catch (RuntimeException unsound) {
                        // The campaign opens without such a row, so it names no picture.
                    }
                },
                (key, fault) -> {});
    }

    private static <V extends Record> Entities withRows(Entities entities, StoredKind<V> kind, Saved saved) {
        Map<String, V> values = new LinkedHashMap<>();
        RowKey.read(saved, kind, (key, value) -> values.put(key.id(), value), (key, fault) -> {
            throw fault;
        });
        return entities.withAll(kind, IdMap.of(values));
    }

    /** One that is not declared would be written and never read again. */
    private <V extends Record> StoredKind<V> declared(StoredKind<V> kind) {
        if (!kinds.contains(kind)) {
            throw new IllegalStateException("No feature lists the kind " + kind.key());
        }
        return kind;
    }
}
