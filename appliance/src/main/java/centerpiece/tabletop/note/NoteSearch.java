package centerpiece.tabletop.note;

import centerpiece.game.Require;
import centerpiece.tabletop.room.Room;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.CreatureValues;
import centerpiece.tabletop.state.Scene;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the notes of a whole campaign that hold every word typed, whatever the case, the accents and the shape of the quotes. */
public final class NoteSearch {
    public static final int MAX_HITS = 50;
    private static final int MAX_QUERY = 100;
    private static final int BEFORE = 30;
    private static final int LENGTH = 120;
    private static final Pattern MARKUP = Pattern.compile("[#>*_`]");

    public enum About {
        CAMPAIGN,
        SCENE,
        ROOM,
        PIN,
        TOKEN
    }

    /** {@code scene} is null for a note on the campaign. */
    public record Hit(About about, @Nullable String scene, String id, String title, String excerpt) {}

    /** {@code more} counts those past the limit. */
    public record Found(List<Hit> hits, int more) {}

    private record Match(Hit hit, boolean byTitle) {}

    private final List<String> words;
    private final List<Match> matches = new ArrayList<>();

    private NoteSearch(String query) {
        words = List.of(plain(Require.line("The search", query, MAX_QUERY)).split(" "));
    }

    /** Those that match by their title come first. */
    public static Found find(Campaign campaign, String query) {
        var search = new NoteSearch(query);
        campaign.all(Note.KIND)
                .forEach((id, note) -> search.offer(About.CAMPAIGN, null, id, note.title(), note.text()));
        Set<String> met = new HashSet<>();
        // A character stands on many scenes, and is best found on the live one.
        Stream.concat(
                        Stream.ofNullable(campaign.liveScene()),
                        campaign.scenes().values().filter(scene -> !scene.id().equals(campaign.live())))
                .forEach(scene -> search.offerAll(campaign, scene, met));
        List<Hit> hits = search.matches.stream()
                .sorted(Comparator.comparing((Match match) -> !match.byTitle())
                        .thenComparing(match -> match.hit().title())
                        .thenComparing(match -> match.hit().id()))
                .limit(MAX_HITS)
                .map(Match::hit)
                .toList();
        return new Found(hits, search.matches.size() - hits.size());
    }

    private void offerAll(Campaign campaign, Scene scene, Set<String> met) {
        Note own = scene.find(Note.OF_SCENE);
        if (own != null) {
            offer(About.SCENE, scene.id(), scene.id(), scene.setting().name(), own.text());
        }
        scene.all(Room.KIND).forEach((id, room) -> offer(About.ROOM, scene.id(), id, room.name(), room.notes()));
        scene.all(Pin.KIND).forEach((id, pin) -> offer(About.PIN, scene.id(), id, pin.name(), pin.text()));
        scene.tokens().forEach((id, token) -> {
            Note note = campaign.all(Note.OF_TOKEN).get(id);
            List<String> held = CreatureValues.searchTexts(campaign, id);
            if ((note != null || !held.isEmpty()) && met.add(id)) {
                offer(
                        About.TOKEN,
                        scene.id(),
                        id,
                        campaign.piece(token).label(),
                        (note == null ? "" : note.text()) + " " + String.join(" ", held));
            }
        });
    }

    private void offer(About about, @Nullable String scene, String id, String title, String text) {
        String plainTitle = plain(title);
        String plainText = plain(text);
        if (words.stream().allMatch(word -> plainTitle.contains(word) || plainText.contains(word))) {
            int at = words.stream()
                    .mapToInt(plainText::indexOf)
                    .filter(index -> index >= 0)
                    .min()
                    .orElse(0);
            matches.add(new Match(
                    new Hit(about, scene, id, title, excerpt(text, at)),
                    words.stream().allMatch(plainTitle::contains)));
        }
    }

    /** The words around a place, which is only near the match where dropping accents has changed the length. */
    private static String excerpt(String text, int at) {
        int start = text.lastIndexOf(' ', at - BEFORE) + 1;
        int end = text.offsetByCodePoints(start, Math.min(LENGTH, text.codePointCount(start, text.length())));
        return (start > 0 ? "…" : "")
                + Require.tidy(MARKUP.matcher(text.substring(start, end)).replaceAll(""))
                + (end < text.length() ? "…" : "");
    }

    private static String plain(String text) {
        var letters = new StringBuilder(text.length());
        Normalizer.normalize(text, Normalizer.Form.NFD)
                .codePoints()
                .filter(point -> Character.getType(point) != Character.NON_SPACING_MARK)
                .forEach(point -> letters.appendCodePoint(straight(Character.toLowerCase(point))));
        return letters.toString();
    }

    /** Books and phones curl what a keyboard types straight. */
    private static int straight(int point) {
        return "‘’‚ʼ´`".indexOf(point) >= 0 ? '\'' : "“”„".indexOf(point) >= 0 ? '"' : point;
    }
}
