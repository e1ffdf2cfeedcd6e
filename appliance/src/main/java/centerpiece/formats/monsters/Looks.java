package centerpiece.formats.monsters;

import static centerpiece.formats.monsters.Terms.pattern;

import centerpiece.fifth.StatBlock;
import centerpiece.tabletop.state.Look;
import java.util.Map;
import java.util.regex.Pattern;

/** A monster's token: as its Token line says, or else as suits its type. */
final class Looks {
    private static final Map<String, String> BY_TYPE = Map.ofEntries(
            Map.entry("aberration", "brain-tentacle #6b3f86"),
            Map.entry("beast", "wolf-head #7a5a36"),
            Map.entry("celestial", "angel-wings #a67c1b"),
            Map.entry("construct", "golem-head #5c6670"),
            Map.entry("dragon", "dragon-head #b8392e"),
            Map.entry("elemental", "tornado #2f7590"),
            Map.entry("fey", "fairy #4f7a2a"),
            Map.entry("fiend", "devil-mask #8f1f2b"),
            Map.entry("giant", "giant #a8481c"),
            Map.entry("humanoid", "swordman #9a4a32"),
            Map.entry("monstrosity", "worm-mouth #86562a"),
            Map.entry("ooze", "slime #5d7a1f"),
            Map.entry("plant", "evil-tree #2f6b3c"),
            Map.entry("undead", "skeleton #8c3a55"));
    private static final Pattern TYPE = pattern("\\b(" + String.join("|", BY_TYPE.keySet()) + ")");
    private static final Pattern SIZE = pattern(Terms.anyOf(Look.Size.class));
    private static final Pattern ICON = Pattern.compile("(?:^| )([a-z][a-z0-9-]*+)");
    private static final Pattern COLOUR = pattern("(#[0-9a-f]{6})");

    private Looks() {}

    static Look of(StatBlock block, String token) {
        String choices = token + " "
                + BY_TYPE.getOrDefault(
                        Terms.find(TYPE, block.kind()).map(Terms::id).orElse(""), "orc-head #b8392e");
        return new Look(
                        block.name(),
                        Look.Kind.ENEMY,
                        Terms.find(COLOUR, choices).orElseThrow(),
                        Terms.find(ICON, choices).orElseThrow(),
                        null,
                        Terms.find(SIZE, block.kind())
                                .map(size -> Terms.constant(Look.Size.class, size))
                                .orElse(Look.Size.MEDIUM))
                .checked();
    }
}
