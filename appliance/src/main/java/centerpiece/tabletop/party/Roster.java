package centerpiece.tabletop.party;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Moment;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.command.PartyCommand;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Shelf;
import centerpiece.tabletop.state.Stats;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Changes to the list of characters. Names are unique, whatever their case. */
public final class Roster {
    public static final int MAX_HEROES = 200;
    private static final int MAX_CLASS = 100;
    private static final Stats NEWCOMER = new Stats(20, 20, 14, 0);
    private static final List<String> COLOURS = List.of(
            "#2f7fd1", "#8a5cd6", "#1f9c94", "#c98a1b", "#4c9a3a", "#c9559b", "#5668d8", "#b5652b", "#6f8f1f",
            "#64798a");
    /** The first word that a class contains picks its icon. */
    private static final List<Map.Entry<String, String>> ICONS = List.of(
            Map.entry("barbarian", "battle-axe"),
            Map.entry("bard", "lyre"),
            Map.entry("cleric", "holy-symbol"),
            Map.entry("druid", "oak-leaf"),
            Map.entry("fighter", "crossed-swords"),
            Map.entry("monk", "fist"),
            Map.entry("paladin", "templar-shield"),
            Map.entry("ranger", "bowman"),
            Map.entry("rogue", "hood"),
            Map.entry("sorcer", "fire-spell-cast"),
            Map.entry("warlock", "warlock-eye"),
            Map.entry("wizard", "pointy-hat"));

    private Roster() {}

    public static Campaign replace(Campaign campaign, List<PartyCommand.Recruit> players, Moment moment) {
        Shelf<Hero> heroes = Shelf.<Hero>empty().requireRoom(players.size(), MAX_HEROES, "characters");
        for (PartyCommand.Recruit player : players) {
            String name = freeName(heroes, player.name());
            Hero old = named(campaign.heroes(), name).orElse(null);
            Hero hero = write(old, heroes.size(), name, requireNonNullElse(player.cls(), ""), moment);
            Creature creature = hero.creature();
            Stats stats = creature.stats().with(null, player.hp(), player.ac(), player.initiative());
            heroes = heroes.with(hero.id(), new Hero(hero.id(), hero.order(), hero.cls(), creature.withStats(stats)));
        }
        return campaign.withHeroes(heroes);
    }

    static Campaign save(Campaign campaign, PartyCommand.SaveHero save, Moment moment) {
        Hero old = save.hero() == null ? null : campaign.hero(save.hero());
        Shelf<Hero> others = old == null
                ? campaign.heroes().requireRoom(1, MAX_HEROES, "characters")
                : campaign.heroes().with(old.id(), null);
        int order = old == null ? others.values().mapToInt(Hero::order).max().orElse(-1) + 1 : old.order();
        Hero hero = write(old, order, freeName(others, save.name()), save.cls(), moment);
        return campaign.withHeroes(others.with(hero.id(), hero));
    }

    private static Hero write(@Nullable Hero old, int order, String name, String typedClass, Moment moment) {
        String cls = Require.lineOrEmpty("The class", typedClass, MAX_CLASS);
        if (old != null) {
            return new Hero(
                    old.id(),
                    order,
                    cls,
                    old.creature().withLook(old.creature().look().named(name)));
        }
        String icon = ICONS.stream()
                .filter(entry -> cls.toLowerCase(Locale.ROOT).contains(entry.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse("visored-helm");
        var look = new Look(name, Look.Kind.PLAYER, COLOURS.get(order % COLOURS.size()), icon, null, Look.Size.MEDIUM);
        return new Hero(moment.newId(), order, cls, Creature.of(look, NEWCOMER));
    }

    private static String freeName(Shelf<Hero> heroes, String typed) {
        String name = Require.line("The name", typed, Look.MAX_NAME);
        if (named(heroes, name).isPresent()) {
            throw Refusal.invalid("There is already a character named " + name + ".");
        }
        return name;
    }

    static Optional<Hero> named(Shelf<Hero> heroes, String name) {
        return heroes.values()
                .filter(hero -> hero.name().equalsIgnoreCase(name))
                .findFirst();
    }
}
