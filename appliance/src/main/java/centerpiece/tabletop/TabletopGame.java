package centerpiece.tabletop;

import centerpiece.game.Actor;
import centerpiece.game.Event;
import centerpiece.game.Game;
import centerpiece.game.Identity;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Preview;
import centerpiece.game.Room;
import centerpiece.game.Rows;
import centerpiece.game.Saved;
import centerpiece.game.Views;
import centerpiece.tabletop.campaign.CampaignRules;
import centerpiece.tabletop.campaign.Capacity;
import centerpiece.tabletop.combat.CombatRules;
import centerpiece.tabletop.combat.CombatViews;
import centerpiece.tabletop.command.CampaignCommand;
import centerpiece.tabletop.command.CombatCommand;
import centerpiece.tabletop.command.DiceCommand;
import centerpiece.tabletop.command.FogCommand;
import centerpiece.tabletop.command.HandoutCommand;
import centerpiece.tabletop.command.HistoryCommand;
import centerpiece.tabletop.command.MarkCommand;
import centerpiece.tabletop.command.MatCommand;
import centerpiece.tabletop.command.MoveCommand;
import centerpiece.tabletop.command.PartyCommand;
import centerpiece.tabletop.command.RoomCommand;
import centerpiece.tabletop.command.SceneCommand;
import centerpiece.tabletop.command.SightCommand;
import centerpiece.tabletop.command.SoundCommand;
import centerpiece.tabletop.command.TabletopCommand;
import centerpiece.tabletop.command.TokenCommand;
import centerpiece.tabletop.command.TrapCommand;
import centerpiece.tabletop.command.WallCommand;
import centerpiece.tabletop.dice.DiceRules;
import centerpiece.tabletop.dice.DiceViews;
import centerpiece.tabletop.fog.FogRules;
import centerpiece.tabletop.fog.FogViews;
import centerpiece.tabletop.handout.HandoutRules;
import centerpiece.tabletop.handout.HandoutViews;
import centerpiece.tabletop.history.HistoryRules;
import centerpiece.tabletop.mark.MarkRules;
import centerpiece.tabletop.mark.MarkViews;
import centerpiece.tabletop.mat.MatRules;
import centerpiece.tabletop.move.MoveRules;
import centerpiece.tabletop.move.MoveViews;
import centerpiece.tabletop.party.Claims;
import centerpiece.tabletop.party.PartyRules;
import centerpiece.tabletop.party.PartyViews;
import centerpiece.tabletop.party.Roster;
import centerpiece.tabletop.room.RoomRules;
import centerpiece.tabletop.scene.SceneRules;
import centerpiece.tabletop.scene.SceneViews;
import centerpiece.tabletop.sight.SightRules;
import centerpiece.tabletop.sight.Survey;
import centerpiece.tabletop.sound.SoundRules;
import centerpiece.tabletop.sound.SoundViews;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Handout;
import centerpiece.tabletop.state.Players;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Side;
import centerpiece.tabletop.state.Stage;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Visibility;
import centerpiece.tabletop.token.Numbering;
import centerpiece.tabletop.token.TokenRules;
import centerpiece.tabletop.token.TokenViews;
import centerpiece.tabletop.trap.TrapRules;
import centerpiece.tabletop.trap.TrapViews;
import centerpiece.tabletop.wall.WallRules;
import centerpiece.tabletop.wall.WallViews;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

public final class TabletopGame implements Game<Tabletop, TabletopCommand> {
    record TableRow(
            @Nullable String desk,
            boolean blackout,
            boolean panelFrozen,
            Map<String, String> holders,
            List<Tabletop.Claim> claims) {}

    /** In format 1, the phone that last played a character could read all that was sent to it. */
    record LastPhonesRow(Map<String, String> byHero) {}

    private final List<PartyCommand.Recruit> seedRoster;
    private final Adventure starter;
    private final String starterMap;

    /** {@code starterMap} names the starter adventure's picture among the media. */
    public TabletopGame(List<PartyCommand.Recruit> seedRoster, Adventure starter, String starterMap) {
        this.seedRoster = seedRoster;
        this.starter = starter;
        this.starterMap = starterMap;
    }

