package centerpiece.boardgame;

import static centerpiece.game.Refusal.Reason.*;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.boardgame.BoardGameCommand.*;
import centerpiece.boardgame.MatchSetup.ClockMode;
import centerpiece.game.Feedback;
import centerpiece.game.PlayerColours;
import centerpiece.game.Spot;
import centerpiece.selector.DrawOptions;
import centerpiece.selector.SelectorCommand;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.testing.TestScreen;
import centerpiece.testing.TestTable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class BoardGameTest {
    private final TestTable table = new TestTable();
    private final TestScreen panel = table.panel();

    private void start(int players) {
        panel.ok(new LobbyCommand.SwitchGame("boardgame"));
        panel.ok(new NewMatch(null, BoardGameCommand.Lineup.COUNTED, players));
    }

    private String match() {
        return panel.at("match").path("id").stringValue();
    }

    private String player(int index) {
        return panel.at("match").path("order").get(index).stringValue();
    }

    private JsonNode shown(String kind, int index) {
        return panel.at(kind + "/" + player(index));
    }

    private int total(int index) {
        return shown("score", index).path("total").asInt();
    }

    private String turn() {
        return panel.at("turn-clock").path("turn").stringValue();
    }

    private void setUp(MatchSetup setup) {
        panel.ok(new SetMatchSetup(match(), setup, null));
    }

    private void add(int index, int points) {
        panel.ok(new AddPoints(match(), player(index), points));
    }

    private void edit(int index, String field, PlayerDetails details) {
        panel.ok(new EditPlayer(match(), player(index), details, List.of(field)));
    }

    private TestScreen phone(String name, int index) {
        TestScreen phone = table.phone(name);
        phone.ok(new SeatPlayer(match(), player(index), phone.seat()));
        return phone;
    }

    private void draw() {
        panel.tell(new SelectorCommand.TouchDown(1, 0.5, 0.9));
        panel.tell(new SelectorCommand.TouchDown(2, 0.9, 0.5));
        panel.tell(new SelectorCommand.TouchDown(3, 0.1, 0.5));
        table.advance(10_000);
    }

    @Test
    void aDrawGivesColoursSidesAndAClockwiseOrderFromItsWinner() {
        draw();
        int winner = panel.at("draw")
                .path("prints")
                .valueStream()
                .filter(print -> print.path("place").intValue() == 1)
                .findFirst()
                .orElseThrow()
                .path("number")
                .intValue();
        panel.ok(new LobbyCommand.SwitchGame("boardgame"));
        String numbers = IntStream.range(0, 3)
                .mapToObj(i -> shown("player", i).path("number").asString())
                .collect(Collectors.joining());
        assertThat("13213").contains(numbers);
        assertThat(numbers).startsWith(String.valueOf(winner));
        JsonNode second = shown("player", numbers.indexOf('2'));
        assertThat(second.path("colour").stringValue()).isEqualTo(PlayerColours.DEFAULT.get(1));
        assertThat(second.at("/details/spot/x").doubleValue()).isEqualTo(0.9);
    }

    @Test
    void theStripGetsNamesAndALaterDrawNeverReplacesAGameInProgress() {
        panel.ok(new SelectorCommand.SetDrawOptions(new DrawOptions(DrawOptions.DrawMode.ORDER, 2, false), null));
        draw();
        panel.ok(new LobbyCommand.SwitchGame("boardgame"));
        phone("Ann", 0);
        assertThat(panel.at("selector").at("/order/0/name").stringValue()).isEqualTo("Ann");
        add(0, 4);
        panel.ok(new SelectorCommand.PullUpSelector(true));
        draw();
        assertThat(total(0)).isEqualTo(4);
        panel.ok(new NewMatch(match(), BoardGameCommand.Lineup.DRAWN, null));
        assertThat(panel.all("score/")).allMatch(score -> score.path("total").asInt() == 0);
        assertThat(panel.all("player/"))
                .anyMatch(one -> one.path("title").stringValue().equals("Ann"));
    }

    @Test
    void aLifeCounterReachesItsGoalAndABurstOfTapsIsUndoneAsOne() {
        start(2);
        setUp(MatchSetup.DEFAULT.withStart(20).withGoal(0));
        add(0, -15);
        table.advance(ScoreRules.BURST_MS);
        add(0, -1);
        add(0, -4);
        assertThat(shown("score", 0).path("reached").booleanValue()).isTrue();
        table.restart();
        assertThat(panel.all("change/")).hasSize(2);
        panel.ok(new UndoChange(
                match(),
                panel.all("change/").stream()
                        .filter(change -> change.path("index").intValue() == 1)
                        .findFirst()
                        .orElseThrow()
                        .path("id")
                        .stringValue()));
        assertThat(total(0)).isEqualTo(5);
        panel.refused(new AddPoints(match(), player(0), Integer.MAX_VALUE), INVALID);
        panel.refused(new AddPoints("earlier", player(0), 1), STALE);
        phone("Ann", 0).refused(new AddPoints(match(), player(1), 1), FORBIDDEN);
    }

    @Test
    void aLongHistoryKeepsItsTotal() {
        start(1);
        for (int i = 0; i < 120; i++) {
            add(0, 2);
            table.advance(ScoreRules.BURST_MS);
        }
        assertThat(total(0)).isEqualTo(240);
        assertThat(panel.all("change/")).hasSize(ScoreRules.MOST_CHANGES);
    }

    @Test
    void aSheetGrowsByRoundsAndATeamSharesItsTotal() {
        start(3);
        setUp(MatchSetup.DEFAULT.withScoring(MatchSetup.Scoring.ROUNDS).withLowestWins(true));
        for (int i : List.of(0, 2)) {
            edit(i, "team", new PlayerDetails("", new Spot(0, 0), 1, false));
        }
        panel.ok(new WriteScore(match(), player(0), "Round 1", 9));
        panel.ok(new WriteScore(match(), player(0), "Round 1", 3));
        panel.ok(new WriteScore(match(), player(2), "Round 1", 4));
        panel.ok(new WriteScore(match(), player(1), "Round 1", 8));
        assertThat(List.of(total(0), total(1), total(2))).containsExactly(7, 8, 7);
        assertThat(shown("score", 1).path("place").intValue()).isEqualTo(2);
        assertThat(shown("score", 1).path("next").stringValue()).isEqualTo("Round 2");
    }

    @Test
    void aChessClockChargesTurnsAddsItsIncrementAndFollowsTheOrder() {
        start(4);
        setUp(MatchSetup.DEFAULT.withClock(ClockMode.CHESS).withIncrementSeconds(5));
        panel.ok(new RunClock(match(), true));
        table.advance(30_000);
        panel.ok(new PassTurn(match(), player(0), null));
        panel.refused(new PassTurn(match(), player(0), null), STALE);
        assertThat(shown("player", 0).path("allowedMs").asInt()).isEqualTo(575_000);
        assertThat(table.played.getLast().light().colour())
                .isEqualTo(shown("player", 1).path("colour").stringValue());
        panel.ok(new ReverseOrder(match(), true));
        edit(0, "out", new PlayerDetails("", new Spot(0, 0), null, true));
        panel.ok(new PassTurn(match(), player(1), true));
        assertThat(turn()).isEqualTo(player(3));
        assertThat(shown("player", 1).path("allowedMs").asInt()).isEqualTo(600_000);
    }

    @Test
    void aChessClockThatHasRunOutEarnsNoIncrement() {
        start(2);
        setUp(MatchSetup.DEFAULT.withClock(ClockMode.CHESS).withBankSeconds(10).withIncrementSeconds(5));
        panel.ok(new RunClock(match(), true));
        table.advance(12_000);
        panel.ok(new PassTurn(match(), player(0), null));
        assertThat(shown("player", 0).path("allowedMs").asInt()).isEqualTo(-2000);
    }

    @Test
    void aTieIsBrokenOnePlaceAtATimeAndTheResultKeepsIt() {
        start(5);
        for (int i : List.of(2, 3)) {
            edit(i, "team", new PlayerDetails("", new Spot(0, 0), 1, false));
        }
        for (int i : List.of(0, 1, 2)) {
            add(i, 7);
        }
        panel.refused(new BreakTie(match(), player(3), 1), STALE);
        panel.ok(new FinishMatch(match(), "2027-01-02"));
        panel.refused(new BreakTie(match(), player(4), 4), STALE);
        panel.ok(new BreakTie(match(), player(3), 1));
        panel.refused(new BreakTie(match(), player(1), 1), STALE);
        assertThat(places()).containsExactly(2, 2, 1, 1, 4);
        panel.ok(new BreakTie(match(), player(1), 2));
        table.restart();
        assertThat(places()).containsExactly(3, 2, 1, 1, 4);
        assertThat(panel.at("finished/" + match()).at("/result/finishes"))
                .isEqualTo(panel.at("match-end").path("finishes"));
        panel.ok(new ResumeMatch(match()));
        assertThat(places()).containsExactly(1, 1, 1, 1, 4);
        panel.refused(new NewMatch(match(), BoardGameCommand.Lineup.SAME, null, true), STALE);
    }

    private List<Integer> places() {
        return IntStream.range(0, panel.all("player/").size())
                .mapToObj(i -> shown("score", i).path("place").intValue())
                .toList();
    }

    @Test
    void twoScreensChangeTheCategoriesWithoutUndoingEachOther() {
        start(1);
        setUp(MatchSetup.DEFAULT.withCategories(List.of("Birds", "Eggs")));
        panel.ok(new AddCategory(match(), "Food"));
        table.dm().ok(new RemoveCategory(match(), "Birds"));
        panel.ok(new RemoveCategory(match(), "Birds"));
        panel.refused(new AddCategory(match(), " Eggs"), INVALID);
        assertThat(panel.at("match").at("/setup/categories").toString()).isEqualTo("[\"Eggs\",\"Food\"]");
    }

    @Test
    void aRunningClockSendsNothingTicksTenTimesAndKnocksOnce() {
        start(2);
        setUp(MatchSetup.DEFAULT.withClock(ClockMode.TURN));
        panel.ok(new RunClock(match(), true));
        panel.received.clear();
        table.played.clear();
        table.advance(90_000);
        assertThat(panel.received).isEmpty();
        assertThat(table.played).hasSize(11);
        assertThat(table.played.getLast().priority()).isEqualTo(Feedback.Priority.FANFARE);
    }

    @Test
    void aRestartPausesTheClockWithUnderFiveSecondsLostAndSandStopsByItself() {
        start(2);
        panel.ok(new RunClock(match(), true));
        table.advance(63_900);
        table.restart();
        assertThat(panel.at("turn-clock").path("startedAt").isNull()).isTrue();
        assertThat(panel.at("turn-clock").path("spentMs").asInt()).isBetween(58_900, 63_900);
        setUp(MatchSetup.DEFAULT.withClock(ClockMode.SAND).withSandSeconds(30));
        panel.ok(new RewindClock(match()));
        table.advance(99_000);
        assertThat(panel.at("turn-clock").path("spentMs").asInt()).isEqualTo(30_000);
    }

    @Test
    void secretsAreRevealedLastPlaceFirstAndNeverPassToAnotherPhoneOrABackup() {
        start(3);
        panel.ok(new KeepScoresSecret(match(), true));
        TestScreen ann = phone("Ann", 0);
        ann.ok(new AddPoints(match(), player(0), 777_123));
        add(1, 555_123);
        panel.ok(new LobbyCommand.ReleasePhone(ann.seat()));
        TestScreen heir = table.open("player", TestTable.keyOf("heir"));
        heir.ok(new LobbyCommand.TakeSeat("Ann"));
        List<Record> withheld = new ArrayList<>();
        new BoardGame().withhold(table.store.read("boardgame"), (key, row) -> withheld.add(row));
        assertThat(withheld).hasSize(2).allMatch(row -> ((Change) row).points() == 0);
        panel.ok(new FinishMatch(match(), "2027-01-02"));
        panel.ok(new RevealPlace(match(), 0));
        panel.refused(new RevealPlace(match(), 0), STALE);
        assertThat(panel.traffic()).doesNotContain("555123");
        panel.ok(new RevealPlace(match(), 1));
        assertThat(panel.traffic() + heir.traffic()).contains("555123").doesNotContain("777123");
        panel.ok(new RevealPlace(match(), 2));
        assertThat(panel.at("finished/" + match()).at("/result/finishes/0/name").stringValue())
                .isEqualTo("Ann");
    }

    @Test
    void aResultTakesAPhonesDateAndANameBringsBackItsSetUp() {
        start(2);
        panel.ok(new NameMatch(match(), "Duel"));
        setUp(MatchSetup.DEFAULT.withStart(20));
        panel.ok(new FinishMatch(match(), "1970-01-01"));
        table.phone("Ann").ok(new ReportDate("2027-03-04"));
        panel.ok(new LobbyCommand.NewNight());
        table.restart();
        assertThat(panel.all("finished/").getFirst().at("/result/date").stringValue())
                .isEqualTo("2027-03-04");
        start(3);
        panel.ok(new NameMatch(match(), "duel"));
        assertThat(total(2)).isEqualTo(20);
    }

    @Test
    void whatANameRecallsDoesNotShowThatASecretScoreWasEntered() {
        start(2);
        panel.ok(new NameMatch(match(), "Duel"));
        panel.ok(new BoardGameCommand.KeepScoresSecret(match(), true));
        setUp(MatchSetup.DEFAULT.withStart(20));
        phone("Ann", 0)
                .ok(new BoardGameCommand.AddPoints(
                        match(), panel.at("match").at("/order/0").stringValue(), 3));
        panel.ok(new NameMatch(match(), "Duel"));
        assertThat(panel.at("match").at("/setup/start").asInt()).isZero();
    }
}
