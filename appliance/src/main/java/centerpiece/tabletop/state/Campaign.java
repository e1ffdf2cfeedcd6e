package centerpiece.tabletop.state;

import centerpiece.game.Refusal;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a group builds up, and nothing of tonight's phones or clock.
 *
 * @param ownRoster whether the DM has changed the roster, which then no longer follows the seed
 * @param live the scene that players are shown
 * @param deliveries oldest first
 */
public record Campaign(
        Shelf<Scene> scenes,
        Shelf<Hero> heroes,
        Shelf<Creature> monsters,
        Shelf<Handout> handouts,
        List<Handout.Delivery> deliveries,
        List<Roll.Logged> log,
        boolean ownRoster,
        @Nullable String live,
        Shelf<Sound> sounds,
        HouseRules rules)
        implements Piecewise {

    public static final Campaign EMPTY = new Campaign(
            Shelf.empty(),
            Shelf.empty(),
            Shelf.empty(),
            Shelf.empty(),
            List.of(),
            List.of(),
            false,
            null,
            Shelf.empty(),
            HouseRules.USUAL);

    /** Each scene has limits of its own. These keep 500 full ones inside the daemon's memory. */
    public static final int MAX_SQUARES = 4_000_000;

    public static final int MAX_TOKENS = 20_000;
    public static final int MAX_WALLS = 100_000;
    public static final int MAX_ROOMS_AND_TRAPS = 3000;

    /** A campaign while it is being changed. Heroes change through {@link #withHeroes}. */
    public static final class Draft {
        public Shelf<Scene> scenes;
        public Shelf<Creature> monsters;
        public Shelf<Handout> handouts;
        public List<Handout.Delivery> deliveries;
        public List<Roll.Logged> log;
        public boolean ownRoster;
        public @Nullable String live;
        public Shelf<Sound> sounds;
        public HouseRules rules;
        private Shelf<Hero> heroes;

        private Draft(Campaign campaign) {
            scenes = campaign.scenes;
            heroes = campaign.heroes;
            monsters = campaign.monsters;
            handouts = campaign.handouts;
            deliveries = campaign.deliveries;
            log = campaign.log;
            ownRoster = campaign.ownRoster;
            live = campaign.live;
            sounds = campaign.sounds;
            rules = campaign.rules;
        }
    }

    public Campaign edit(Consumer<Draft> change) {
        var draft = new Draft(this);
        change.accept(draft);
        return new Campaign(
                draft.scenes,
                draft.heroes,
                draft.monsters,
                draft.handouts,
                draft.deliveries,
                draft.log,
                draft.ownRoster,
                draft.live,
                draft.sounds,
                draft.rules);
    }

    public Scene scene(String id) {
        return scenes.require(id, "scene");
    }

    public Hero hero(@Nullable String id) {
        return heroes.require(id, "character");
    }

    public List<Hero> roster() {
        return heroes.values().sorted(Comparator.comparingInt(Hero::order)).toList();
    }

    public Campaign with(Scene scene) {
        return edit(draft -> draft.scenes = scenes.with(scene.id(), scene));
    }

    /** Sets the roster, and brings the characters' tokens on every scene into line with it. */
    public Campaign withHeroes(Shelf<Hero> next) {
        List<String> ids = Stream.concat(heroes.values(), next.values())
                .map(Hero::id)
                .distinct()
                .toList();
        return edit(draft -> {
            draft.heroes = next;
            draft.scenes = scenes.map(scene -> inLine(scene, ids, next));
        });
    }

    /** Changes a character everywhere, or else the token of that id on this scene. */
    public Campaign changeCreature(String sceneId, String id, UnaryOperator<Creature> change) {
        Hero hero = heroes.get(id);
        if (hero != null) {
            return withHeroes(heroes.with(id, hero.withCreature(change.apply(hero.creature()))));
        }
        Token token = scene(sceneId).token(id);
        return with(scene(sceneId).with(token.withCreature(change.apply(token.creature()))));
    }

    public Campaign checked() {
        if (scenes.values().mapToLong(Scene::squares).sum() > MAX_SQUARES) {
            throw Refusal.tooLarge("The limit is " + MAX_SQUARES + " squares over all scenes.");
        }
        if (scenes.values().mapToInt(scene -> scene.tokens().size()).sum() > MAX_TOKENS) {
            throw Refusal.tooLarge("The limit is " + MAX_TOKENS + " tokens over all scenes.");
        }
        List<Layout> layouts = scenes.values().map(Scene::layout).toList();
        if (layouts.stream().mapToInt(layout -> layout.walls().size()).sum() > MAX_WALLS) {
            throw Refusal.tooLarge("The limit is " + MAX_WALLS + " pieces of wall over all scenes.");
        }
        if (layouts.stream()
                        .mapToInt(
                                layout -> layout.rooms().size() + layout.traps().size())
                        .sum()
                > MAX_ROOMS_AND_TRAPS) {
            throw Refusal.tooLarge("The limit is " + MAX_ROOMS_AND_TRAPS + " rooms and traps over all scenes.");
        }
        return this;
    }

    /** Every uploaded image and sound that this names. */
    public Set<String> media() {
        Stream<Creature> creatures = Stream.of(
                        scenes.values()
                                .flatMap(scene -> scene.tokens().values())
                                .map(Token::creature),
                        heroes.values().map(Hero::creature),
                        monsters.values())
                .flatMap(stream -> stream);
        Set<String> names = new HashSet<>();
        creatures.forEach(
                creature -> Optional.ofNullable(creature.look().portrait()).ifPresent(names::add));
        scenes.values()
                .forEach(scene -> Optional.ofNullable(scene.setting().media()).ifPresent(names::add));
        handouts.values()
                .forEach(handout -> Optional.ofNullable(handout.image()).ifPresent(names::add));
        sounds.values().forEach(sound -> names.add(sound.media()));
        return names;
    }

    private static Scene inLine(Scene start, List<String> ids, Shelf<Hero> heroes) {
        Scene scene = start;
        for (String id : ids) {
            Token token = scene.tokens().get(id);
            Hero hero = heroes.get(id);
            if (token != null) {
                scene = hero == null ? scene.without(id) : scene.with(token.withCreature(hero.creature()));
            }
        }
        return scene;
    }
}
