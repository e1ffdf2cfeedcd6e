package centerpiece.tabletop.campaign;

import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Write;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.storage.RowKey;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The box's list of campaigns, and its bin. */
public final class CampaignList {
    public static final int MAX_CAMPAIGNS = 30;
    private static final int MAX_NAME = 80;

    private CampaignList() {}

    public static Outcome<Tabletop> decide(Tabletop state, CampaignCommand.Listing command) {
        return switch (command) {
            case CampaignCommand.AdoptCampaign adopt ->
                Outcome.of(add(state, adopt.campaign(), adopt.name(), adopt.scenes()))
                        .replying(adopt.campaign());
            case CampaignCommand.RenameCampaign rename ->
                Outcome.of(named(
                        state,
                        rename.campaign(),
                        requireInUse(state, rename.campaign()).withName(rename.name())));
            case CampaignCommand.RemoveCampaign remove -> Outcome.of(bin(state, remove.campaign()));
            case CampaignCommand.RecoverCampaign recover -> {
                String id = inTheBin(state, recover.campaign());
                CampaignEntry entry = state.require(CampaignEntry.KIND, id);
                yield Outcome.of(add(state, id, entry.name(), entry.scenes())).replying(id);
            }
            case CampaignCommand.DiscardCampaign discard ->
                Outcome.of(state.without(CampaignEntry.KIND, inTheBin(state, discard.campaign())))
                        .writing(List.of(Write.removingAll(RowKey.ownerOf(discard.campaign()))));
        };
    }

    /** Refuses if the list cannot take one more of this name. */
    public static void requireRoom(Tabletop state, String name) {
        Require.line("The campaign's name", name, MAX_NAME);
        if (entries(state).filter(entry -> entry.binned() == null).count() >= MAX_CAMPAIGNS) {
            throw Refusal.tooLarge("The limit is {0} campaigns.", MAX_CAMPAIGNS);
        }
    }

    public static Tabletop add(Tabletop state, String id, String name, int scenes) {
        requireRoom(state, name);
        return named(state, id, new CampaignEntry(name, scenes, null));
    }

    public static CampaignEntry requireInUse(Tabletop state, String id) {
        CampaignEntry entry = state.require(CampaignEntry.KIND, id);
        if (entry.binned() != null) {
            throw Refusal.missing("campaign");
        }
        return entry;
    }

    /** Notes in the list how many scenes the campaign that is open in {@code other} has. */
    public static Tabletop counted(Tabletop state, Tabletop other) {
        String id = other.controls().campaign();
        return state.with(
                CampaignEntry.KIND,
                id,
                state.require(CampaignEntry.KIND, id)
                        .withScenes(other.campaign().scenes().size()));
    }

    private static Tabletop bin(Tabletop state, String id) {
        if (id.equals(state.controls().campaign())) {
            throw Refusal.notNow("Open another campaign before deleting this one.");
        }
        CampaignEntry entry = requireInUse(state, id);
        List<Integer> places = entries(state)
                .flatMap(other -> Stream.ofNullable(other.binned()))
                .sorted()
                .toList();
        if (places.size() >= MAX_CAMPAIGNS) {
            throw Refusal.tooLarge("The bin holds {0} campaigns. Delete one of them for good first.", MAX_CAMPAIGNS);
        }
        return state.with(CampaignEntry.KIND, id, entry.withBinned(places.isEmpty() ? 0 : places.getLast() + 1));
    }

    /** That id if it is in the bin, or with null the last that went in. */
    private static String inTheBin(Tabletop state, @Nullable String wanted) {
        var bin = new TreeMap<Integer, String>();
        state.all(CampaignEntry.KIND).forEach((id, entry) -> {
            if (entry.binned() != null && (wanted == null || wanted.equals(id))) {
                bin.put(entry.binned(), id);
            }
        });
        if (bin.isEmpty()) {
            throw Refusal.missing("deleted campaign");
        }
        return bin.lastEntry().getValue();
    }

    /** A second of the same name gets a number. */
    private static Tabletop named(Tabletop state, String id, CampaignEntry entry) {
        List<String> taken = entries(state.with(CampaignEntry.KIND, id, null))
                .filter(other -> other.binned() == null)
                .map(CampaignEntry::name)
                .toList();
        String wanted = Require.line("The campaign's name", entry.name(), MAX_NAME);
        String stem = wanted.substring(
                0, wanted.offsetByCodePoints(0, Math.min(MAX_NAME - 3, wanted.codePointCount(0, wanted.length()))));
        String name = wanted;
        for (int number = 2; taken.contains(name); number++) {
            name = stem.strip() + " " + number;
        }
        return state.with(CampaignEntry.KIND, id, entry.withName(name));
    }

    private static Stream<CampaignEntry> entries(Tabletop state) {
        return state.all(CampaignEntry.KIND).values();
    }
}
