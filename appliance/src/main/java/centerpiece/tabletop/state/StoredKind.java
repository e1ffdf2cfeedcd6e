package centerpiece.tabletop.state;

import static java.util.Objects.requireNonNull;

import centerpiece.game.Refusal;
import centerpiece.game.Wording;
import centerpiece.game.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One kind of thing that the tabletop keeps, declared once beside its type. Saving, loading, checking, limits, export,
 * undo and the media sweeper all follow from this. The methods that return the kind are for its declaration.
 */
public final class StoredKind<V extends Record> implements Source {
    /** The id of a kind that has only one value. */
    public static final String ONLY = "";

    private static final Pattern ID = Pattern.compile("[a-z0-9-]{1,90}");

    /** What a value belongs to. */
    public enum Home {
        BOX,
        CAMPAIGN,
        SCENE
    }

    /** Where a value stands. When a file is read, the campaign holds only the kinds that are listed before this one. */
    public record Place(
            String id, Campaign campaign, @Nullable Scene on) {
        public Scene scene() {
            return requireNonNull(on);
        }
    }

    /**
     * @param perScene whether each scene has this much, or the whole campaign
     * @param cost of one value on its scene, or null for 1
     */
    public record Limit<V>(
            boolean perScene, double max, @Nullable ToDoubleBiFunction<V, @Nullable Scene> cost, Words refusal) {
        public double of(@Nullable V value, @Nullable Scene scene) {
            return value == null ? 0 : cost == null ? 1 : cost.applyAsDouble(value, scene);
        }

        public double ofAll(IdMap<V> values, @Nullable Scene scene) {
            return cost == null
                    ? values.size()
                    : values.values().mapToDouble(value -> of(value, scene)).sum();
        }

        public void require(double total) {
            if (total > max) {
                throw new Refusal(Refusal.Reason.TOO_LARGE, refusal);
            }
        }
    }

    private final Home home;
    private final String key;
    private final Class<V> type;
    private final boolean single;
    private final List<Limit<V>> limits = new ArrayList<>();
    private @Nullable V usual;
    private BiConsumer<V, Place> check = (value, place) -> {};
    private @Nullable Function<V, String> id;
    private @Nullable Function<V, String> uniqueName;
    private @Nullable Function<V, @Nullable String> media;
    private Function<V, Words> mediaUse = value -> Words.verbatim("");
    private @Nullable Function<V, String> searchText;
    private boolean staysOnTheBox;
    private boolean belongsToACreature;
    private boolean copied;
    private BiFunction<Campaign, String, @Nullable V> blank = (campaign, valueId) -> usual;

    private StoredKind(Home home, @Wording String key, Class<V> type, boolean single) {
        this.home = home;
        this.key = key;
        this.type = type;
        this.single = single;
    }

    /** Values by id. The key starts their rows' keys, and names them in refusals. */
    public static <V extends Record> StoredKind<V> many(Home home, @Wording String key, Class<V> type) {
        return new StoredKind<>(home, key, type, false);
    }

    /** At most one value. {@code usual} stands in until it is set. */
    public static <V extends Record> StoredKind<V> one(
            Home home, @Wording String key, Class<V> type, @Nullable V usual) {
        var kind = new StoredKind<>(home, key, type, true);
        kind.usual = usual;
        return kind;
    }

    /** The check throws a refusal. It runs on every value that a command changes, and on every value in a file. */
    public StoredKind<V> checkedBy(BiConsumer<V, Place> newCheck) {
        check = newCheck;
        return this;
    }

    /**
     * For a kind whose missing value means a blank one, such as a sheet that nobody has written on. Undoing the first change
     * to it then keeps what others have added, and does not remove it whole.
     */
    public StoredKind<V> startingAs(BiFunction<Campaign, String, @Nullable V> newBlank) {
        blank = newBlank;
        return this;
    }

    /** For a value that holds its own id. */
    public StoredKind<V> identifiedBy(Function<V, String> newId) {
        id = newId;
        return this;
    }

    /** No two may have this name, whatever its case. */
    public StoredKind<V> uniquelyNamed(Function<V, String> name) {
        uniqueName = name;
        return this;
    }

