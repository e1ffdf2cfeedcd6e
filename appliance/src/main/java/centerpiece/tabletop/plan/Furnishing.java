package centerpiece.tabletop.plan;

import static centerpiece.tabletop.plan.PropKind.ALTAR;
import static centerpiece.tabletop.plan.PropKind.ANVIL;
import static centerpiece.tabletop.plan.PropKind.BARREL;
import static centerpiece.tabletop.plan.PropKind.BED;
import static centerpiece.tabletop.plan.PropKind.BEDROLL;
import static centerpiece.tabletop.plan.PropKind.BENCH;
import static centerpiece.tabletop.plan.PropKind.BONES;
import static centerpiece.tabletop.plan.PropKind.BOOKSHELF;
import static centerpiece.tabletop.plan.PropKind.BRAZIER;
import static centerpiece.tabletop.plan.PropKind.CAGE;
import static centerpiece.tabletop.plan.PropKind.CAMPFIRE;
import static centerpiece.tabletop.plan.PropKind.CANDLES;
import static centerpiece.tabletop.plan.PropKind.CAULDRON;
import static centerpiece.tabletop.plan.PropKind.CHAIR;
import static centerpiece.tabletop.plan.PropKind.CHEST;
import static centerpiece.tabletop.plan.PropKind.COINS;
import static centerpiece.tabletop.plan.PropKind.CRATE;
import static centerpiece.tabletop.plan.PropKind.CRYSTALS;
import static centerpiece.tabletop.plan.PropKind.DESK;
import static centerpiece.tabletop.plan.PropKind.FOUNTAIN;
import static centerpiece.tabletop.plan.PropKind.HAY;
import static centerpiece.tabletop.plan.PropKind.HEARTH;
import static centerpiece.tabletop.plan.PropKind.LANTERN;
import static centerpiece.tabletop.plan.PropKind.MUSHROOMS;
import static centerpiece.tabletop.plan.PropKind.PILLAR;
import static centerpiece.tabletop.plan.PropKind.ROCK;
import static centerpiece.tabletop.plan.PropKind.RUBBLE;
import static centerpiece.tabletop.plan.PropKind.RUG;
import static centerpiece.tabletop.plan.PropKind.SACKS;
import static centerpiece.tabletop.plan.PropKind.SIGIL;
import static centerpiece.tabletop.plan.PropKind.SMALL_RUG;
import static centerpiece.tabletop.plan.PropKind.STALAGMITE;
import static centerpiece.tabletop.plan.PropKind.STATUE;
import static centerpiece.tabletop.plan.PropKind.STOOL;
import static centerpiece.tabletop.plan.PropKind.TABLE;
import static centerpiece.tabletop.plan.PropKind.THRONE;
import static centerpiece.tabletop.plan.PropKind.TOMB;
import static centerpiece.tabletop.plan.PropKind.TORCH;
import static centerpiece.tabletop.plan.PropKind.TRAPDOOR;
import static centerpiece.tabletop.plan.PropKind.URNS;
import static centerpiece.tabletop.plan.PropKind.WEAPON_RACK;
import static centerpiece.tabletop.plan.PropKind.WEB;
import static centerpiece.tabletop.plan.PropKind.WELL;

import centerpiece.game.Copies;
import centerpiece.tabletop.state.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each chamber a use, with its name, words to read aloud, props and ground. Nothing stands before a door. */
final class Furnishing {
    /** @param middle what stands in the middle, and {@code sides} what stands along the walls, both as far as there is room */
    private record Use(
            String name, String words, List<PropKind> middle, List<PropKind> sides, Stroke.@Nullable Paint ground) {
        Use(String name, String words, List<PropKind> middle, PropKind... sides) {
            this(name, words, middle, List.of(sides), null);
        }

        Use on(Stroke.Paint paint) {
            return new Use(name, words, middle, sides, paint);
        }
    }

