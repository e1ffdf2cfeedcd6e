package centerpiece.tabletop.storage;

import centerpiece.game.Refusal;
import centerpiece.game.Saved;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Entities;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.state.StoredKind;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a campaign from its rows, kind by kind. */
final class CampaignReader {
    private static final Pattern SCENE_ID = Pattern.compile("[a-z0-9-]{1,40}");

    private final Saved saved;
    private final boolean foreign;
    private Campaign campaign = Campaign.BLANK;

    /** Rows from a file are checked and counted as they come, so that too much is refused before it fills the memory. */
    CampaignReader(Saved saved, boolean foreign) {
        this.saved = saved;
        this.foreign = foreign;
    }

    Campaign read(List<StoredKind<?>> kinds) {
        for (StoredKind<?> kind : kinds) {
            if (kind.home() != StoredKind.Home.BOX && !(foreign && kind.staysOnTheBox())) {
                read(kind);
            }
        }
        if (campaign.find(Campaign.STATUS) == null) {
            throw Refusal.invalid("It holds no campaign.");
        }
        return campaign;
    }

    private <V extends Record> void read(StoredKind<V> kind) {
        Map<Optional<String>, Map<String, V>> byScene = new LinkedHashMap<>();
        Map<List<Object>, Double> totals = new HashMap<>();
        RowKey.read(saved, kind, (key, value) -> {
            Map<String, V> values =
                    byScene.computeIfAbsent(Optional.ofNullable(key.scene()), none -> new LinkedHashMap<>());
            values.put(key.id(), value);
            if (foreign) {
                Scene scene = key.scene() == null ? null : scene(kind, key.scene());
                kind.check(value, new StoredKind.Place(key.id(), campaign, scene));
                kind.requireUnique(value, null, values.values()::stream);
                for (StoredKind.Limit<V> limit : kind.limits()) {
                    limit.require(totals.merge(
                            List.of(limit, limit.perScene() ? String.valueOf(key.scene()) : ""),
                            limit.of(value, scene),
                            Double::sum));
                }
            }
        });
        byScene.forEach((scene, values) -> campaign = scene.isEmpty()
                ? campaign.withAll(kind, IdMap.of(values))
                : campaign.with(scene(kind, scene.get()).withAll(kind, IdMap.of(values))));
        if (kind.equals(Grid.KIND) || kind.equals(Fog.KIND)) {
            StoredKind.require(byScene.size() == campaign.scenes().size(), "a scene's " + kind.key());
        }
    }

    private Scene scene(StoredKind<?> kind, String id) {
        if (kind.equals(Setting.KIND)) {
            StoredKind.require(SCENE_ID.matcher(id).matches(), "a scene's id");
            return new Scene(id, Entities.NONE);
        }
        return campaign.scene(id);
    }
}
