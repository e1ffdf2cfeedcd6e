package centerpiece.tabletop.party;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Moment;
import centerpiece.game.Require;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.ClassId;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Stats;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Changes to the list of characters. Names are unique, whatever their case. */
public final class Roster {

    private static final Stats NEWCOMER = new Stats(20, 20, 14, 0);
    private static final List<String> COLOURS = List.of(
            "#2f7fd1", "#8a5cd6", "#1f9c94", "#c98a1b", "#4c9a3a", "#c9559b", "#5668d8", "#b5652b", "#6f8f1f",
            "#64798a");

    private Roster() {}

    /** A character whose name stays keeps its id, and so its tokens. */
    public static Campaign replace(Campaign campaign, List<PartyCommand.Recruit> players, Moment moment) {
        Hero.KIND.limits().forEach(limit -> limit.require(players.size()));
        Map<String, Hero> heroes = new LinkedHashMap<>();
        for (PartyCommand.Recruit player : players) {
            Hero old = named(campaign.heroes(), Require.tidy(player.name()))
                    .filter(hero -> !heroes.containsKey(hero.id()))
                    .orElse(null);
            Hero hero = write(old, heroes.size(), player.name(), requireNonNullElse(player.cls(), ""), moment);
            Stats stats = hero.creature().stats().with(null, player.hp(), player.ac(), player.initiative());
            heroes.put(hero.id(), hero.withCreature(hero.creature().withNumbers(stats)));
        }
        return campaign.withAll(Hero.KIND, campaign.heroes().holding(heroes));
    }

    static Campaign save(Campaign campaign, PartyCommand.SaveHero save, Moment moment) {
        Hero old = save.hero() == null ? null : campaign.hero(save.hero());
        int order = old == null
                ? campaign.heroes().values().mapToInt(Hero::order).max().orElse(-1) + 1
                : old.order();
        return campaign.with(write(old, order, save.name(), save.cls(), moment));
    }

    private static Hero write(@Nullable Hero old, int order, String typedName, String typedClass, Moment moment) {
        String name = Require.tidy(typedName);
        String cls = Require.tidy(typedClass);
        ClassId classId = ClassId.in(cls);
        if (old != null) {
            return new Hero(
                    old.id(),
                    order,
                    cls,
                    classId,
                    old.creature().withLook(old.creature().look().named(name)).withWeapon(ClassId.weaponOf(cls)));
        }
        var look = new Look(
                name,
                Look.Kind.PLAYER,
                COLOURS.get(Math.floorMod(order, COLOURS.size())),
                classId == null ? "visored-helm" : classId.icon,
                null,
                Look.Size.MEDIUM);
        return new Hero(moment.newId(), order, cls, classId, Creature.of(look, NEWCOMER, ClassId.weaponOf(cls)));
    }

    static Optional<Hero> named(IdMap<Hero> heroes, String name) {
        return heroes.values()
                .filter(hero -> hero.name().equalsIgnoreCase(name))
                .findFirst();
    }
}
