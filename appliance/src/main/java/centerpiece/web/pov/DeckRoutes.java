package centerpiece.web.pov;

import static java.util.Objects.requireNonNullElse;

import centerpiece.formats.DeckFile;
import centerpiece.formats.TextFile;
import centerpiece.game.Actor;
import centerpiece.pov.PovCard;
import centerpiece.pov.PovCommand;
import centerpiece.pov.PovState;
import centerpiece.table.Loop;
import centerpiece.web.Bodies;
import centerpiece.web.ColumnsQuery;
import centerpiece.web.Route;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** POV's decks, which are too large for the socket. */
public record DeckRoutes(Loop loop) {

    record Cards(List<PovCard> cards) {}

    record Imported(@Nullable String deck) {}

    public List<Route> routes() {
        return List.of(
                Route.get(
                        "/api/pov/cards",
                        Route.DM,
                        (context, actor) -> context.json(
                                new Cards(loop.world().state(PovState.class).cardsOf(parameter(context, "deck"))))),
                Route.post(
                        "/api/pov/columns",
                        Route.DM,
                        (context, actor) -> context.json(
                                DeckFile.sample(text(context), ColumnsQuery.read(context, DeckFile.FIELDS)))),
                Route.post("/api/pov/preview", Route.DM, (context, actor) -> context.json(new Cards(read(context)))),
                Route.post(
                        "/api/pov/import",
                        Route.DM,
                        (context, actor) -> context.json(new Imported(loop.perform(
                                Actor.DAEMON, new PovCommand.ImportDeck(parameter(context, "name"), read(context)))))));
    }

    public static List<PovCard> povCards(List<DeckFile.Card> cards) {
        return PovCard.kept(cards.stream()
                .map(card -> new PovCard(card.left(), card.right()))
                .toList());
    }

    private static List<PovCard> read(Context context) throws IOException {
        return povCards(DeckFile.read(text(context), ColumnsQuery.read(context, DeckFile.FIELDS)));
    }

    private static String text(Context context) throws IOException {
        return TextFile.read(Bodies.bytes(context, TextFile.MAX_BYTES));
    }

    private static String parameter(Context context, String name) {
        return requireNonNullElse(context.queryParam(name), "");
    }
}
