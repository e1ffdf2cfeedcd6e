package centerpiece.trust;

import centerpiece.fifth.Action;
import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.CharacterSheet;
import centerpiece.fifth.Coins;
import centerpiece.fifth.Damage;
import centerpiece.fifth.Harm;
import centerpiece.fifth.RollMode;
import centerpiece.fifth.Spell;
import centerpiece.fifth.StatBlock;
import centerpiece.reference.Reference;
import centerpiece.tabletop.action.Result;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.handout.Delivery;
import centerpiece.tabletop.handout.Handout;
import centerpiece.tabletop.light.Light;
import centerpiece.tabletop.loot.Loot;
import centerpiece.tabletop.mark.Drawing;
import centerpiece.tabletop.mark.Owners;
import centerpiece.tabletop.mark.Template;
import centerpiece.tabletop.note.Note;
import centerpiece.tabletop.note.Pin;
import centerpiece.tabletop.plan.Plan;
import centerpiece.tabletop.plan.PropKind;
import centerpiece.tabletop.plan.SavedPlan;
import centerpiece.tabletop.plan.Stroke;
import centerpiece.tabletop.room.Room;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Glow;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Monster;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.state.Stats;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.state.Weapon;
import centerpiece.tabletop.trap.Trap;
import centerpiece.tabletop.travel.Stairs;
import centerpiece.tabletop.visibility.Wall;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A campaign with the large stored kinds at some share of their limits. Its text is of the characters that take the most
 * memory, and a limit on a whole campaign's text counts each of those as two.
 */
final class FullCampaign {
    private static final List<Point> CORNERS = IntStream.range(0, Room.MAX_CORNERS)
            .mapToObj(i -> new Point(i, i % 2))
            .toList();
    private static final int SCENES = Setting.MAX_SCENES;
    private static final Creature OGRE = Creature.of(
                    look(text(Look.MAX_NAME), Look.Kind.ENEMY), new Stats(9, 9, 9, 0), Weapon.BLADE)
            .withConditions(
                    Collections.nCopies(Token.MAX_CONDITIONS_IN_ALL / Token.MAX_IN_ALL, Condition.typed(text(30), 9)));

    private final int percent;
    private int ids;

    FullCampaign(int percent) {
        this.percent = percent;
    }

    int share(int limit) {
        return limit * percent / 100;
    }

    Campaign build() {
        IdMap<Monster> monsters = many(share(Token.MAX_IN_ALL), (id, i) -> Monster.like(OGRE));
        Iterator<String> kinds = monsters.ids().iterator();
        IdMap<Scene> scenes = many(share(SCENES), (id, i) -> withMarks(withFeatures(withFight(ground(id, i), kinds))));
        Iterator<String> tokens =
                scenes.values().flatMap(scene -> scene.tokens().ids()).iterator();
        String first = scenes.ids().findFirst().orElseThrow();
        var end = new Stairs.StairsEnd(first, new Point(50, 50));
        return withHandouts(withParty(Campaign.EMPTY.withOwnRoster()))
                .withScenes(scenes)
                .withAll(Result.KIND, results(scenes))
                .withAll(Monster.KIND, monsters)
                .withAll(Monster.BLOCKS, many(share(Monster.MAX_BLOCKS), (id, i) -> statBlock()))
                .withAll(Stairs.KIND, many(share(Stairs.MAX_IN_ALL), (id, i) -> new Stairs(end, end)))
                .withAll(
                        Note.KIND,
                        many(
                                share(Note.MAX_OF_THE_CAMPAIGN),
                                (id, i) -> new Note(text(Note.MAX_TITLE), noteText(Note.MAX_OF_THE_CAMPAIGN))))
                .withAll(
                        Note.OF_TOKEN,
                        forNext(tokens, share(Note.MAX_OF_TOKENS), new Note("", noteText(Note.MAX_OF_TOKENS))))
                .withAll(
                        Loot.KIND,
                        forNext(
                                tokens,
                                share(Loot.MAX_IN_ALL),
                                new Loot(Collections.nCopies(Loot.MAX_THINGS, text(Loot.MAX_NAME)), Coins.NONE)));
    }

