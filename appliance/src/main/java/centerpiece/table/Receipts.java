package centerpiece.table;

import centerpiece.game.Refusal;
import centerpiece.game.Saved;
import centerpiece.game.Write;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;

/** What each page's numbered commands came to, so that a resend gets the first answer and does not apply again. */
final class Receipts {
    static final String OWNER = Store.RECEIPTS;
    static final int MAX_CLIENTS = 1000;
    private static final int MAX_SPANS = 64;
    private static final Reply LOST = Reply.refused(Refusal.stale("That command is too old to be taken now."));

    /** Refs up to and including {@code last}, from the end of the span before, share a reply. */
    record Span(long last, Reply reply) {}

    /**
     * One page's replies.
     *
     * @param forgotten refs up to here are no longer known
     * @param age orders pages by their last command, since no clock survives a restart
     */
    record Receipt(long forgotten, List<Span> spans, long age) {
        long highest() {
            return spans.isEmpty() ? forgotten : spans.getLast().last();
        }
    }

    private final LinkedHashMap<String, Receipt> byClient = new LinkedHashMap<>();

    Receipts(Saved saved) {
        saved.all("", Receipt.class).entrySet().stream()
                .sorted(Comparator.comparingLong(entry -> entry.getValue().age()))
                .forEach(entry -> byClient.put(entry.getKey(), entry.getValue()));
    }

    Optional<Reply> find(String client, long ref) {
        Receipt receipt = byClient.get(client);
        if (receipt == null) {
            return Optional.empty();
        }
        if (ref <= receipt.forgotten()) {
            return Optional.of(LOST);
        }
        return receipt.spans().stream()
                .filter(span -> ref <= span.last())
                .findFirst()
                .map(Span::reply);
    }

    /** Returns the rows to write with the command. */
    List<Write> keep(String client, long ref, Reply reply) {
        Receipt old = byClient.getOrDefault(client, new Receipt(0, List.of(), 0));
        if (ref <= old.highest()) {
            return List.of();
        }
        var spans = new ArrayList<>(old.spans());
        if (ref > old.highest() + 1) {
            // The skipped ones were refused before they reached the loop, and a refusal is final.
            spans.add(new Span(ref - 1, LOST));
        }
        if (!spans.isEmpty() && spans.getLast().reply().equals(reply)) {
            spans.removeLast();
        }
        spans.add(new Span(ref, reply));
        long forgotten = old.forgotten();
        while (spans.size() > MAX_SPANS) {
            forgotten = spans.removeFirst().last();
        }
        long age = byClient.isEmpty() ? 0 : byClient.lastEntry().getValue().age() + 1;
        var receipt = new Receipt(forgotten, List.copyOf(spans), age);
        byClient.putLast(client, receipt);
        var kept = new Write(OWNER, client, receipt);
        return byClient.size() <= MAX_CLIENTS
                ? List.of(kept)
                : List.of(kept, new Write(OWNER, byClient.pollFirstEntry().getKey(), null));
    }
}
