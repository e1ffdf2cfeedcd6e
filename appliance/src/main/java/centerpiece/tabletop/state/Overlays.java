package centerpiece.tabletop.state;

import centerpiece.game.Copies;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** What is laid over the map for a while, oldest first. {@code until} is on the daemon's clock, so none of it is saved. */
public record Overlays(List<Thrown> rolls, List<Notice> notices) {
    public static final Overlays NONE = new Overlays(List.of(), List.of());

    public record Thrown(String id, Roll roll, @Nullable String hero, long until) {}

    /**
     * @param handout null for the initiative order
     * @param hero null for everyone
     */
    public record Notice(@Nullable String handout, @Nullable String hero, long until) {}

    public OptionalLong nextExpiry() {
        if (rolls.isEmpty() && notices.isEmpty()) {
            return OptionalLong.empty();
        }
        return LongStream.concat(
                        rolls.stream().mapToLong(Thrown::until),
                        notices.stream().mapToLong(Notice::until))
                .min();
    }

    public Overlays at(long now) {
        return new Overlays(
                Copies.minus(rolls, roll -> roll.until() <= now),
                Copies.minus(notices, notice -> notice.until() <= now));
    }
}
