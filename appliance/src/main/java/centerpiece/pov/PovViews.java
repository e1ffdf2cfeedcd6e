package centerpiece.pov;

import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.game.Words;
import centerpiece.pov.Round.Stage;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

final class PovViews {
    private PovViews() {}

    /** The obstacles say why a start as arranged, or by a draw, would be refused. */
    @Key("pov-setup")
    record PovSetupView(
            PovMode mode,
            List<List<String>> teams,
            @Nullable String obstacle,
            @Nullable String drawObstacle,
            @Nullable Words obstacleWords,
            @Nullable Words drawObstacleWords)
            implements View {}

    /** See {@link Scoreboard}. Free play has no goal. */
    @Key("pov-match")
    record PovMatchView(
            PovMode mode,
            List<List<String>> teams,
            List<Integer> scores,
            @Nullable Integer goal,
            int turnsLeft,
            int next,
            boolean decided)
            implements View {}

    @Key("pov-round")
    record PovRoundView(
            String id,
            Stage stage,
            int team,
            @Nullable String owner,
            List<PovCard> cards,
            String clue,
            Dial.@Nullable End call,
            boolean peeking,
            @Nullable Played result)
            implements View {}

    /** {@code hand} is the connection that holds it. Without a seat, that is a table screen. */
    @Key("pov-needle")
    record PovNeedleView(
            int notch, @Nullable String hand, @Nullable String seat) implements View {}

    /** The one entry that holds a live target. */
    @Key("pov-target")
    record PovTargetView(@Nullable Integer target, List<Dial.Wedge> wedges) implements View {}

    /** In Everyone, the seats whose rounds wait: those still {@code writing} on a phone, and those whose clue is {@code ready}. */
    @Key("pov-queue")
    record PovQueueView(List<String> writing, List<String> ready) implements View {}

    @Key("pov-moves")
    record PovMovesView(List<Move> moves) implements View {}

    /**
     * @param winner a team; together, it is 0 if the table reached its goal
     * @param before each team's points from before the first round listed, so that the list adds up
     */
    @Key("pov-end")
    record PovEndView(@Nullable Integer winner, @Nullable String verdict, List<Integer> before, List<Played> rounds)
            implements View {}

    @Key("pov-decks")
    record PovDecksView(String chosen, List<DeckView> decks, List<PovCard> banned) implements View {}

    record DeckView(String id, String name, int cards, int unseen, boolean shipped) {}

    static void forAll(PovState state, Attendance attendance, Views views) {
        Match match = state.match();
        if (match == null) {
            Setup setup = state.setup();
            views.put(new PovSetupView(
                    setup.mode(),
                    setup.roster(attendance).teams(),
                    Words.englishOf(setup.obstacle(false)),
                    Words.englishOf(setup.obstacle(true)),
                    setup.obstacle(false),
                    setup.obstacle(true)));
            return;
        }
        Round round = match.round();
        Scoreboard tally = match.standing();
        boolean revealed = round.stage() == Stage.SCORED;
        Hands.Hand hand = state.hands().needle();
        views.put(new PovMatchView(
                match.mode(),
                match.roster().teams(),
                tally.scores(),
                goal(match.mode()),
                tally.turnsLeft(),
                tally.next(),
                tally.decided()));
        views.put(new PovRoundView(
                round.id(),
                round.stage(),
                round.team(),
                round.owner(),
                round.cards(),
                round.clue(),
                round.call(),
                state.hands().lid() != null,
                revealed ? match.history().getLast() : null));
        views.put(new PovNeedleView(
                Needle.notch(state, match),
                hand == null ? null : hand.connection(),
                hand == null ? null : hand.seat()));
        views.put(revealed ? target(match) : new PovTargetView(null, List.of()));
        if (match.mode() == PovMode.EVERYONE) {
            views.put(new PovQueueView(
                    owners(match, Everyone::isBeingWritten), owners(match, waiting -> waiting.stage() == Stage.GUESS)));
        }
        if (round.stage() == Stage.OVER) {
            views.put(end(match));
        }
    }

    static void forOne(PovState state, Actor viewer, Views views) {
        Match match = state.match();
        if (match == null) {
            return;
        }
        Round own = Everyone.unwrittenOn(match, viewer).orElse(null);
        if (own != null) {
            // Until its clue is written, a phone is shown its own round in place of the table's.
            views.put(new PovRoundView(
                    own.id(), own.stage(), own.team(), own.owner(), own.cards(), "", null, false, null));
            views.put(new PovNeedleView(own.guess(), null, null));
            views.put(new PovMovesView(List.of(Move.CLUE)));
            views.put(target(match.with(own)));
            return;
        }
        views.put(new PovMovesView(Move.openTo(match, viewer)));
        if (maySeeTarget(match.round(), state.hands(), viewer)) {
            views.put(target(match));
        }
    }

    static void decks(DeckLibrary library, Views views) {
        List<DeckView> decks = library.ids().stream()
                .map(id -> new DeckView(
                        id,
                        library.deck(id).name(),
                        library.playable(id).size(),
                        library.unseen(id).size(),
                        library.ships(id)))
                .toList();
        views.put(new PovDecksView(library.chosen(), decks, library.banned()));
    }

    private static List<String> owners(Match match, Predicate<Round> wanted) {
        return match.queue().stream()
                .filter(wanted)
                .flatMap(round -> Stream.ofNullable(round.owner()))
                .toList();
    }

    private static boolean maySeeTarget(Round round, Hands hands, Actor viewer) {
        if (round.stage() == Stage.CHOOSE || round.stage() == Stage.OVER) {
            return false;
        }
        String phone = round.phone();
        return phone == null
                ? viewer.connection().equals(hands.lid())
                : viewer.sitsAt(round.owner()) && phone.equals(viewer.key());
    }

    private static PovTargetView target(Match match) {
        int target = match.round().target();
        return new PovTargetView(
                target,
                Dial.wedges(target).stream()
                        .map(wedge -> new Dial.Wedge(
                                wedge.from(), wedge.to(), Scoreboard.worth(match.mode(), wedge.points())))
                        .toList());
    }

    private static @Nullable Integer goal(PovMode mode) {
        return switch (mode) {
            case TEAMS -> Scoreboard.TEAMS_GOAL;
            case TOGETHER -> Scoreboard.TOGETHER_GOAL;
            case FREE, EVERYONE -> null;
        };
    }

    private static PovEndView end(Match match) {
        Scoreboard tally = match.standing();
        List<Integer> before = IntStream.range(0, tally.scores().size())
                .mapToObj(team -> tally.scores().get(team)
                        - match.history().stream()
                                .mapToInt(round -> round.team() == team ? round.points() : round.callPoints())
                                .sum())
                .toList();
        int lead = tally.scores().getFirst() - tally.scores().getLast();
        return switch (match.mode()) {
            case TEAMS ->
                new PovEndView(
                        lead == 0 || match.history().isEmpty() ? null : Integer.valueOf(lead > 0 ? 0 : 1),
                        null,
                        before,
                        match.history());
            case TOGETHER ->
                new PovEndView(
                        tally.scores().getFirst() >= Scoreboard.TOGETHER_GOAL ? 0 : null,
                        tally.decided() ? tally.verdict() : null,
                        before,
                        match.history());
            case EVERYONE ->
                new PovEndView(
                        null, tally.decided() ? tally.verdict(match.history().size()) : null, before, match.history());
            case FREE -> new PovEndView(null, null, before, match.history());
        };
    }
}
