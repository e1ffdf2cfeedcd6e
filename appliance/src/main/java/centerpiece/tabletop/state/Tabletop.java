package centerpiece.tabletop.state;

import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Identity;
import centerpiece.game.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The tabletop's whole state: the open campaign, what belongs to the box, and what is never saved. */
public record Tabletop(Campaign campaign, Entities entities, Map<Unsaved<?>, Object> unsaved)
        implements Holder<Tabletop> {
    public static final Tabletop EMPTY = new Tabletop(Campaign.EMPTY, Entities.NONE, Map.of());

    public Tabletop with(Campaign next) {
        return Identity.same(next, campaign) ? this : new Tabletop(next, entities, unsaved);
    }

    public Tabletop with(Scene scene) {
        return with(campaign.with(scene));
    }

    @SuppressWarnings("unchecked") // Only the method below fills the map, and it pairs the types.
    public <T> T get(Unsaved<T> key) {
        return (T) unsaved.getOrDefault(key, key.initial);
    }

    public <T> Tabletop with(Unsaved<T> key, T value) {
        return Identity.same(value, get(key))
                ? this
                : new Tabletop(campaign, entities, Copies.with(unsaved, key, value));
    }

    public Tabletop opening(String id, Campaign next) {
        Map<Unsaved<?>, Object> kept = new LinkedHashMap<>(unsaved);
        kept.keySet().removeIf(key -> !key.outlastsTheCampaign);
        return new Tabletop(next, entities, Collections.unmodifiableMap(kept))
                .with(Controls.KIND, controls().withCampaign(id).withDesk(next.live()));
    }

    public Controls controls() {
        return get(Controls.KIND);
    }

    public Tabletop withDesk(@Nullable String scene) {
        return with(Controls.KIND, controls().withDesk(scene));
    }

    public Scene scene(String id) {
        return campaign.scene(id);
    }

    public @Nullable Scene deskScene() {
        return campaign.scenes().get(controls().desk());
    }

    /** Those that anyone looks at, the DM too. What is worked out from a scene is kept for these alone. */
    public List<Scene> scenesInUse() {
        List<Scene> scenes = new ArrayList<>(2);
        List<String> occupied = campaign.occupied();
        occupied.forEach(id -> Optional.ofNullable(campaign.scenes().get(id)).ifPresent(scenes::add));
        Optional.ofNullable(deskScene())
                .filter(desk -> !occupied.contains(desk.id()))
                .ifPresent(scenes::add);
        return scenes;
    }

    public @Nullable Hero heroOf(Actor actor) {
        Player player = campaign.all(Player.KIND).get(actor.seat());
        return player == null ? null : campaign.heroes().get(player.hero());
    }

    public Hero requireHero(Actor actor) {
        Hero hero = heroOf(actor);
        if (hero == null) {
            throw Refusal.forbidden("Log in as a character first.");
        }
        return hero;
    }

    public void requireUnfrozen(Actor actor) {
        if (actor.role().isTable() && controls().panelFrozen()) {
            throw Refusal.locked("The DM has frozen the panel.");
        }
    }

    @Override
    public Tabletop holding(Entities next) {
        return Identity.same(next, entities) ? this : new Tabletop(campaign, next, unsaved);
    }

    @Override
    public StoredKind.Home home() {
        return StoredKind.Home.BOX;
    }
}
