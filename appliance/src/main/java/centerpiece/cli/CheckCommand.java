package centerpiece.cli;

import centerpiece.formats.DeckFile;
import centerpiece.formats.FileFormat;
import centerpiece.formats.FloorPlan;
import centerpiece.formats.RosterFile;
import centerpiece.formats.TextFile;
import centerpiece.formats.TextKind;
import centerpiece.formats.UvttFile;
import centerpiece.formats.WatabouFile;
import centerpiece.game.Refusal;
import centerpiece.media.FoundGrid;
import centerpiece.media.Vips;
import centerpiece.pov.PovCard;
import centerpiece.store.WorkFolder;
import centerpiece.tabletop.plan.Plan;
import centerpiece.tabletop.plan.Survey;
import centerpiece.tabletop.state.Grid;
import centerpiece.web.Json;
import centerpiece.web.pov.DeckRoutes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

@CommandLine.Command(
        name = "check",
        description =
                "Prints, as JSON, what importing a roster, a deck, stat blocks or a map would bring in. It changes nothing.")
final class CheckCommand implements Callable<Integer> {
    record Roster(String kind, List<RosterFile.Player> players) {}

    record Deck(String kind, List<PovCard> cards) {}

    /** The grid's figures are null for a plain image whose lines and name give none. */
    record BattleMap(
            String kind,
            int width,
            int height,
            @Nullable Double pixelsPerCell,
            @Nullable Double offsetX,
            @Nullable Double offsetY,
            int walls,
            int doors,
            int lights) {
        static BattleMap of(Survey survey) {
            Plan plan = survey.plan();
            int cell = plan.pixelsPerCell();
            int doors = survey.layout().doorways().size();
            return of(
                    new Vips.Size(plan.cols() * cell, plan.rows() * cell),
                    Grid.of(cell),
                    survey.walls().size() - doors,
                    doors,
                    0);
        }

        static BattleMap of(Vips.Size size, @Nullable Grid grid, int walls, int doors, int lights) {
            return new BattleMap(
                    "map",
                    size.width(),
                    size.height(),
                    grid == null ? null : grid.size(),
                    grid == null ? null : grid.offsetX(),
                    grid == null ? null : grid.offsetY(),
                    walls,
                    doors,
                    lights);
        }
    }

    @CommandLine.Spec
    private CommandLine.Model.CommandSpec spec;

    @CommandLine.Parameters(paramLabel = "FILE")
    private Path file;

    @CommandLine.Option(
            names = "--as",
            paramLabel = "roster|deck|monsters",
            description = "Settles a file that could be more than one.")
    private @Nullable TextKind as;

    @Override
    public Integer call() throws IOException {
        if (Files.isDirectory(file)) {
            throw Refusal.invalid("{0} is a folder.", file);
        }
        Record found = isImage() ? readImage() : as == null && UvttFile.isOne(file) ? readUvtt() : readText();
        spec.commandLine().getOut().println(Json.MAPPER.writeValueAsString(found));
        return 0;
    }

    /** Text may happen to begin as an image does, so only the formats that maps come in count. */
    private boolean isImage() throws IOException {
        FileFormat format = FileFormat.of(file);
        return Vips.reads(format) || format.isPdf();
    }

    private Record readImage() throws IOException {
        Vips.Size size = Vips.check(file);
        try (var work = new WorkFolder(Files.createTempDirectory("centerpiece-check"))) {
            return BattleMap.of(
                    size,
                    FoundGrid.in(file, size, String.valueOf(file.getFileName()), work.path())
                            .grid(),
                    0,
                    0,
                    0);
        }
    }

    /** {@code walls} leaves out the outlines of pillars and furniture, and {@code doors} includes windows. */
    private Record readUvtt() throws IOException {
        if (Files.size(file) > Vips.MAX_BYTES) {
            throw Refusal.tooLarge("That is larger than the limit of {0} MB.", Vips.MAX_BYTES >> 20);
        }
        Path picture = Files.createTempFile("centerpiece-check", "");
        try {
            FloorPlan plan = UvttFile.read(file, picture);
            Vips.Size size = Vips.check(picture);
            FloorPlan.Fitted fitted = plan.on(size.width(), size.height());
            return BattleMap.of(
                    size,
                    fitted.grid(),
                    fitted.walls().size(),
                    fitted.portals().size(),
                    plan.lights().size());
        } finally {
            Files.delete(picture);
        }
    }

    private Record readText() throws IOException {
        String text;
        try (InputStream in = Files.newInputStream(file)) {
            text = TextFile.read(in.readNBytes(TextFile.MAX_BYTES + 1));
        }
        if (as == null && WatabouFile.isOne(text)) {
            return BattleMap.of(Survey.of(WatabouFile.read(text)));
        }
        TextKind kind = as != null
                ? as
                : TextKind.of(text)
                        .orElseThrow(() ->
                                Refusal.invalid("This could be a roster or a deck. Add --as roster or --as deck."));
        return switch (kind) {
            case ROSTER -> new Roster("roster", RosterFile.read(text));
            case MONSTERS -> MonsterReport.of(text);
            case DECK -> new Deck("deck", DeckRoutes.povCards(DeckFile.read(text)));
        };
    }
}
