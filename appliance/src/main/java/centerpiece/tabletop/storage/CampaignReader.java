package centerpiece.tabletop.storage;

import centerpiece.game.Refusal;
import centerpiece.game.Saved;
import centerpiece.game.Words;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Entities;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.state.StoredKind;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Reads a campaign from its rows, kind by kind, and checks each value as it comes. */
final class CampaignReader {
    private static final Pattern SCENE_ID = Pattern.compile("[a-z0-9-]{1,40}");

    private final Saved saved;
    private final boolean foreign;
    private final Set<String> leftOut = new TreeSet<>();
    private Campaign campaign = Campaign.BLANK;

    /**
     * A file is refused for one bad row, and is counted as it comes, so that too much is refused before it fills the memory.
     * The box's own campaign opens without its bad rows, and without those that depend on them.
     */
    CampaignReader(Saved saved, boolean foreign) {
        this.saved = saved;
        this.foreign = foreign;
    }

    Storage.Loaded read(List<StoredKind<?>> kinds) {
        for (StoredKind<?> kind : kinds) {
            if (kind.home() != StoredKind.Home.BOX && !(foreign && kind.staysOnTheBox())) {
                read(kind);
            }
        }
        if (campaign.find(Campaign.STATUS) == null) {
            if (leftOut.isEmpty()) {
                throw Refusal.invalid("It holds no campaign.");
            }
            campaign = campaign.with(Campaign.STATUS, new Campaign.Status(true, null));
        }
        return new Storage.Loaded(campaign, Collections.unmodifiableSet(leftOut));
    }

    private <V extends Record> void read(StoredKind<V> kind) {
        Map<Optional<String>, Map<String, V>> byScene = new LinkedHashMap<>();
        Map<List<Object>, Double> totals = new HashMap<>();
        RowKey.read(
                saved,
                kind,
                (key, value) -> {
                    Scene scene;
                    try {
                        scene = key.scene() == null ? null : scene(kind, key.scene());
                        kind.check(value, new StoredKind.Place(key.id(), campaign, scene));
                    } catch (RuntimeException unsound) {
                        leaveOut(key.in(kind), unsound);
                        return;
                    }
                    Map<String, V> values =
                            byScene.computeIfAbsent(Optional.ofNullable(key.scene()), none -> new LinkedHashMap<>());
                    values.put(key.id(), value);
                    if (foreign) {
                        kind.requireUnique(value, null, values.values()::stream);
                        for (StoredKind.Limit<V> limit : kind.limits()) {
                            limit.require(totals.merge(
                                    List.of(limit, limit.perScene() ? String.valueOf(key.scene()) : ""),
                                    limit.of(value, scene),
                                    Double::sum));
                        }
                    }
                },
                this::leaveOut);
        byScene.forEach((scene, values) -> campaign = scene.isEmpty()
                ? campaign.withAll(kind, IdMap.of(values))
                : campaign.with(scene(kind, scene.get()).withAll(kind, IdMap.of(values))));
        if (kind.equals(Grid.KIND) || kind.equals(Fog.KIND)) {
            campaign.scenes().values().filter(scene -> scene.find(kind) == null).forEach(scene -> standIn(kind, scene));
        }
    }

    /** No scene can do without these two, so it gets a plain grid, or fog over all of it. */
    private void standIn(StoredKind<?> kind, Scene scene) {
        leaveOut(
                new RowKey(scene.id(), StoredKind.ONLY).in(kind),
                Refusal.invalid("Something is wrong with a scene's {0}.", Words.of(kind.key())));
        Setting setting = scene.setting();
        campaign = campaign.with(
                kind.equals(Grid.KIND)
                        ? scene.with(Grid.KIND, Grid.of(Math.max(1, setting.longerSide() / 30)))
                        : scene.with(
                                Fog.KIND,
                                Fog.filled(Lattice.over(scene.grid(), setting.width(), setting.height()), false)));
    }

    private void leaveOut(String key, RuntimeException cause) {
        if (foreign) {
            throw cause;
        }
        leftOut.add(key);
    }

    private Scene scene(StoredKind<?> kind, String id) {
        if (kind.equals(Setting.KIND)) {
            StoredKind.require(SCENE_ID.matcher(id).matches(), "a scene's id");
            return new Scene(id, Entities.NONE);
        }
        return campaign.scene(id);
    }
}
