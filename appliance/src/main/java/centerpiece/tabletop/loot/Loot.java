package centerpiece.tabletop.loot;

import centerpiece.fifth.Coins;
import centerpiece.game.MergedByField;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.state.StoredKind;
import java.util.ArrayList;
import java.util.List;

/** What a chest, or any token but a character's, holds. Players learn of it only as it is given to them. */
public record Loot(List<String> things, Coins coins) implements MergedByField {
    public static final Loot NONE = new Loot(List.of(), Coins.NONE);
    public static final int MAX_THINGS = 30;
    public static final int MAX_NAME = 80;
    public static final int MAX_IN_ALL = 1000;

    /** By the token's id. */
    public static final StoredKind<Loot> KIND = StoredKind.many(StoredKind.Home.CAMPAIGN, "loot", Loot.class)
            .belongingToACreature(true)
            .foundBy(Loot::inWords)
            .startingAs((campaign, id) -> NONE)
            .checkedBy((loot, place) -> loot.checked())
            .atMost(MAX_IN_ALL, "tokens that hold something");

    Loot checked() {
        Require.between("The number of things", things.size(), 0, MAX_THINGS);
        coins.counts().forEach(count -> Require.between("The number of coins", count, 0, Coins.MAX));
        return new Loot(
                things.stream()
                        .map(thing -> Require.line("A thing's name", thing, MAX_NAME))
                        .toList(),
                coins);
    }

    /** Refuses a part that is not all here, as it is when someone else has just given it away. */
    Loot minus(Loot part) {
        List<String> left = new ArrayList<>(things);
        for (String thing : part.things) {
            if (!left.remove(thing)) {
                throw Refusal.notNow("It no longer holds {0}.", thing);
            }
        }
        Coins change = coins.minus(part.coins);
        if (change.counts().stream().anyMatch(count -> count < 0)) {
            throw Refusal.notNow("It does not hold that many coins.");
        }
        return new Loot(List.copyOf(left), change);
    }

    /** Such as "Rope, 12 gold". */
    public String inWords() {
        return Belongings.adding("", this).replace("\n", ", ");
    }
}