    private static final Use HALL = new Use(
            "Entrance",
            "The stairs end in a cold hall. Someone has kept the torches burning.",
            List.of(SMALL_RUG),
            TORCH,
            TORCH,
            URNS,
            RUBBLE);
    private static final Use MOUTH = new Use(
            "Cave mouth",
            "Daylight gives out a few steps in. A draught carries smoke from farther down.",
            List.of(),
            TORCH,
            ROCK,
            BONES,
            RUBBLE);
    private static final Use VAULT = new Use(
            "Hidden hoard",
            "The air is stale, and the dust lies unbroken. Something gleams.",
            List.of(),
            CANDLES,
            CHEST,
            COINS,
            URNS,
            CHEST,
            COINS,
            WEB);
    private static final List<Use> ROUND = List.of(
            new Use(
                    "Summoning circle",
                    "Gold lines cross the floor, and the candles lean towards their centre.",
                    List.of(SIGIL),
                    CANDLES,
                    CANDLES,
                    BONES,
                    CANDLES),
            new Use("Cistern", "Black water turns slowly in a stone basin.", List.of(FOUNTAIN), BRAZIER, URNS, RUBBLE),
            new Use(
                    "Rotunda",
                    "A statue stands alone under a cracked dome.",
                    List.of(STATUE),
                    BRAZIER,
                    BRAZIER,
                    RUBBLE));
    private static final List<Use> ROOMS = List.of(
            new Use(
                    "Guardroom",
                    "Cups and dice lie on the table, as if left a moment ago.",
                    List.of(TABLE),
                    TORCH,
                    WEAPON_RACK,
                    BARREL,
                    STOOL,
                    WEAPON_RACK,
                    CRATE),
            new Use(
                    "Barracks",
                    "Rows of bedding, and a smell of wet wool.",
                    List.of(SMALL_RUG),
                    TORCH,
                    BED,
                    BED,
                    CHEST,
                    BEDROLL,
                    BED,
                    STOOL),
            new Use(
                    "Storeroom",
                    "Barrels and sacks are stacked to the roof. Most have been gnawed.",
                    List.of(),
                    LANTERN,
                    BARREL,
                    CRATE,
                    BARREL,
                    SACKS,
                    CRATE,
                    SACKS,
                    BARREL,
                    URNS,
                    WEB),
            new Use(
                    "Shrine",
                    "Wax has run down the altar and pooled on the floor.",
                    List.of(ALTAR),
                    BRAZIER,
                    BRAZIER,
                    STATUE,
                    CANDLES,
                    BENCH,
                    URNS),
            new Use(
                    "Crypt",
                    "Stone lids line the walls. One does not sit straight.",
                    List.of(),
                    CANDLES,
                    TOMB,
                    TOMB,
                    TOMB,
                    BONES,
                    TOMB,
                    URNS,
                    WEB),
            new Use(
                    "Library",
                    "The shelves sag under swollen books.",
                    List.of(SMALL_RUG, DESK),
                    CANDLES,
                    BOOKSHELF,
                    BOOKSHELF,
                    CHAIR,
                    BOOKSHELF,
                    BOOKSHELF,
                    WEB),
            new Use(
                    "Prison",
                    "Rusted cages stand open, all but one.",
                    List.of(TRAPDOOR),
                    TORCH,
                    CAGE,
                    CAGE,
                    BONES,
                    HAY,
                    CAGE,
                    STOOL),
            new Use(
                    "Forge",
                    "The coals are still warm.",
                    List.of(ANVIL),
                    HEARTH,
                    WEAPON_RACK,
                    BARREL,
                    CRATE,
                    RUBBLE,
                    SACKS),
            new Use(
                    "Kitchen",
                    "Something grey simmers in a pot as wide as a cartwheel.",
                    List.of(CAULDRON),
                    HEARTH,
                    BARREL,
                    SACKS,
                    BENCH,
                    URNS,
                    BONES),
            new Use(
                    "Throne room",
                    "A faded carpet lies before an empty seat.",
                    List.of(RUG),
                    THRONE,
                    BRAZIER,
                    BRAZIER,
                    STATUE,
                    STATUE,
                    CHEST),
            new Use(
                    "Well room",
                    "A rope runs down into the dark, and it is pulled tight.",
                    List.of(WELL),
                    TORCH,
                    BARREL,
                    URNS,
                    MUSHROOMS),
            new Use(
                            "Flooded room",
                            "Water has come up through the floor, and lies ankle deep.",
                            List.of(),
                            TORCH,
                            RUBBLE,
                            MUSHROOMS,
                            BARREL,
                            RUBBLE)
                    .on(Stroke.Paint.WATER));
    private static final List<Use> CAVERNS = List.of(
            new Use(
                    "Camp",
                    "Bedding lies round a fire that has been fed today.",
                    List.of(CAMPFIRE),
                    BEDROLL,
                    SACKS,
                    BEDROLL,
                    BARREL,
                    CRATE,
                    BONES),
            new Use(
                            "Pool",
                            "Drops fall into still water, one at a time.",
                            List.of(),
                            CRYSTALS,
                            ROCK,
                            MUSHROOMS,
                            RUBBLE,
                            ROCK)
                    .on(Stroke.Paint.WATER),
            new Use(
                            "Fungus garden",
                            "Pale caps crowd a carpet of moss.",
                            List.of(),
                            MUSHROOMS,
                            CRYSTALS,
                            MUSHROOMS,
                            MUSHROOMS,
                            ROCK,
                            MUSHROOMS)
                    .on(Stroke.Paint.GRASS),
            new Use(
                    "Crystal grotto",
                    "The walls glitter with a cold light of their own.",
                    List.of(CRYSTALS),
                    CRYSTALS,
                    STALAGMITE,
                    RUBBLE,
                    CRYSTALS,
                    ROCK),
            new Use(
                    "Den",
                    "It stinks of fur, and bones crack underfoot.",
                    List.of(BONES),
                    HAY,
                    BONES,
                    BONES,
                    ROCK,
                    RUBBLE),
            new Use("Vent", "Heat rolls off a crack full of molten rock.", List.of(), ROCK, RUBBLE, ROCK, BRAZIER)
                    .on(Stroke.Paint.LAVA),
            new Use(
                            "Shaft",
                            "The floor falls away. A dropped stone makes no sound.",
                            List.of(),
                            TORCH,
                            RUBBLE,
                            ROCK,
                            BONES)
                    .on(Stroke.Paint.PIT),
            new Use(
                    "Stone teeth",
                    "Wet spikes of rock rise from the floor.",
                    List.of(STALAGMITE),
                    STALAGMITE,
                    MUSHROOMS,
                    STALAGMITE,
                    RUBBLE,
                    STALAGMITE));

