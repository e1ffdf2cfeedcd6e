package centerpiece.tabletop.plan;

import static java.util.Objects.requireNonNull;

import centerpiece.fifth.EncounterBudget;
import centerpiece.tabletop.monster.MonsterCommand;
import centerpiece.tabletop.trap.Trap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Fills a generated plan with one band of monsters for the party's level, and with traps and treasure. */
final class Stocking {
    /** Creatures of the bestiary that belong together. Each band spans the levels from 1 to 20. */
    static final List<List<String>> BANDS = Stream.of(
                    "goblin-minion goblin-warrior worg hobgoblin-warrior goblin-boss bugbear-warrior ogre hobgoblin-captain bugbear-stalker ettin troll oni young-green-dragon",
                    "skeleton zombie shadow ghoul specter ghast minotaur-skeleton ogre-zombie wight mummy wraith vampire-spawn vampire mummy-lord lich",
                    "cultist dretch imp cultist-fanatic gargoyle hell-hound bearded-devil barbed-devil mage vrock hezrou glabrezu bone-devil erinyes marilith",
                    "giant-rat stirge giant-wolf-spider gray-ooze giant-spider grick ochre-jelly ettercap basilisk phase-spider otyugh roper drider cloaker spirit-naga",
                    "kobold-warrior giant-lizard magma-mephit swarm-of-bats azer-sentinel black-dragon-wyrmling red-dragon-wyrmling half-dragon salamander chimera young-black-dragon young-red-dragon efreeti",
                    "bandit wolf tough scout spy bandit-captain berserker wererat warrior-veteran tough-boss gladiator mage assassin archmage")
            .map(band -> List.of(band.split(" ")))
            .toList();

    private static final List<String> TRINKETS = List.of(
            "Potion of healing",
            "Silver chalice (25 gp)",
            "Moonstone (50 gp)",
            "Spell scroll",
            "Ivory comb (10 gp)",
            "Ring of iron keys",
            "Flask of holy water",
            "Jade heron (75 gp)");
    private static final Map<Trap.Peril, String> TRAPS =
            Map.of(Trap.Peril.PIT, "Hinged floor", Trap.Peril.FIRE, "Fire jet", Trap.Peril.FLASH, "Blinding glyph");

    private final Seeded chance;
    private final EncounterBudget budget;
    private final int level;
    private final Map<String, MonsterCommand.Described> band = new LinkedHashMap<>();

    /** With no characters yet, it is stocked for four of level 1. */
    Stocking(Seeded chance, List<Integer> levels, Function<String, MonsterCommand.Described> bestiary) {
        List<Integer> party = levels.isEmpty() ? List.of(1, 1, 1, 1) : levels;
        this.chance = chance;
        this.budget = EncounterBudget.of(party);
        this.level = party.stream().mapToInt(Integer::intValue).sum() / party.size();
        chance.pick(BANDS).forEach(id -> band.put(id, bestiary.apply(id)));
    }

    /** The first room is safe, and the last one that is not hidden has the hardest fight. */
    Contents stock(Contents bare, ChamberLayout warren, Furnishing furnishing) {
        List<Contents.RoomText> rooms = new ArrayList<>();
        List<Contents.Dwellers> dwellers = new ArrayList<>();
        List<Contents.Hoard> hoards = new ArrayList<>();
        List<Contents.Hazard> hazards = new ArrayList<>();
        ChamberLayout.Chamber lair = warren.chambers.reversed().stream()
                .filter(chamber -> !chamber.equals(furnishing.vault))
                .findFirst()
                .orElseThrow();
        List<ChamberLayout.Passage> trapped =
                chance.shuffled(warren.passages).subList(0, 1 + warren.chambers.size() / 8);
        for (int i = 0; i < warren.chambers.size(); i++) {
            ChamberLayout.Chamber chamber = warren.chambers.get(i);
            var notes = new StringBuilder(bare.rooms().get(i).notes());
            boolean hidden = chamber.equals(furnishing.vault);
            if (chamber.equals(lair) || (i > 0 && !hidden && chance.percent(55))) {
                int xp = chamber.equals(lair) ? budget.high() : chance.percent(50) ? budget.low() : budget.moderate();
                fight(xp, chamber, furnishing).ifPresent(group -> {
                    dwellers.add(group);
                    notes.append("\n\n**Monsters:** ")
                            .append(group.count())
                            .append(" × ")
                            .append(group.name())
                            .append(".");
                });
            }
            if (hidden || chamber.equals(lair) || (i > 0 && chance.percent(15))) {
                var hoard = new Contents.Hoard(
                        chance.between(8, 20) * level * level * (hidden ? 3 : 1),
                        List.copyOf(chance.shuffled(TRINKETS).subList(0, hidden ? 3 : 1)),
                        furnishing.freeSquare(chamber));
                hoards.add(hoard);
                notes.append("\n\n**Treasure:** ")
                        .append(hoard.gold())
                        .append(" gp, ")
                        .append(String.join(", ", hoard.things()))
                        .append(".");
            }
            for (ChamberLayout.Passage way : trapped) {
                if (way.to().equals(chamber)) {
                    Trap.Peril kind = chance.pick(List.of(Trap.Peril.values()));
                    String name = requireNonNull(TRAPS.get(kind));
                    hazards.add(new Contents.Hazard(
                            name,
                            kind,
                            way.squares().get(way.squares().size() / 2).centre()));
                    notes.append("\n\n**Trap on the way in:** ")
                            .append(name)
                            .append(". DC ")
                            .append(11 + level / 3)
                            .append(" Dexterity save, or ")
                            .append(1 + level / 2)
                            .append("d10 damage.");
                }
            }
            rooms.add(new Contents.RoomText(
                    bare.rooms().get(i).room(), bare.rooms().get(i).name(), notes.toString()));
        }
        return new Contents(
                bare.title(),
                bare.story() + " It is stocked for a party of level " + level + ".",
                rooms,
                List.of(),
                dwellers,
                hazards,
                hoards);
    }

    /** One of the three kinds that come nearest to the budget without passing it, in a number that the room can hold. */
    private Optional<Contents.Dwellers> fight(int xp, ChamberLayout.Chamber chamber, Furnishing furnishing) {
        record Choice(String id, int count, int spent) {}
        List<Choice> choices = new ArrayList<>();
        band.forEach((id, creature) -> {
            double span = Math.max(1, creature.look().size().span);
            int room = (int) (chamber.width() * chamber.height() / (5 * span * span));
            int each = Math.max(1, creature.block().xp());
            int count = Math.min(Math.min(xp / each, room), Contents.MAX_IN_A_GROUP - 2);
            if (count > 0 && span + 1 < Math.min(chamber.width(), chamber.height())) {
                choices.add(new Choice(id, count, count * each));
            }
        });
        if (choices.isEmpty()) {
            return Optional.empty();
        }
        Choice choice = chance.pick(choices.stream()
                .sorted(Comparator.comparingInt(Choice::spent).reversed())
                .limit(3)
                .toList());
        return Optional.of(new Contents.Dwellers(
                choice.id(),
                requireNonNull(band.get(choice.id())).look().name(),
                choice.count(),
                furnishing.freeSquare(chamber)));
    }
}