    @Override
    public String name() {
        return Visibility.GAME;
    }

    @Override
    public Class<TabletopCommand> commands() {
        return TabletopCommand.class;
    }

    @Override
    public Tabletop restore(Saved saved, Moment moment) {
        Tabletop state = BookcaseRows.read(
                        saved,
                        stored -> stored.map(kept -> kept.ownRoster() ? kept : Roster.replace(kept, seedRoster, moment))
                                .orElseGet(() -> starter.addTo(
                                        Roster.replace(Campaign.EMPTY, seedRoster, moment), starterMap, moment)))
                .edit(draft -> saved.one("table", TableRow.class).ifPresent(row -> {
                    draft.desk = row.desk();
                    draft.blackout = row.blackout();
                    draft.panelFrozen = row.panelFrozen();
                    draft.players = Map.of(draft.bookcase.open(), new Players(row.holders(), Map.of(), Map.of()));
                    draft.claims = row.claims();
                }));
        Map<String, Players> players = new HashMap<>(state.players());
        Map<String, String> lastPhones = saved.one("last-phones", LastPhonesRow.class)
                .map(LastPhonesRow::byHero)
                .orElse(Map.of());
        for (String id : state.bookcase().names().keySet()) {
            for (Handout.Delivery delivery : state.campaign(id).deliveries()) {
                String phone = delivery.hero() == null ? null : lastPhones.get(delivery.hero());
                if (phone != null) {
                    players.put(id, players.getOrDefault(id, Players.NONE).openedTo(delivery, phone));
                }
            }
        }
        players.putAll(saved.all("players/", Players.class));
        state = state.edit(draft -> draft.players = Map.copyOf(players));
        Stage stage = new Stage(
                saved.one("mat", Stage.Mat.class).orElse(Stage.NEW.mat()),
                saved.one("mixer", Stage.Mixer.class).orElse(Stage.NEW.mixer()),
                List.of(),
                null);
        return settle(state.with(stage), null, null, moment.room());
    }