    /** These are two squares long, and stand out from the wall. */
    private static final Set<PropKind> DEEP = Set.of(BED, BEDROLL, TOMB);
    /** These are two squares wide, along the wall. */
    private static final Set<PropKind> WIDE = Set.of(BOOKSHELF, WEAPON_RACK, BENCH, HEARTH);

    final List<Plan.Prop> props = new ArrayList<>();
    final List<Stroke> ground = new ArrayList<>();
    final List<Contents.RoomText> texts = new ArrayList<>();
    final Warren.Chamber vault;

    private final Seeded chance;
    private final boolean cave;
    private final Set<Warren.Square> taken = new HashSet<>();

    Furnishing(Seeded chance, Warren warren, boolean cave, List<Warren.Passage> secrets) {
        this.chance = chance;
        this.cave = cave;
        this.vault = secrets.getFirst().to();
        for (Warren.Passage way : Copies.plus(warren.all(), warren.wayIn)) {
            for (int in = 1; in <= 2; in++) {
                taken.add(way.squares().getFirst().plus(way.leaving(), -in));
                taken.add(way.squares().getLast().plus(way.arriving(), in));
            }
        }
        List<Use> uses = chance.shuffled(cave ? CAVERNS : ROOMS);
        for (int i = 0; i < warren.chambers.size(); i++) {
            Warren.Chamber chamber = warren.chambers.get(i);
            Use use = i == 0
                    ? (cave ? MOUTH : HALL)
                    : chamber.equals(vault) ? VAULT : chamber.round() ? chance.pick(ROUND) : uses.get(i % uses.size());
            furnish(chamber, use);
            String secret = secrets.stream()
                    .flatMap(way -> Stream.of(
                            way.from().equals(chamber) ? side(way.leaving(), 1) : "",
                            way.to().equals(chamber) ? side(way.arriving(), -1) : ""))
                    .filter(side -> !side.isEmpty())
                    .map(side -> "\n\nA secret door is on the " + side
                            + " side. A DC 14 Wisdom (Perception) check finds it.")
                    .collect(Collectors.joining());
            texts.add(
                    new Contents.RoomText(Generator.key(i), (i + 1) + ". " + use.name(), "> " + use.words() + secret));
        }
    }

    /** Takes the free square nearest to the middle of a chamber. */
    Point freeSquare(Warren.Chamber chamber) {
        Point middle = chamber.middle().centre();
        Warren.Square square = chamber.squares().stream()
                .filter(one -> !taken.contains(one) && radius(chamber, one) < 0.75)
                .min(Comparator.comparingDouble(one -> one.centre().distanceTo(middle)))
                .orElse(chamber.middle());
        taken.add(square);
        return square.centre();
    }

