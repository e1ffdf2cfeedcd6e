package centerpiece.web.boardgame;

import static java.nio.charset.StandardCharsets.UTF_8;

import centerpiece.boardgame.BoardGameState;
import centerpiece.boardgame.MatchResult;
import centerpiece.game.Role;
import centerpiece.table.Loop;
import centerpiece.web.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** The board games' results as a spreadsheet, with a row for each player of each game. */
public record ResultRoutes(Loop loop) {
    /** Without it, Excel does not read the file as UTF-8. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    public List<Route> routes() {
        return List.of(Route.get(
                "/api/boardgame/results.csv",
                Set.of(Role.PLAYER, Role.SPARE_TABLE, Role.TABLE, Role.DM),
                (context, actor) -> context.contentType("text/csv; charset=utf-8")
                        .result(csv(loop.world().state(BoardGameState.class).results())
                                .getBytes(UTF_8))));
    }

    private static String csv(List<MatchResult> results) {
        List<List<Object>> rows = new ArrayList<>();
        rows.add(List.of("Number", "Date", "Game", "Place", "Player", "Team", "Score", "Seconds"));
        for (MatchResult result : results) {
            for (MatchResult.Finish finish : result.finishes()) {
                rows.add(List.of(
                        result.number(),
                        result.date(),
                        text(result.name()),
                        finish.place(),
                        text(finish.name()),
                        finish.team() == null ? "" : Character.toString('A' + finish.team()),
                        finish.score(),
                        finish.usedMs() / 1000));
            }
        }
        return BYTE_ORDER_MARK
                + new CsvMapper()
                        .writer()
                        .with(CsvWriteFeature.ALWAYS_QUOTE_STRINGS)
                        .writeValueAsString(rows);
    }

    /** A spreadsheet takes what starts with anything but a letter for a formula, a number or a date, quoted or not. */
    private static String text(String typed) {
        return typed.isEmpty() || Character.isLetter(typed.codePointAt(0)) ? typed : "'" + typed;
    }
}