    @Override
    public void save(Tabletop state, Rows rows) {
        rows.put(
                "table",
                new TableRow(
                        state.desk(),
                        state.blackout(),
                        state.panelFrozen(),
                        state.playing().holders(),
                        state.claims()));
        state.bookcase()
                .names()
                .keySet()
                .forEach(id -> rows.put("players/" + id, state.players().getOrDefault(id, Players.NONE)));
        rows.put("mat", state.stage().mat());
        rows.put("mixer", state.stage().mixer());
        BookcaseRows.write(state, rows);
    }

    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, TabletopCommand command, Moment moment) {
        if (command instanceof CampaignCommand.InCampaign wrapped) {
            return CampaignRules.within(state, wrapped, (opened, inner) -> decide(opened, actor, inner, moment));
        }
        Outcome<Tabletop> outcome = switch (command) {
            case SceneCommand scene -> SceneRules.decide(state, scene, moment);
            case FogCommand fog -> FogRules.decide(state, fog);
            case WallCommand wall -> WallRules.decide(state, actor, wall, moment);
            case SightCommand sight -> SightRules.decide(state, sight);
            case RoomCommand room -> RoomRules.decide(state, room, moment);
            case TrapCommand trap -> TrapRules.decide(state, trap, moment);
            case TokenCommand token -> TokenRules.decide(state, token, moment);
            case MoveCommand move -> MoveRules.decide(state, actor, move, moment);
            case CombatCommand combat -> CombatRules.decide(state, actor, combat, moment);
            case DiceCommand dice -> DiceRules.decide(state, actor, dice, moment);
            case HandoutCommand handout -> HandoutRules.decide(state, handout, moment);
            case PartyCommand party -> PartyRules.decide(state, actor, party, moment);
            case HistoryCommand history -> HistoryRules.decide(state, actor, history);
            case MarkCommand mark -> MarkRules.decide(state, actor, mark, moment);
            case MatCommand mat -> MatRules.decide(state, actor, mat);
            case SoundCommand sound -> SoundRules.decide(state, sound, moment);
            case CampaignCommand campaign -> CampaignRules.decide(state, campaign, seedRoster, moment);
        };
        if (command instanceof Preview && Identity.same(outcome.state().campaign(), state.campaign())) {
            return outcome;
        }
        if (!(command instanceof MoveCommand || command instanceof CampaignCommand)) {
            Capacity.requireRoomToGrow(state, outcome.state());
        }
        Scene shown = Visibility.ofPublic(state, moment.room()).live();
        return Claims.announced(
                state,
                outcome.map(next ->
                        HistoryRules.remember(state, settle(next, state, shown, moment.room()), actor, command)));
    }

    @Override
    public Outcome<Tabletop> notice(Tabletop state, Event event, Moment moment) {
        return Claims.announced(
                state,
                Outcome.of(
                        switch (event) {
                            case Event.Deadline unused ->
                                state.edit(draft -> draft.overlays = draft.overlays.at(moment.now()));
                            case Event.Disconnected gone ->
                                MatRules.disconnected(
                                        MoveRules.disconnected(state, gone.connection()), gone.connection());
                            case Event.SeatGivenUp left -> Claims.giveUp(state, left.seat());
                            case Event.RoomChanged change ->
                                settle(
                                        state,
                                        state,
                                        Visibility.ofPublic(state, change.before())
                                                .live(),
                                        moment.room());
                            default -> state;
                        }));
    }

    @Override
    public OptionalLong nextDeadline(Tabletop state) {
        return state.overlays().nextExpiry();
    }

    @Override
    public void publicView(Tabletop state, Room room, Views views) {
        var sight = Visibility.ofPublic(state, room);
        SceneViews.forAll(state, sight, views);
        FogViews.draw(Side.LIVE, sight.live(), views);
        WallViews.doors(Side.LIVE, sight.live(), views);
        TrapViews.scars(Side.LIVE, sight.live(), views);
        TokenViews.forAll(sight, views);
        MoveViews.forAll(state, sight, views);
        CombatViews.draw(Side.LIVE, sight.live(), sight, views);
        DiceViews.forAll(state, views);
        HandoutViews.draw(state, sight, views);
        PartyViews.forAll(state, views);
        MarkViews.forAll(sight, views);
        MatRules.forAll(state, sight, views);
    }

    @Override
    public void privateView(Tabletop state, Room room, Actor viewer, Views views) {
        var sight = Visibility.of(state, room, viewer);
        PartyViews.forOne(state, room, viewer, views);
        SoundViews.forOne(state, room, viewer, views);
        if (sight.hero() != null) {
            TokenViews.forPlayer(sight, views);
            MoveViews.forPlayer(state, sight, views);
            CombatViews.forPlayer(sight, views);
            DiceViews.forPlayer(state, sight, views);
            MarkViews.forPlayer(sight, views);
            HandoutViews.draw(state, sight, views);
        }
        if (sight.dm()) {
            SceneViews.forDm(state, views);
            PartyViews.forDm(state, room, views);
            FogViews.draw(Side.DESK, state.deskScene(), views);
            WallViews.forDm(state, views);
            SightRules.forDm(state, views);
            RoomRules.forDm(state, views);
            TrapViews.forDm(state, views);
            TokenViews.forDm(state, views);
            MoveViews.forDm(state, sight, views);
            CombatViews.draw(Side.DESK, state.deskScene(), sight, views);
            DiceViews.forDm(state, views);
            HandoutViews.forDm(state, views);
            HistoryRules.forDm(state, views);
            MarkViews.forDm(state, views);
            MatRules.forDm(state, views);
            SoundViews.forDm(state, views);
            CampaignRules.forDm(state, views);
        }
    }

    /** What follows from any change, whichever command made it. {@code shown} is the scene that was on show before it. */
    private static Tabletop settle(Tabletop changed, @Nullable Tabletop before, @Nullable Scene shown, Room room) {
        Tabletop state =
                MoveRules.settle(Claims.settle(Survey.settle(SceneRules.settle(changed), before, room), room), room);
        Scene live = Visibility.ofPublic(state, room).live();
        if (live == null) {
            return state;
        }
        Scene numbered = Numbering.settle(live, shown);
        return Identity.same(numbered, live) ? state : state.with(numbered);
    }
}