    public StoredKind<V> atMost(int count, @Wording String things) {
        return limited(new Limit<>(false, count, null, Words.of("The limit is {0} {1}.", count, Words.of(things))));
    }

    public StoredKind<V> atMostOnAScene(int count, @Wording String things) {
        return limited(
                new Limit<>(true, count, null, Words.of("The limit is {0} {1} a scene.", count, Words.of(things))));
    }

    /** Over the whole campaign. */
    public StoredKind<V> atMostText(int characters, Function<V, String> text, @Wording String things) {
        return limited(new Limit<>(
                false,
                characters,
                (value, scene) -> text.apply(value).length(),
                Words.of("The limit is {0} characters of {1}.", characters, Words.of(things))));
    }

    public StoredKind<V> limited(Limit<V> limit) {
        limits.add(limit);
        return this;
    }

    /** The picture or sound that a value names, and what to call that when it is lost. */
    public StoredKind<V> withMedia(Function<V, @Nullable String> name, Function<V, Words> use) {
        media = name;
        mediaUse = use;
        return this;
    }

    /**
     * For a kind of the campaign that is kept under the ids of tokens and characters. A value follows its owner between scenes, goes
     * when the owner does and comes back with it. With {@code goesToCopies}, a copy of the token gets it too.
     */
    public StoredKind<V> belongingToACreature(boolean goesToCopies) {
        belongsToACreature = true;
        copied = goesToCopies;
        return this;
    }

    /** For a kind that belongs to a creature: the DM's search of the notes finds the creature by this text. */
    public StoredKind<V> foundBy(Function<V, String> text) {
        searchText = text;
        return this;
    }

    /** It concerns this box's phones, so it is neither exported nor undone. */
    public StoredKind<V> stayingOnTheBox() {
        staysOnTheBox = true;
        return this;
    }

    /** For a check that has no better words than that the value cannot be right. */
    public static void require(boolean sound, @Wording String what) {
        if (!sound) {
            throw Refusal.invalid("Something is wrong with {0}.", Words.of(what));
        }
    }

    public void check(V value, Place place) {
        if (!single
                && !(ID.matcher(place.id()).matches()
                        && (id == null || id.apply(value).equals(place.id())))) {
            throw Refusal.invalid("Something is wrong with the id of a {0}.", Words.of(key()));
        }
        Media.checked(media == null ? null : media.apply(value));
        check.accept(value, place);
    }

    /** Refuses a value that has come by the name of another. */
    public void requireUnique(V value, @Nullable V was, Supplier<Stream<V>> all) {
        Function<V, String> name = uniqueName;
        if (name != null
                && (was == null || !name.apply(was).equals(name.apply(value)))
                && all.get()
                                .filter(other -> name.apply(other).equalsIgnoreCase(name.apply(value)))
                                .count()
                        > 1) {
            throw Refusal.invalid("There is already a {0} named {1}.", Words.of(key()), name.apply(value));
        }
    }

    /** Adds the value's picture or sound, if it has one, with what it is for. */
    public void addMedia(V value, Map<String, Words> uses) {
        String name = media == null ? null : media.apply(value);
        if (name != null) {
            uses.putIfAbsent(name, mediaUse.apply(value));
        }
    }

    public boolean hasMedia() {
        return media != null;
    }

    public Home home() {
        return home;
    }

    @Wording
    public String key() {
        return key;
    }

    public Class<V> type() {
        return type;
    }

    public boolean isSingle() {
        return single;
    }

    public @Nullable V usual() {
        return usual;
    }

    public @Nullable V blank(Campaign campaign, String valueId) {
        return blank.apply(campaign, valueId);
    }

    public List<Limit<V>> limits() {
        return Collections.unmodifiableList(limits);
    }

    boolean belongsToACreature() {
        return belongsToACreature;
    }

    Optional<String> searchText(Campaign campaign, String creature) {
        return Optional.ofNullable(searchText)
                .flatMap(text ->
                        Optional.ofNullable(campaign.all(this).get(creature)).map(text));
    }

    boolean goesToCopies() {
        return copied;
    }

    public boolean staysOnTheBox() {
        return staysOnTheBox;
    }
}
