package centerpiece.tabletop.state;

import static java.util.Objects.requireNonNull;

import centerpiece.fifth.StatBlock;
import centerpiece.game.Copies;
import centerpiece.game.Identity;
import centerpiece.game.MergedByField;
import centerpiece.game.Refusal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a group builds up. */
public record Campaign(IdMap<Scene> scenes, Entities entities) implements Holder<Campaign>, MergedByField {
    /**
     * @param ownRoster whether the DM has changed the roster, which then no longer follows the seed
     * @param live the scene that the projector, the panel and guests are shown, with every player who is not {@link Away}
     */
    public record Status(boolean ownRoster, @Nullable String live) implements MergedByField {}

    public static final StoredKind<Status> STATUS =
            StoredKind.one(StoredKind.Home.CAMPAIGN, "campaign", Status.class, null);

    /** Without even a status, as it is before any of its rows are read or written. */
    public static final Campaign BLANK = new Campaign(IdMap.empty(), Entities.NONE);

    public static final Campaign EMPTY = BLANK.with(STATUS, new Status(false, null));

    public @Nullable String live() {
        return get(STATUS).live();
    }

    public @Nullable Scene liveScene() {
        return scenes.get(live());
    }

    /** The scene that a character's player is shown. With null, the live one. */
    public @Nullable String sceneOf(@Nullable String hero) {
        Away away = all(Away.KIND).get(hero);
        return away == null ? live() : away.scene();
    }

    /** The scenes that someone is shown: the live one, and then those of the characters that are away. */
    public List<String> occupied() {
        IdMap<Away> away = all(Away.KIND);
        String live = live();
        return away.size() == 0
                ? live == null ? List.of() : List.of(live)
                : Stream.concat(
                                Stream.ofNullable(live),
                                away.values().map(Away::scene).sorted())
                        .distinct()
                        .toList();
    }

    /** Those whose players are shown this scene and who stand on it, in the roster's order. */
    public List<Hero> groupOn(String scene) {
        return Copies.minus(
                roster(),
                hero -> !scene.equals(sceneOf(hero.id())) || !tokensOn(scene).has(hero.id()));
    }

    public Campaign withLive(@Nullable String scene) {
        return with(STATUS, new Status(get(STATUS).ownRoster(), scene));
    }

    public Campaign withOwnRoster() {
        return with(STATUS, new Status(true, live()));
    }

    public Scene scene(String id) {
        return scenes.require(id, "scene");
    }

    public Campaign with(Scene scene) {
        return withScenes(scenes.with(scene.id(), scene));
    }

    public Campaign withScenes(IdMap<Scene> next) {
        return Identity.same(next, scenes) ? this : new Campaign(next, entities);
    }

    /** The scenes that are new or have changed. */
    public List<Scene> scenesChangedSince(Campaign before) {
        return scenes.changedSince(before.scenes).stream()
                .flatMap(id -> Stream.ofNullable(scenes.get(id)))
                .toList();
    }

    public IdMap<Hero> heroes() {
        return all(Hero.KIND);
    }

    public Hero hero(@Nullable String id) {
        return require(Hero.KIND, id);
    }

    public Campaign with(Hero hero) {
        return with(Hero.KIND, hero.id(), hero);
    }

    public List<Hero> roster() {
        return heroes().values().sorted(Comparator.comparingInt(Hero::order)).toList();
    }

    public Piece piece(Token token) {
        return Piece.of(token, heroes(), all(Monster.KIND));
    }

    /** Refuses a token that is not on the scene. */
    public Piece piece(Scene scene, @Nullable String token) {
        return piece(scene.token(token));
    }

    /** Null for a character, and for a token that has only a name and numbers. */
    public @Nullable StatBlock block(Token token) {
        return token.own() == null
                ? null
                : all(Monster.BLOCKS)
                        .get(require(Monster.KIND, token.own().monster()).block());
    }

    /** None for a scene that is not there. */
    public IdMap<Token> tokensOn(String sceneId) {
        Scene scene = scenes.get(sceneId);
        return scene == null ? IdMap.empty() : scene.tokens();
    }

    public Stream<Piece> pieces(Scene scene) {
        return scene.tokens().values().map(this::piece);
    }

    /** Whether a token is on the scene and not dead, and so takes its turns. */
    public boolean isStanding(Scene scene, String token) {
        return scene.tokens().has(token) && !piece(scene, token).creature().dead();
    }

    /** Changes a character, or else the token of that id, which is looked for on this scene first. */
    public Campaign changeCreature(@Nullable String sceneId, String id, UnaryOperator<Creature> change) {
        Hero hero = heroes().get(id);
        if (hero != null) {
            return with(hero.withCreature(change.apply(hero.creature())));
        }
        Scene scene = Optional.ofNullable(sceneWith(id, sceneId)).orElseThrow(() -> Refusal.missing("token"));
        Token token = scene.token(id);
        Token.Own own = requireNonNull(token.own());
        Monster monster = require(Monster.KIND, own.monster());
        return with(scene.with(token.withOwn(Token.Own.of(own.monster(), monster, change.apply(own.over(monster))))));
    }

    @Override
    public Campaign holding(Entities next) {
        return Identity.same(next, entities) ? this : new Campaign(scenes, next);
    }

    @Override
    public StoredKind.Home home() {
        return StoredKind.Home.CAMPAIGN;
    }

    /** A scene that the token is on: the first of the likely ones that has it, or else any. A character can be on several. */
    public @Nullable Scene sceneWith(String token, @Nullable String... likely) {
        Predicate<Scene> hasIt = scene -> scene.tokens().has(token);
        return Arrays.stream(likely)
                .flatMap(id -> Stream.ofNullable(scenes.get(id)))
                .filter(hasIt)
                .findFirst()
                .or(() -> scenes.values().filter(hasIt).min(Comparator.comparing(Scene::id)))
                .orElse(null);
    }

    /** The character or token of that id, wherever it is now. A character that is on no scene has no true place. */
    public @Nullable Piece findPiece(@Nullable String id, @Nullable String... likely) {
        Scene scene = id == null ? null : sceneWith(id, likely);
        return scene != null
                ? piece(scene, id)
                : id != null && heroes().has(id) ? piece(Token.of(id, null, new Point(0, 0))) : null;
    }
}
