package centerpiece.tabletop.campaign;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Tabletop;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;

public final class CampaignViews {
    private CampaignViews() {}

    @Key("campaign/")
    record CampaignView(String id, String name, boolean open, int scenes) implements View {}

    /** The last one deleted comes first. */
    @Key("binned-campaign")
    record BinnedView(List<CampaignView> campaigns) implements View {}

    private record Input(IdMap<CampaignEntry> entries, String open, int openScenes) {}

    public static void forDm(Tabletop state, Views views) {
        views.part(
                new Input(
                        state.all(CampaignEntry.KIND),
                        state.controls().campaign(),
                        state.campaign().scenes().size()),
                CampaignViews::draw);
    }

    private static void draw(Input input, Views views) {
        var bin = new TreeMap<Integer, CampaignView>(Comparator.reverseOrder());
        input.entries().forEach((id, entry) -> {
            boolean open = id.equals(input.open());
            var view = new CampaignView(id, entry.name(), open, open ? input.openScenes() : entry.scenes());
            if (entry.binned() == null) {
                views.put(id, view);
            } else {
                bin.put(entry.binned(), view);
            }
        });
        if (!bin.isEmpty()) {
            views.put(new BinnedView(List.copyOf(bin.values())));
        }
    }
}