    private Campaign withParty(Campaign campaign) {
        IdMap<Hero> heroes = many(
                share(Hero.MAX),
                (id, i) -> new Hero(
                        id, i, text(Hero.MAX_CLASS), null, OGRE.withLook(look("Hero " + i, Look.Kind.PLAYER))));
        CharacterSheet sheet = CharacterSheet.blank(null)
                .withItems(text(CharacterSheet.MAX_TEXT))
                .withNotes(text(CharacterSheet.MAX_TEXT));
        var spell = new Spell(
                "spell",
                text(Action.MAX_NAME),
                1,
                "",
                List.of(),
                Action.Timing.ACTION,
                "",
                "",
                "",
                "",
                false,
                false,
                text(Sheets.MAX_SPELL_TEXT_IN_ALL / Hero.MAX / Sheets.MAX_SPELLS / 2 - 3),
                List.of(),
                null,
                null,
                false,
                "",
                null,
                null,
                null);
        var book = new Sheets.Spellbook(Collections.nCopies(Sheets.MAX_SPELLS, spell));
        return campaign.withAll(Hero.KIND, heroes)
                .withAll(Sheets.KIND, forNext(heroes.ids().iterator(), heroes.size(), sheet))
                .withAll(Sheets.SPELLS, forNext(heroes.ids().iterator(), heroes.size(), book));
    }

    private Campaign withHandouts(Campaign campaign) {
        IdMap<Handout> handouts =
                many(share(Handout.MAX), (id, i) -> new Handout(id, text(120), text(Handout.MAX_TEXT), null));
        Map<String, Delivery> deliveries = new HashMap<>();
        handouts.forEach((handout, unused) -> campaign.heroes()
                .forEach((hero, same) ->
                        deliveries.put(Delivery.idOf(handout, hero), new Delivery(handout, hero, deliveries.size()))));
        return campaign.withAll(Handout.KIND, handouts).withAll(Delivery.KIND, IdMap.of(deliveries));
    }

    private static StatBlock statBlock() {
        StatBlock goblin = Reference.creature("goblin-warrior");
        var action = new Action(
                text(Action.MAX_NAME),
                Action.Timing.ACTION,
                text(Monster.MAX_TEXT_IN_ALL / Monster.MAX_ACTIONS_IN_ALL / 2 - 2),
                List.of(ActionEffect.attack(false, 4, List.of(new Damage("1d6+2", null)))),
                null,
                null,
                false,
                null,
                null);
        return goblin.withDetails(List.of())
                .withActions(Collections.nCopies(Monster.MAX_ACTIONS_IN_ALL / Monster.MAX_BLOCKS, action));
    }

    /** The first few were made in the builder. */
    private Scene ground(String id, int number) {
        if (number >= share(SavedPlan.MAX_IN_ALL)) {
            return Scene.of(id, new Setting(text(120), "", null, 10_000, 8000), Grid.of(100), true);
        }
        var at = new Point(1, 1);
        var stroke = new Stroke(
                Stroke.Paint.FLOOR, Collections.nCopies(Plan.MAX_POINTS / Plan.MAX_STROKES, at), 1, text(40));
        var plan = new Plan(
                Plan.Theme.DUNGEON,
                Plan.MAX_SIDE,
                Plan.MAX_SIDE,
                Collections.nCopies(Plan.MAX_STROKES, stroke),
                Collections.nCopies(Plan.MAX_OPENINGS, new Plan.Opening(Wall.Sort.DOOR, at)),
                Collections.nCopies(Plan.MAX_PROPS, new Plan.Prop(PropKind.PILLAR, at, 0)),
                null,
                null);
        Map<String, String> parts = IntStream.range(0, Wall.MAX_IN_ALL / SavedPlan.MAX_IN_ALL)
                .boxed()
                .collect(Collectors.toMap("%040d"::formatted, "%010d"::formatted));
        int side = Plan.MAX_SIDE * plan.pixelsPerCell();
        return Scene.of(id, new Setting(text(120), "", null, side, side), Grid.of(100), true)
                .with(SavedPlan.KIND, new SavedPlan(plan, parts, 1));
    }

    private Scene withFight(Scene scene, Iterator<String> kinds) {
        IdMap<Token> tokens = many(
                Token.MAX_IN_ALL / SCENES,
                (id, i) -> Token.of(id, Token.Own.of(kinds.next(), Monster.like(OGRE), OGRE), new Point(i, i)));
        Map<String, Combat.Combatant> order = new HashMap<>();
        tokens.forEach((id, token) -> order.put(id, new Combat.Combatant(id, 1.0, order.size(), null, null)));

        return scene.withAll(Token.KIND, tokens)
                .with(Combat.KIND, new Combat(IdMap.of(order), Combat.NONE.turn(), List.of()));
    }

