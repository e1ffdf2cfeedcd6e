package centerpiece.tabletop.monster;

import centerpiece.fifth.CharacterSheet;
import centerpiece.fifth.EncounterBudget;
import centerpiece.fifth.StatBlock;
import centerpiece.tabletop.room.Room;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Monster;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The XP of some living enemies, against the budgets of the characters on their scene, or of all of them if none is there. */
public record Difficulty(int xp, EncounterBudget.Rating rating, int low, int moderate, int high) {
    /** {@code selection} is null if it holds no enemy. */
    public record Judged(@Nullable Difficulty selection, List<OfRoom> rooms) {}

    /** {@code selected}: whether any of the selected tokens stands in it. */
    public record OfRoom(String room, Difficulty difficulty, boolean selected) {}

    /** All that judging reads. */
    record Cast(
            IdMap<Token> tokens,
            IdMap<Hero> heroes,
            IdMap<CharacterSheet> sheets,
            IdMap<Monster> monsters,
            IdMap<StatBlock> blocks) {
        static Cast of(Campaign campaign, IdMap<Token> tokens) {
            return new Cast(
                    tokens,
                    campaign.heroes(),
                    campaign.all(Sheets.KIND),
                    campaign.all(Monster.KIND),
                    campaign.all(Monster.BLOCKS));
        }

        @Nullable
        Difficulty judge(Predicate<Token> counted) {
            int xp = tokens.values().filter(counted).mapToInt(this::xp).sum();
            if (xp == 0 || heroes.size() == 0) {
                return null;
            }
            boolean anyHere = heroes.ids().anyMatch(tokens::has);
            EncounterBudget budget = EncounterBudget.of(heroes.values()
                    .filter(hero -> !anyHere || tokens.has(hero.id()))
                    .map(hero -> Sheets.of(sheets, hero).level())
                    .toList());
            return new Difficulty(xp, budget.rate(xp), budget.low(), budget.moderate(), budget.high());
        }

        private int xp(Token token) {
            Token.Own own = token.own();
            StatBlock block = own == null
                    ? null
                    : blocks.get(monsters.require(own.monster(), "monster").block());
            Creature creature = Piece.of(token, heroes, monsters).creature();
            return block != null && creature.is(Look.Kind.ENEMY) && !creature.dead() ? block.xp() : 0;
        }
    }

    /** The selection, and each room that has enemies in it. */
    public static Judged of(Campaign campaign, Scene scene, Set<String> selection) {
        Cast cast = Cast.of(campaign, scene.tokens());
        List<OfRoom> rooms = new ArrayList<>();
        scene.all(Room.KIND).forEach((id, room) -> {
            Difficulty difficulty = cast.judge(token -> room.holds(token.at()));
            if (difficulty != null) {
                rooms.add(new OfRoom(
                        id,
                        difficulty,
                        scene.tokens()
                                .values()
                                .anyMatch(token -> selection.contains(token.id()) && room.holds(token.at()))));
            }
        });
        return new Judged(cast.judge(token -> selection.contains(token.id())), rooms);
    }
}
