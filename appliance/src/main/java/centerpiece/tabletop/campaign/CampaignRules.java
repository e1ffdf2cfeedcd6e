package centerpiece.tabletop.campaign;

import static java.util.Objects.requireNonNull;

import centerpiece.game.Copies;
import centerpiece.game.Key;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.command.CampaignCommand;
import centerpiece.tabletop.command.PartyCommand;
import centerpiece.tabletop.command.TabletopCommand;
import centerpiece.tabletop.party.Claims;
import centerpiece.tabletop.party.Roster;
import centerpiece.tabletop.sight.Survey;
import centerpiece.tabletop.state.Bookcase;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Tabletop;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

public final class CampaignRules {
    public static final int MAX_CAMPAIGNS = 30;

    private static final int MAX_NAME = 80;

    private CampaignRules() {}

    @Key("campaign/")
    record CampaignView(String id, String name, boolean open, int scenes) implements View {}

    @Key("binned-campaign")
    record BinnedView(List<CampaignView> campaigns) implements View {}

    public static Outcome<Tabletop> decide(
            Tabletop state, CampaignCommand command, List<PartyCommand.Recruit> seedRoster, Moment moment) {
        Bookcase books = state.bookcase();
        return switch (command) {
            case CampaignCommand.AddCampaign add ->
                add(state, moment.newId(), add.name(), Roster.replace(Campaign.EMPTY, seedRoster, moment));
            case CampaignCommand.AdoptCampaign adopt -> {
                Campaign campaign = adopt.campaign();
                if (campaign == null) {
                    throw Refusal.missing("campaign");
                }
                // Or the next start would replace its characters with this box's seed.
                yield add(state, moment.newId(), adopt.name(), campaign.edit(draft -> draft.ownRoster = true));
            }
            case CampaignCommand.OpenCampaign open -> {
                if (books.binned().contains(open.campaign())) {
                    throw Refusal.missing("campaign");
                }
                yield Outcome.of(Claims.carryOver(state, open(state, open.campaign()), moment.room()));
            }
            case CampaignCommand.RenameCampaign rename -> {
                books.name(rename.campaign());
                String name = freeName(Copies.without(books.inUse(), rename.campaign()), rename.name());
                yield Outcome.of(with(
                        state, Copies.with(books.names(), rename.campaign(), name), books.closed(), books.binned()));
            }
            case CampaignCommand.RemoveCampaign remove -> {
                String id = remove.campaign();
                if (id.equals(books.open())) {
                    throw Refusal.notNow("Open another campaign before deleting this one.");
                }
                books.name(id);
                if (books.binned().size() >= MAX_CAMPAIGNS) {
                    throw Refusal.tooLarge(
                            "The bin holds " + MAX_CAMPAIGNS + " campaigns. Delete one of them for good first.");
                }
                yield Outcome.of(with(
                        state,
                        books.names(),
                        books.closed(),
                        Copies.plus(Copies.minus(books.binned(), id::equals), id)));
            }
            case CampaignCommand.RecoverCampaign recover -> {
                String id = binned(books, recover.campaign());
                requireShelfRoom(books);
                yield Outcome.of(with(
                                state,
                                Copies.with(books.names(), id, freeName(books.inUse(), books.name(id))),
                                books.closed(),
                                Copies.minus(books.binned(), id::equals)))
                        .replying(id);
            }
            case CampaignCommand.DiscardCampaign discard -> {
                String id = binned(books, discard.campaign());
                yield Outcome.of(with(
                        state,
                        Copies.without(books.names(), id),
                        Copies.without(books.closed(), id),
                        Copies.minus(books.binned(), id::equals)));
            }
            case CampaignCommand.InCampaign unused -> throw Refusal.missing("command");
        };
    }

    /** Runs a command in its own campaign, and leaves the open one open. */
    public static Outcome<Tabletop> within(
            Tabletop state,
            CampaignCommand.InCampaign wrapped,
            BiFunction<Tabletop, TabletopCommand, Outcome<Tabletop>> decide) {
        TabletopCommand command = wrapped.command();
        Bookcase books = state.bookcase();
        if (command == null) {
            throw Refusal.missing("command");
        }
        if (wrapped.campaign().equals(books.open())) {
            return decide.apply(state, command);
        }
        Outcome<Tabletop> outcome = decide.apply(open(state, wrapped.campaign()), command);
        Campaign changed = Survey.forgotten(outcome.state().campaign());
        return Outcome.of(with(
                        state, books.names(), Copies.with(books.closed(), wrapped.campaign(), changed), books.binned()))
                .replying(requireNonNull(outcome.result()));
    }

    private static String binned(Bookcase books, @Nullable String id) {
        return books.binned().reversed().stream()
                .filter(one -> id == null || one.equals(id))
                .findFirst()
                .orElseThrow(() -> Refusal.missing("deleted campaign"));
    }

    private static void requireShelfRoom(Bookcase books) {
        if (books.inUse().size() >= MAX_CAMPAIGNS) {
            throw Refusal.tooLarge("The limit is " + MAX_CAMPAIGNS + " campaigns.");
        }
    }

    public static void forDm(Tabletop state, Views views) {
        Bookcase books = state.bookcase();
        Function<String, CampaignView> view = id -> new CampaignView(
                id,
                books.name(id),
                id.equals(books.open()),
                state.campaign(id).scenes().size());
        books.inUse().keySet().forEach(id -> views.put(id, view.apply(id)));
        if (!books.binned().isEmpty()) {
            views.put(
                    new BinnedView(books.binned().reversed().stream().map(view).toList()));
        }
    }

    /** Refuses if the box cannot take this campaign as well. */
    public static void requireRoom(Tabletop state, String name, Campaign added) {
        Require.line("The campaign's name", name, MAX_NAME);
        requireShelfRoom(state.bookcase());
        Capacity.requireRoomFor(state, added);
    }

    private static Outcome<Tabletop> add(Tabletop state, String id, String name, Campaign campaign) {
        requireRoom(state, name, campaign);
        Bookcase books = state.bookcase();
        return Outcome.of(with(
                        state,
                        Copies.with(books.names(), id, freeName(books.inUse(), name)),
                        Copies.with(books.closed(), id, campaign),
                        books.binned()))
                .replying(id);
    }

    /** Undo starts afresh.  */
    private static Tabletop open(Tabletop state, String id) {
        Bookcase books = state.bookcase();
        if (id.equals(books.open())) {
            return state;
        }
        Campaign next = state.campaign(id);

        return Tabletop.of(next).edit(draft -> {
            draft.players = state.players();
            draft.blackout = state.blackout();
            draft.panelFrozen = state.panelFrozen();
            draft.stage = state.stage();
            draft.bookcase = new Bookcase(
                    id,
                    books.names(),
                    Copies.with(Copies.without(books.closed(), id), books.open(), Survey.forgotten(state.campaign())),
                    books.binned());
        });
    }

    /** A second of the same name gets a number. */
    private static String freeName(Map<String, String> names, String typed) {
        String wanted = Require.line("The campaign's name", typed, MAX_NAME);
        String stem = wanted.substring(
                0, wanted.offsetByCodePoints(0, Math.min(MAX_NAME - 3, wanted.codePointCount(0, wanted.length()))));
        String name = wanted;
        for (int number = 2; names.containsValue(name); number++) {
            name = stem.strip() + " " + number;
        }
        return name;
    }

    private static Tabletop with(
            Tabletop state, Map<String, String> names, Map<String, Campaign> closed, List<String> binned) {
        return state.edit(
                draft -> draft.bookcase = new Bookcase(state.bookcase().open(), names, closed, binned));
    }
}