    private IdMap<Result> results(IdMap<Scene> scenes) {
        List<Scene> all = scenes.values().toList();
        ActionEffect effect = ActionEffect.attack(false, 4, List.of());
        return many(
                2 * all.size(),
                (id, i) -> new Result(
                        id,
                        i,
                        all.get(i / 2).id(),
                        true,
                        null,
                        text(Action.MAX_NAME),
                        Result.Purpose.WEAPON,
                        effect,
                        null,
                        false,
                        List.of(),
                        null,
                        all.get(i / 2)
                                .tokens()
                                .ids()
                                .map(token -> new Result.Target(
                                        token,
                                        false,
                                        RollMode.NORMAL,
                                        9,
                                        false,
                                        true,
                                        Harm.Share.FULL,
                                        null,
                                        false,
                                        null))
                                .toList(),
                        null,
                        null,
                        null,
                        null,
                        null,
                        null));
    }

    private Scene withFeatures(Scene scene) {
        return scene.with(Note.OF_SCENE, new Note("", noteText(SCENES)))
                .withAll(
                        Wall.KIND,
                        many(
                                Wall.MAX_IN_ALL / SCENES,
                                (id, i) -> Wall.of(Wall.Sort.WALL, new Point(i, 0), new Point(i, 9))))
                .withAll(
                        Room.KIND,
                        many(Room.MAX_IN_ALL / SCENES, (id, i) -> new Room("Room", text(Room.MAX_NOTES), CORNERS)))
                .withAll(
                        Trap.KIND,
                        many(
                                Trap.MAX_IN_ALL / SCENES,
                                (id, i) -> new Trap(
                                        "Pit", Trap.Peril.PIT, new Point(0, 0), new Point(99, 99), false, null)))
                .withAll(
                        Light.KIND,
                        many(
                                Light.MAX_IN_ALL / SCENES,
                                (id, i) -> new Light(new Point(i, 50), Glow.Preset.TORCH.glow(), true)))
                .withAll(
                        Pin.KIND,
                        many(
                                Pin.MAX_IN_ALL / SCENES,
                                (id, i) -> new Pin(
                                        text(Look.MAX_NAME),
                                        noteText(Pin.MAX_IN_ALL),
                                        new Point(i, 50),
                                        Pin.Style.PIN,
                                        false)));
    }

    private Scene withMarks(Scene scene) {
        IntFunction<String> owner = i -> i % 2 == 0 ? Owners.DM : Owners.TABLE;
        List<Point> line = CORNERS.subList(0, Drawing.MAX_CAMPAIGN_POINTS / Drawing.MAX_STROKES_IN_ALL);
        return scene.withAll(
                        Template.KIND,
                        many(
                                2 * Template.MAX_IN_ALL / SCENES,
                                (id, i) -> new Template(
                                        id,
                                        owner.apply(i),
                                        i,
                                        Template.Shape.CONE,
                                        new Point(0, 0),
                                        new Point(99, 99),
                                        null,
                                        null)))
                .withAll(
                        Drawing.KIND,
                        many(
                                2 * Drawing.MAX_STROKES_IN_ALL / SCENES,
                                (id, i) -> new Drawing(id, owner.apply(i), i, "#aa0000", 0.1, line)));
    }

    private static Look look(String name, Look.Kind kind) {
        return new Look(name, kind, "#aa0000", "ogre", null, Look.Size.MEDIUM);
    }

    private static String text(int length) {
        return "🎲".repeat(length);
    }

    private static String noteText(int notes) {
        return text(Note.MAX_TEXT_IN_ALL / notes / 2);
    }

    private static <V> IdMap<V> forNext(Iterator<String> ids, int count, V value) {
        return IdMap.of(Stream.generate(ids::next).limit(count).collect(Collectors.toMap(id -> id, id -> value)));
    }

    private <V> IdMap<V> many(int count, BiFunction<String, Integer, V> make) {
        Map<String, V> values = new HashMap<>();
        for (int i = 0; i < count; i++) {
            String id = "%010d".formatted(ids++);
            values.put(id, make.apply(id, i));
        }
        return IdMap.of(values);
    }
}
