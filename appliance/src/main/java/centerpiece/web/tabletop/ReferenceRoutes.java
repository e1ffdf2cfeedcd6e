package centerpiece.web.tabletop;

import centerpiece.fifth.Spell;
import centerpiece.fifth.StatBlock;
import centerpiece.formats.TextFile;
import centerpiece.formats.monsters.MonsterFile;
import centerpiece.formats.monsters.MonsterText;
import centerpiece.game.Refusal;
import centerpiece.game.Role;
import centerpiece.reference.Bestiary;
import centerpiece.reference.Reference;
import centerpiece.reference.Released;
import centerpiece.table.Loop;
import centerpiece.tabletop.monster.MonsterCommand;
import centerpiece.tabletop.monster.MonsterCommand.Correction;
import centerpiece.tabletop.monster.MonsterCommand.Described;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Monster;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.web.Bodies;
import centerpiece.web.Route;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The reference, and the DM's own stat blocks. Players may read spells and rules, and never a creature. */
public record ReferenceRoutes(Loop loop) {
    private static final Set<Role> READERS = Set.of(Role.PLAYER, Role.DM);

    /** @param text the same monster, to edit */
    record Opened(Look look, StatBlock block, String text) {}

    public List<Route> routes() {
        return List.of(
                Route.get(
                        "/api/reference/spells",
                        READERS,
                        (context, actor) -> context.json(Reference.spells().values())),
                Route.get(
                        "/api/reference/spells/{id}",
                        READERS,
                        (context, actor) -> context.json(Reference.spell(context.pathParam("id")))),
                Route.get(
                        "/api/reference/rules",
                        READERS,
                        (context, actor) ->
                                context.contentType("application/json").result(Reference.rules())),
                Route.get("/api/reference/creatures", Route.DM, (context, actor) -> context.json(Bestiary.list())),
                Route.get(
                        "/api/reference/creatures/{id}",
                        Route.DM,
                        (context, actor) -> context.json(opened(Bestiary.monster(context.pathParam("id"))))),
                Route.get(
                        "/api/monsters/{id}",
                        Route.DM,
                        (context, actor) -> context.json(opened(kept(context.pathParam("id"))))),
                Route.get(
                        "/api/reference/corrections",
                        Route.DM,
                        (context, actor) -> context.json(names(corrections(), newSpells()))),
                Route.post("/api/reference/corrections", Route.DM, (context, actor) -> {
                    List<Correction> corrections = corrections();
                    List<Spell> spells = newSpells();
                    loop.perform(actor, new MonsterCommand.CorrectMonsters(corrections, spells));
                    context.json(names(corrections, spells));
                }),
                Route.post("/api/monsters/preview", Route.DM, (context, actor) -> context.json(read(context))),
                Route.post("/api/monsters/import", Route.DM, (context, actor) -> {
                    MonsterFile file = read(context);
                    List<Described> monsters = file.monsters().isEmpty() ? file.all() : file.monsters();
                    loop.perform(actor, new MonsterCommand.KeepMonsters(monsters));
                    context.json(new Imported(monsters.size()));
                }));
    }

    record Imported(int monsters) {}

    private List<Correction> corrections() {
        return Released.corrections(loop.world()
                .state(Tabletop.class)
                .campaign()
                .all(Monster.BLOCKS)
                .values());
    }

    private List<Spell> newSpells() {
        return Sheets.oldCopies(loop.world().state(Tabletop.class).campaign())
                .flatMap(old -> Stream.ofNullable(Reference.spells().get(old.id())))
                .distinct()
                .toList();
    }

    private static List<String> names(List<Correction> corrections, List<Spell> spells) {
        return Stream.concat(
                        corrections.stream().map(one -> one.was().name()),
                        spells.stream().map(Spell::name))
                .distinct()
                .sorted()
                .toList();
    }

    private Described kept(String id) {
        Campaign campaign = loop.world().state(Tabletop.class).campaign();
        Monster monster = campaign.require(Monster.KIND, id);
        StatBlock block = campaign.all(Monster.BLOCKS).get(monster.block());
        if (block == null) {
            throw Refusal.missing("stat block");
        }
        return new Described(monster.look(), block);
    }

    private static Opened opened(Described monster) {
        return new Opened(monster.look(), monster.block(), MonsterText.of(monster, Reference.spells()));
    }

    private static MonsterFile read(Context context) throws IOException {
        return MonsterFile.read(TextFile.read(Bodies.bytes(context, TextFile.MAX_BYTES)), Reference.spells());
    }
}
