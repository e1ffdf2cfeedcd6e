package centerpiece.tabletop.campaign;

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
import centerpiece.tabletop.party.Roster;
import centerpiece.tabletop.sight.Survey;
import centerpiece.tabletop.state.Bookcase;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Tabletop;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

public final class CampaignRules {
    public static final int MAX_CAMPAIGNS = 30;

    private static final int MAX_NAME = 80;

    private CampaignRules() {}

    @Key("campaign/")
    record CampaignView(String id, String name, boolean open, int scenes) implements View {}

    @Key("binned-campaign")
    record BinnedView(String name) implements View {}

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
            case CampaignCommand.OpenCampaign open -> Outcome.of(open(state, open.campaign()));
            case CampaignCommand.RenameCampaign rename -> {
                books.name(rename.campaign());
                String name = freeName(Copies.without(books.names(), rename.campaign()), rename.name());
                yield Outcome.of(with(
                        state, Copies.with(books.names(), rename.campaign(), name), books.closed(), books.binned()));
            }
            case CampaignCommand.RemoveCampaign remove -> {
                String id = remove.campaign();
                if (id.equals(books.open())) {
                    throw Refusal.notNow("Open another campaign before deleting this one.");
                }
                yield Outcome.of(with(
                        state,
                        Copies.without(books.names(), id),
                        Copies.without(books.closed(), id),
                        new Bookcase.Binned(id, books.name(id), state.campaign(id))));
            }
            case CampaignCommand.RecoverCampaign unused -> {
                Bookcase.Binned binned = books.binned();
                if (binned == null) {
                    throw Refusal.missing("deleted campaign");
                }
                yield add(
                        with(state, books.names(), books.closed(), null),
                        binned.id(),
                        binned.name(),
                        binned.campaign());
            }
        };
    }

    public static void forDm(Tabletop state, Views views) {
        Bookcase books = state.bookcase();
        books.names()
                .forEach((id, name) -> views.put(
                        id,
                        new CampaignView(
                                id,
                                name,
                                id.equals(books.open()),
                                state.campaign(id).scenes().size())));
        if (books.binned() != null) {
            views.put(new BinnedView(books.binned().name()));
        }
    }

    /** Refuses if the box cannot take this campaign as well. */
    public static void requireRoom(Tabletop state, String name, Campaign added) {
        Require.line("The campaign's name", name, MAX_NAME);
        if (state.bookcase().names().size() >= MAX_CAMPAIGNS) {
            throw Refusal.tooLarge("The limit is " + MAX_CAMPAIGNS + " campaigns.");
        }
        Capacity.requireRoomFor(state, added);
    }

    private static Outcome<Tabletop> add(Tabletop state, String id, String name, Campaign campaign) {
        requireRoom(state, name, campaign);
        Bookcase books = state.bookcase();
        return Outcome.of(with(
                        state,
                        Copies.with(books.names(), id, freeName(books.names(), name)),
                        Copies.with(books.closed(), id, campaign),
                        books.binned()))
                .replying(id);
    }

    /** Undo starts afresh. A player keeps their character if the other campaign has one of that name. */
    private static Tabletop open(Tabletop state, String id) {
        Bookcase books = state.bookcase();
        if (id.equals(books.open())) {
            return state;
        }
        Campaign next = state.campaign(id);
        Map<String, String> holders = new LinkedHashMap<>();
        state.holders()
                .forEach((seat, held) -> next.heroes()
                        .values()
                        .filter(hero -> Optional.ofNullable(
                                        state.campaign().heroes().get(held))
                                .filter(old -> old.name().equals(hero.name()))
                                .isPresent())
                        .forEach(hero -> holders.put(seat, hero.id())));
        return Tabletop.of(next).edit(draft -> {
            draft.holders = Collections.unmodifiableMap(holders);
            draft.lastPhones = state.lastPhones();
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
            Tabletop state, Map<String, String> names, Map<String, Campaign> closed, Bookcase.@Nullable Binned binned) {
        return state.edit(
                draft -> draft.bookcase = new Bookcase(state.bookcase().open(), names, closed, binned));
    }
}
