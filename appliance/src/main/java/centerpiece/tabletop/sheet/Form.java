package centerpiece.tabletop.sheet;

import centerpiece.fifth.StatBlock;
import centerpiece.game.Require;
import centerpiece.game.Words;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.StoredKind;

/**
 * The stat block that a creature goes by while it has another's form.
 *
 * @param was its own look, which it gets back with {@code ac}
 */
public record Form(StatBlock block, Look was, int ac) {
    public static final StoredKind<Form> KIND = StoredKind.many(StoredKind.Home.CAMPAIGN, "form", Form.class)
            .belongingToACreature(false)
            .checkedBy((form, place) -> {
                form.block.check();
                form.was.checked();
                Require.between("Armour class", form.ac, 0, 99);
            })
            .withMedia(form -> form.was.portrait(), form -> Words.of("the portrait of {0}", form.was.name()))
            .atMost(100, "creatures in another form");
}
