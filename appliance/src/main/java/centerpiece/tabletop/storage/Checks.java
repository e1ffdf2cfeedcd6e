package centerpiece.tabletop.storage;

import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Change;
import centerpiece.tabletop.state.StoredKind;

/** Holds what a command changed to the checks and limits of its kinds. A file meets the same ones in {@link CampaignReader}. */
public final class Checks {
    private Checks() {}

    /** A campaign that is over a limit already may shrink, or change without growing. */
    public static <V extends Record> void require(Change<V> change, Campaign campaign) {
        StoredKind<V> kind = change.kind();
        for (String id : change.ids()) {
            V value = change.after().get(id);
            if (value != null) {
                kind.check(value, new StoredKind.Place(id, campaign, change.sceneAfter()));
                kind.requireUnique(value, change.before().get(id), change.after()::values);
            }
        }
        for (StoredKind.Limit<V> limit : kind.limits()) {
            double growth = 0;
            for (String id : change.ids()) {
                growth += limit.of(change.after().get(id), change.sceneAfter())
                        - limit.of(change.before().get(id), change.sceneBefore());
            }
            if (growth > 0) {
                limit.require(
                        limit.perScene() || kind.home() != StoredKind.Home.SCENE
                                ? limit.ofAll(change.after(), change.sceneAfter())
                                : campaign.scenes()
                                        .values()
                                        .mapToDouble(scene -> limit.ofAll(scene.all(kind), scene))
                                        .sum());
            }
        }
    }
}