    private static String side(Warren.Square direction, int sign) {
        return direction.x() != 0
                ? (direction.x() * sign > 0 ? "east" : "west")
                : direction.y() * sign > 0 ? "south" : "north";
    }

    private void furnish(Warren.Chamber chamber, Use use) {
        var middle = new Point(chamber.x() + chamber.width() / 2.0, chamber.y() + chamber.height() / 2.0);
        int shorter = Math.min(chamber.width(), chamber.height());
        if (use.ground() != null) {
            double reach = chamber.width() / 6.0;
            double bow = chance.pick(List.of(-0.5, 0.5));
            ground.add(new Stroke(
                    use.ground(),
                    List.of(
                            new Point(middle.x() - reach, middle.y() + bow),
                            new Point(middle.x(), middle.y() - bow),
                            new Point(middle.x() + reach, middle.y() + bow / 2)),
                    shorter * (use.ground() == Stroke.Paint.WATER || use.ground() == Stroke.Paint.GRASS ? 0.45 : 0.25),
                    null));
        }
        if (shorter > 3) {
            use.middle()
                    .forEach(kind -> props.add(new Plan.Prop(
                            kind,
                            kind.girth > 0 ? chamber.middle().centre() : middle,
                            chamber.height() > chamber.width() ? 90 : 0)));
        }
        if (!use.middle().isEmpty() || use.ground() != null) {
            chamber.squares().stream()
                    .filter(square -> square.centre().distanceTo(middle) < (use.ground() == null ? 1 : 1.5))
                    .forEach(taken::add);
        }
        if (!cave && !chamber.round() && chamber.width() >= 6 && shorter >= 6) {
            for (int corner = 0; corner < 4; corner++) {
                var square = new Warren.Square(
                        chamber.x() + (corner % 2 == 0 ? 1 : chamber.width() - 2),
                        chamber.y() + (corner < 2 ? 1 : chamber.height() - 2));
                if (taken.add(square)) {
                    props.add(new Plan.Prop(PILLAR, square.centre(), 0));
                }
            }
        }
        List<Warren.Square> squares = chance.shuffled(chamber.squares());
        for (PropKind kind : use.sides().subList(0, Math.min(use.sides().size(), 1 + squares.size() / 4))) {
            for (Warren.Square square : squares) {
                boolean loose = cave || chamber.round();
                if (!taken.contains(square)
                        && (loose ? standLoose(kind, chamber, square) : standAtWall(kind, chamber, square))) {
                    break;
                }
            }
        }
    }

    /** How far out a square is: 0 in the middle, and 1 on the oval that fits the chamber. */
    private static double radius(Warren.Chamber chamber, Warren.Square square) {
        return Math.hypot(
                (square.x() + 0.5 - chamber.x()) * 2 / chamber.width() - 1,
                (square.y() + 0.5 - chamber.y()) * 2 / chamber.height() - 1);
    }

    private boolean standLoose(PropKind kind, Warren.Chamber chamber, Warren.Square square) {
        double radius = radius(chamber, square);
        if (radius < 0.5 || radius > ((kind.girth > 0 || DEEP.contains(kind)) ? 0.7 : 0.82) || kind == WEB) {
            return false;
        }
        taken.add(square);
        return props.add(new Plan.Prop(kind, square.centre(), chance.between(0, 23) * 15));
    }

    /** A prop's top is its back, so it is turned to put that against the wall. A web needs a corner. */
    private boolean standAtWall(PropKind kind, Warren.Chamber chamber, Warren.Square square) {
        List<Warren.Square> inwards = List.of(
                new Warren.Square(0, 1), new Warren.Square(-1, 0), new Warren.Square(0, -1), new Warren.Square(1, 0));
        for (int side = 0; side < 4; side++) {
            Warren.Square along = inwards.get((side + 3) % 4);
            Warren.Square second = DEEP.contains(kind)
                    ? square.plus(inwards.get(side), 1)
                    : WIDE.contains(kind) ? square.plus(along, 1) : square;
            if (!chamber.within(square.plus(inwards.get(side), -1), 0)
                    && chamber.within(second, 0)
                    && !taken.contains(second)
                    && (kind != WEB || !chamber.within(square.plus(along, -1), 0))) {
                taken.add(square);
                taken.add(second);
                return props.add(new Plan.Prop(kind, square.centre().towards(second.centre(), 0.5), side * 90));
            }
        }
        return false;
    }
}
