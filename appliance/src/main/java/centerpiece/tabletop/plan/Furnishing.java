package centerpiece.tabletop.plan;

import static centerpiece.tabletop.plan.PropKind.BED;
import static centerpiece.tabletop.plan.PropKind.BEDROLL;
import static centerpiece.tabletop.plan.PropKind.BENCH;
import static centerpiece.tabletop.plan.PropKind.BOOKSHELF;
import static centerpiece.tabletop.plan.PropKind.HEARTH;
import static centerpiece.tabletop.plan.PropKind.PILLAR;
import static centerpiece.tabletop.plan.PropKind.TOMB;
import static centerpiece.tabletop.plan.PropKind.WEAPON_RACK;
import static centerpiece.tabletop.plan.PropKind.WEB;

import centerpiece.game.Copies;
import centerpiece.tabletop.state.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives each chamber a use, with its name, words to read aloud, props and ground. Nothing stands before a door. */
final class Furnishing {
    /** These are two squares long, and stand out from the wall. */
    private static final Set<PropKind> DEEP = Set.of(BED, BEDROLL, TOMB);
    /** These are two squares wide, along the wall. */
    private static final Set<PropKind> WIDE = Set.of(BOOKSHELF, WEAPON_RACK, BENCH, HEARTH);

    final List<Plan.Prop> props = new ArrayList<>();
    final List<Stroke> ground = new ArrayList<>();
    final List<Contents.RoomText> texts = new ArrayList<>();
    final ChamberLayout.Chamber vault;

    private final Seeded chance;
    private final boolean cave;
    private final Set<ChamberLayout.Square> taken = new HashSet<>();

    Furnishing(Seeded chance, ChamberLayout warren, boolean cave, List<ChamberLayout.Passage> secrets) {
        this.chance = chance;
        this.cave = cave;
        this.vault = secrets.getFirst().to();
        for (ChamberLayout.Passage way : Copies.plus(warren.all(), warren.wayIn)) {
            for (int in = 1; in <= 2; in++) {
                taken.add(way.squares().getFirst().plus(way.leaving(), -in));
                taken.add(way.squares().getLast().plus(way.arriving(), in));
            }
        }
        List<RoomUses.Use> uses = chance.shuffled(cave ? RoomUses.CAVERNS : RoomUses.ROOMS);
        for (int i = 0; i < warren.chambers.size(); i++) {
            ChamberLayout.Chamber chamber = warren.chambers.get(i);
            RoomUses.Use use = i == 0
                    ? (cave ? RoomUses.MOUTH : RoomUses.HALL)
                    : chamber.equals(vault)
                            ? RoomUses.VAULT
                            : chamber.round() ? chance.pick(RoomUses.ROUND) : uses.get(i % uses.size());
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
    Point freeSquare(ChamberLayout.Chamber chamber) {
        Point middle = chamber.middle().centre();
        ChamberLayout.Square square = chamber.squares().stream()
                .filter(one -> !taken.contains(one) && radius(chamber, one) < 0.75)
                .min(Comparator.comparingDouble(one -> one.centre().distanceTo(middle)))
                .orElse(chamber.middle());
        taken.add(square);
        return square.centre();
    }

    private static String side(ChamberLayout.Square direction, int sign) {
        return direction.x() != 0
                ? (direction.x() * sign > 0 ? "east" : "west")
                : direction.y() * sign > 0 ? "south" : "north";
    }

    private void furnish(ChamberLayout.Chamber chamber, RoomUses.Use use) {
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
                var square = new ChamberLayout.Square(
                        chamber.x() + (corner % 2 == 0 ? 1 : chamber.width() - 2),
                        chamber.y() + (corner < 2 ? 1 : chamber.height() - 2));
                if (taken.add(square)) {
                    props.add(new Plan.Prop(PILLAR, square.centre(), 0));
                }
            }
        }
        List<ChamberLayout.Square> squares = chance.shuffled(chamber.squares());
        for (PropKind kind : use.sides().subList(0, Math.min(use.sides().size(), 1 + squares.size() / 4))) {
            for (ChamberLayout.Square square : squares) {
                boolean loose = cave || chamber.round();
                if (!taken.contains(square)
                        && (loose ? standLoose(kind, chamber, square) : standAtWall(kind, chamber, square))) {
                    break;
                }
            }
        }
    }

    /** How far out a square is: 0 in the middle, and 1 on the oval that fits the chamber. */
    private static double radius(ChamberLayout.Chamber chamber, ChamberLayout.Square square) {
        return Math.hypot(
                (square.x() + 0.5 - chamber.x()) * 2 / chamber.width() - 1,
                (square.y() + 0.5 - chamber.y()) * 2 / chamber.height() - 1);
    }

    private boolean standLoose(PropKind kind, ChamberLayout.Chamber chamber, ChamberLayout.Square square) {
        double radius = radius(chamber, square);
        if (radius < 0.5 || radius > ((kind.girth > 0 || DEEP.contains(kind)) ? 0.7 : 0.82) || kind == WEB) {
            return false;
        }
        taken.add(square);
        return props.add(new Plan.Prop(kind, square.centre(), chance.between(0, 23) * 15));
    }

    /** A prop's top is its back, so it is turned to put that against the wall. A web needs a corner. */
    private boolean standAtWall(PropKind kind, ChamberLayout.Chamber chamber, ChamberLayout.Square square) {
        List<ChamberLayout.Square> inwards = List.of(
                new ChamberLayout.Square(0, 1),
                new ChamberLayout.Square(-1, 0),
                new ChamberLayout.Square(0, -1),
                new ChamberLayout.Square(1, 0));
        for (int side = 0; side < 4; side++) {
            ChamberLayout.Square along = inwards.get((side + 3) % 4);
            ChamberLayout.Square second = DEEP.contains(kind)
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
