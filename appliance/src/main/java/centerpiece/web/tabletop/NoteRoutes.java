package centerpiece.web.tabletop;

import static java.util.Objects.requireNonNullElse;

import centerpiece.table.Loop;
import centerpiece.tabletop.note.Note;
import centerpiece.tabletop.note.NoteSearch;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.web.Route;
import java.util.List;

/** The DM's notes beyond the scene on the desk, which no snapshot carries. */
public record NoteRoutes(Loop loop) {
    public List<Route> routes() {
        return List.of(
                Route.get(
                        "/api/notes",
                        Route.DM,
                        (context, actor) -> context.json(
                                NoteSearch.find(campaign(), requireNonNullElse(context.queryParam("q"), "")))),
                Route.get(
                        "/api/notes/{note}",
                        Route.DM,
                        (context, actor) -> context.json(campaign().require(Note.KIND, context.pathParam("note")))));
    }

    private Campaign campaign() {
        return loop.world().state(Tabletop.class).campaign();
    }
}
