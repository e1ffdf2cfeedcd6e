package centerpiece.tabletop.combat;

import static java.util.Objects.requireNonNullElse;

import centerpiece.game.Copies;
import centerpiece.tabletop.state.Away;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.StoredKind;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The scenes across which a split party fights one fight. Each holds the same {@link Combat}, so the rules work on whichever a
 * command names, and a change is then copied to the others.
 */
public record SharedFight(List<String> scenes) {
    public static final StoredKind<SharedFight> KIND = StoredKind.one(
                    StoredKind.Home.CAMPAIGN, "shared-fight", SharedFight.class, new SharedFight(List.of()))
            .checkedBy((fight, place) -> fight.scenes.forEach(place.campaign()::scene));

    /** Those of a scene's fight, which is mostly that scene alone. */
    public static List<String> scenesOf(Campaign campaign, String scene) {
        List<String> shared = campaign.get(KIND).scenes;
        return shared.contains(scene) ? shared : List.of(scene);
    }

    /** The other scene's own combatants join the first one's fight. */
    public static Campaign joining(Campaign start, String scene, String other) {
        List<String> scenes = Stream.of(scene, other)
                .flatMap(id -> scenesOf(start, id).stream())
                .distinct()
                .toList();
        return copied(
                start.with(KIND, new SharedFight(scenes)),
                start.scene(scene).get(Combat.KIND).joinedBy(start.scene(other).get(Combat.KIND)));
    }

    /** Whether a token is on a scene of this one's fight. */
    static Predicate<String> tokensOf(Campaign campaign, Scene scene) {
        return id -> find(campaign, scene, id) != null;
    }

    /** A combatant, on whichever scene of the fight it is. */
    static Piece piece(Campaign campaign, Scene scene, String id) {
        return campaign.piece(requireNonNullElse(find(campaign, scene, id), scene), id);
    }

    /** Whether it is there and not dead, and so takes its turns. */
    static boolean isStanding(Campaign campaign, Scene scene, String id) {
        Scene on = find(campaign, scene, id);
        return on != null && campaign.isStanding(on, id);
    }

    static @Nullable Scene find(Campaign campaign, Scene scene, String id) {
        return scene.tokens().has(id)
                ? scene
                : scenesOf(campaign, scene.id()).stream()
                        .filter(other -> !other.equals(scene.id())
                                && campaign.tokensOn(other).has(id))
                        .findFirst()
                        .map(campaign::scene)
                        .orElse(null);
    }

    /** Copies a change to the other scenes. The sharing ends with the fight, and for a scene that the party has left. */
    static Campaign settle(Campaign before, Campaign start) {
        List<String> scenes = start.get(KIND).scenes;
        if (scenes.isEmpty()) {
            return start;
        }
        Campaign campaign = start.with(
                KIND, new SharedFight(Copies.minus(scenes, id -> !start.scenes().has(id))));
        Optional<Combat> changed = campaign.get(KIND).scenes.stream()
                .filter(id -> before.scenes().has(id)
                        && !before.scene(id)
                                .get(Combat.KIND)
                                .equals(start.scene(id).get(Combat.KIND)))
                .findFirst()
                .map(id -> start.scene(id).get(Combat.KIND));
        campaign = changed.isPresent() ? copied(campaign, changed.get()) : campaign;
        List<String> kept = Copies.minus(
                campaign.get(KIND).scenes,
                id -> !start.occupied().contains(id)
                        && start.all(Away.PAUSED)
                                .values()
                                .noneMatch(away -> away.scene().equals(id)));
        boolean goesOn = kept.size() > 1
                && campaign.scene(kept.getFirst()).get(Combat.KIND).combatants().size() > 0;
        return campaign.with(KIND, new SharedFight(goesOn ? kept : List.of()));
    }

    private static Campaign copied(Campaign start, Combat combat) {
        Campaign campaign = start;
        for (String id : start.get(KIND).scenes) {
            campaign = campaign.with(campaign.scene(id).with(Combat.KIND, combat));
        }
        return campaign;
    }
}
