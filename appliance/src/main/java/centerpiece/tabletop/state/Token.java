package centerpiece.tabletop.state;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.MergedByField;
import centerpiece.game.Words;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A creature's place on a scene. A character's token has the character's id.
 *
 * @param own null for a character
 * @param at its centre
 * @param number tells it from its namesakes
 * @param seen whether players have ever been shown it, which fixes its number
 * @param keeper the character whose player moves it and uses its actions
 */
@RecordBuilder
public record Token(
        String id,
        @Nullable Own own,
        Point at,
        int number,
        boolean seen,
        boolean hidden,
        @Nullable String target,
        @Nullable String keeper)
        implements MergedByField, TokenBuilder.With {
    public static final int MAX_ON_A_SCENE = 1000;
    public static final int MAX_IN_ALL = 20_000;
    public static final int MAX_CONDITIONS_IN_ALL = 100_000;

    public static final StoredKind<Token> KIND = StoredKind.many(StoredKind.Home.SCENE, "token", Token.class)
            .identifiedBy(Token::id)
            .checkedBy(Token::check)
            .atMostOnAScene(MAX_ON_A_SCENE, "tokens")
            .atMost(MAX_IN_ALL, "tokens over all scenes")
            .limited(new StoredKind.Limit<>(
                    false,
                    MAX_CONDITIONS_IN_ALL,
                    (token, scene) -> token.own == null ? 0 : token.own.conditions.size(),
                    Words.of("The limit is {0} conditions over all scenes.", MAX_CONDITIONS_IN_ALL)))
            .withMedia(
                    token -> token.own == null || token.own.look == null ? null : token.own.look.portrait(),
                    token -> Words.of("the portrait of a token"));

    /** The {@link Monster} that a token is one of, and how this one differs. What is null is as the monster has it. */
    public record Own(
            String monster,
            int hp,
            List<Condition> conditions,
            boolean dead,
            boolean locked,
            @Nullable Look look,
            @Nullable Weapon weapon,
            @Nullable Integer maxHp,
            @Nullable Integer ac,
            @Nullable Integer initiative,
            @Nullable Glow light,
            @Nullable Integer darkvision)
            implements MergedByField {
        public static Own of(String id, Monster monster, Creature creature) {
            Stats stats = creature.stats();
            return new Own(
                    id,
                    stats.hp(),
                    creature.conditions(),
                    creature.dead(),
                    creature.locked(),
                    unless(creature.look(), monster.look()),
                    unless(creature.weapon(), monster.weapon()),
                    unless(stats.maxHp(), monster.stats().maxHp()),
                    unless(stats.ac(), monster.stats().ac()),
                    unless(stats.initiative(), monster.stats().initiative()),
                    creature.light(),
                    creature.darkvision());
        }

        Creature over(Monster shared) {
            Stats usual = shared.stats();
            return new Creature(
                    requireNonNullElse(look, shared.look()),
                    new Stats(
                            hp,
                            requireNonNullElse(maxHp, usual.maxHp()),
                            requireNonNullElse(ac, usual.ac()),
                            requireNonNullElse(initiative, usual.initiative())),
                    requireNonNullElse(weapon, shared.weapon()),
                    conditions,
                    dead,
                    locked,
                    light,
                    darkvision);
        }

        private static <T> @Nullable T unless(T value, T usual) {
            return value.equals(usual) ? null : value;
        }
    }

    public static Token of(String id, @Nullable Own own, Point at) {
        return new Token(id, own, at, 1, false, false, null, null);
    }

    /** Whether both versions of a token exist, and differ in nothing but their place. */
    public static boolean onlyMoved(@Nullable Token was, @Nullable Token now) {
        return was != null && now != null && was.withAt(now.at).equals(now);
    }

    private void check(StoredKind.Place place) {
        at.checked();
        StoredKind.require(
                number >= 1
                        && number <= MAX_ON_A_SCENE + 1
                        && (own == null) == place.campaign().heroes().has(id)
                        && (target + keeper).length() <= 180,
                "one of its tokens");
        if (own != null) {
            place.campaign().piece(this).creature().check(false);
        }
    }
}
