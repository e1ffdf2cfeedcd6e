package centerpiece.tabletop;

import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Command;
import centerpiece.game.Event;
import centerpiece.game.Game;
import centerpiece.game.Identity;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Preview;
import centerpiece.game.Refusal;
import centerpiece.game.Rows;
import centerpiece.game.Saved;
import centerpiece.game.Views;
import centerpiece.game.Words;
import centerpiece.tabletop.campaign.CampaignCommand;
import centerpiece.tabletop.campaign.CampaignEntry;
import centerpiece.tabletop.campaign.CampaignList;
import centerpiece.tabletop.feature.Feature;
import centerpiece.tabletop.feature.Rules;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.history.HistoryRules;
import centerpiece.tabletop.history.Merge;
import centerpiece.tabletop.party.Claims;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.party.Roster;
import centerpiece.tabletop.state.Away;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Controls;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.storage.RowKey;
import centerpiece.tabletop.storage.Storage;
import centerpiece.tabletop.visibility.Visibility;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Hands each command to its feature, lets every feature settle, and then checks and saves what changed. */
public final class TabletopGame implements Game<Tabletop, TabletopCommand> {
    private static final ClassValue<Feature<?>> FEATURE_OF = new ClassValue<>() {
        @Override
        protected Feature<?> computeValue(Class<?> command) {
            return Features.ALL.stream()
                    .filter(feature -> feature.commands().isAssignableFrom(command))
                    .findFirst()
                    .orElseThrow();
        }
    };

    private final List<PartyCommand.Recruit> seedRoster;
    private final Supplier<Adventure> starter;

    private final UnaryOperator<Campaign> starterSheets;

    public TabletopGame(
            List<PartyCommand.Recruit> seedRoster, Supplier<Adventure> starter, UnaryOperator<Campaign> starterSheets) {

        this.starterSheets = starterSheets;
        this.seedRoster = seedRoster;
        this.starter = starter;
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
    public List<Class<? extends Command>> sealedCommands() {
        List<Class<? extends Command>> roots = new ArrayList<>(List.of(CampaignCommand.class));
        Features.ALL.forEach(feature -> roots.add(feature.commands()));
        return roots;
    }

    @Override
    public Tabletop restore(Saved saved, Moment moment) {
        Tabletop box = Features.STORAGE.readBox(saved);
        return isNew(box)
                ? box
                : open(box, box.controls().campaign(), moment)
                        .withDesk(box.controls().desk());
    }

    @Override
    public void save(Tabletop state, Rows rows) {
        Features.STORAGE.writeBox(state, rows);
    }

    @Override
    public Outcome<Tabletop> decide(Tabletop state, Actor actor, TabletopCommand command, Moment moment) {
        Outcome<Tabletop> outcome = command instanceof CampaignCommand campaigns
                ? manage(state, actor, campaigns, moment)
                : play(state, actor, command, moment);
        return withNews(state, outcome);
    }

    @Override
    public Outcome<Tabletop> revise(
            Tabletop state, Actor actor, TabletopCommand was, TabletopCommand wanted, Moment moment) {
        Outcome<Tabletop> asked = rule(state, actor, wanted, moment);
        Tabletop unchanged = rule(state, actor, was, moment).state();
        return withNews(
                state,
                conclude(state, actor, wanted, moment, asked.map(next -> Merge.revising(state, unchanged, next))));
    }

    @Override
    public Outcome<Tabletop> notice(Tabletop state, Event event, Moment moment) {
        if (event instanceof Event.Started) {
            return start(state, moment);
        }
        Tabletop next = state;
        for (Feature<?> feature : Features.ALL) {
            next = feature.rules().notice(next, event, moment);
        }
        if (Identity.same(next, state) && !(event instanceof Event.AttendanceChanged)) {
            return Outcome.of(state);
        }
        Attendance before = event instanceof Event.AttendanceChanged change ? change.before() : moment.attendance();
        return withNews(
                state,
                Settling.finish(
                        new Rules.Step(Visibility.ofPublic(state, before), moment, Rules.Step.Cause.PLAY),
                        Outcome.of(next)));
    }

    @Override
    public OptionalLong nextDeadline(Tabletop state) {
        long next = Long.MAX_VALUE;
        for (Feature<?> feature : Features.ALL) {
            next = Math.min(next, feature.rules().nextDeadline(state));
        }
        return next == Long.MAX_VALUE ? OptionalLong.empty() : OptionalLong.of(next);
    }

    @Override
    public void publicView(Tabletop state, Attendance attendance, Views views) {
        sharedView(state, attendance, null, views);
    }

    @Override
    public void sharedView(Tabletop state, Attendance attendance, @Nullable String audience, Views views) {
        TabletopViews.shared(state, attendance, audience, views);
    }

    @Override
    public void privateView(Tabletop state, Attendance attendance, Actor viewer, Views views) {
        TabletopViews.own(state, attendance, viewer, views);
    }

    @Override
    public BitSet staleSections(Tabletop before, Tabletop after) {
        return TabletopViews.staleSections(before, after);
    }

    /** The scene of a character that has left the group on the projector. */
    @Override
    public @Nullable String audience(Tabletop state, Actor viewer) {
        Hero hero = state.heroOf(viewer);
        Away away = hero == null ? null : state.campaign().all(Away.KIND).get(hero.id());
        return away == null ? null : away.scene();
    }

    @Override
    public Map<String, Words> media(Function<String, Saved> stored) {
        Map<String, Words> uses = new TreeMap<>();
        Features.STORAGE
                .readBox(stored.apply(name()))
                .all(CampaignEntry.KIND)
                .ids()
                .forEach(id -> uses.putAll(Features.STORAGE.media(stored.apply(RowKey.ownerOf(id)))));
        return uses;
    }

    private static Outcome<Tabletop> play(Tabletop state, Actor actor, TabletopCommand command, Moment moment) {
        return conclude(state, actor, command, moment, rule(state, actor, command, moment));
    }

    private static Outcome<Tabletop> rule(Tabletop state, Actor actor, TabletopCommand command, Moment moment) {
        return FEATURE_OF.get(command.getClass()).decide(state, actor, command, moment);
    }

    private static Outcome<Tabletop> conclude(
            Tabletop state, Actor actor, TabletopCommand command, Moment moment, Outcome<Tabletop> outcome) {
        if (command instanceof Preview && Identity.same(outcome.state().campaign(), state.campaign())) {
            return outcome;
        }
        Rules.Step.Cause cause = command instanceof HistoryCommand ? Rules.Step.Cause.HISTORY : Rules.Step.Cause.PLAY;
        Outcome<Tabletop> done = Settling.finish(stepFrom(state, moment, cause), outcome);
        return done.map(next -> HistoryRules.remember(
                state, next, actor, command, !done.writes().isEmpty()));
    }

    /** Closed campaigns are only rows, so the commands that need one's contents load it. */
    private Outcome<Tabletop> manage(Tabletop state, Actor actor, CampaignCommand command, Moment moment) {
        return switch (command) {
            case CampaignCommand.AddCampaign add -> {
                String id = moment.newId();
                yield Outcome.of(CampaignList.add(state, id, add.name(), 0))
                        .writing(Features.STORAGE.writes(id, Campaign.BLANK, Campaign.EMPTY))
                        .replying(id);
            }
            case CampaignCommand.OpenCampaign open -> {
                CampaignList.requireInUse(state, open.campaign());
                if (open.campaign().equals(state.controls().campaign())) {
                    yield Outcome.of(state);
                }
                Tabletop opened = open(CampaignList.counted(state, state), open.campaign(), moment);
                yield Settling.finish(
                        stepFrom(opened, moment, Rules.Step.Cause.OPENING),
                        justOpened(Claims.carryOver(state, seeded(opened, moment), moment.attendance())));
            }
            case CampaignCommand.InCampaign upload -> {
                TabletopCommand inner =
                        Optional.ofNullable(upload.command()).orElseThrow(() -> Refusal.missing("command"));
                if (upload.campaign().equals(state.controls().campaign())) {
                    yield play(state, actor, inner, moment);
                }
                state.require(CampaignEntry.KIND, upload.campaign());
                // In a blackout, so that none of its fog lifts.
                Tabletop aside = open(state, upload.campaign(), moment);
                yield play(aside.with(Controls.KIND, aside.controls().withBlackout(true)), actor, inner, moment)
                        .map(changed -> CampaignList.counted(state, changed));
            }
            case CampaignCommand.Listing listing -> CampaignList.decide(state, listing);
        };
    }

    private Outcome<Tabletop> start(Tabletop state, Moment moment) {
        if (!isNew(state)) {
            return Settling.finish(
                    stepFrom(state, moment, Rules.Step.Cause.START_UP), justOpened(seeded(state, moment)));
        }
        Tabletop fresh = starter.get()
                .addTo(seeded(CampaignList.add(state, Controls.FIRST_CAMPAIGN, "My campaign", 0), moment), moment);
        return Settling.finish(
                stepFrom(state, moment, Rules.Step.Cause.PLAY),
                Outcome.of(fresh.with(starterSheets.apply(fresh.campaign())))
                        .writing(Features.STORAGE.writes(Controls.FIRST_CAMPAIGN, Campaign.BLANK, Campaign.EMPTY)));
    }

    /** The roster follows the seed until the DM changes it. */
    private Tabletop seeded(Tabletop state, Moment moment) {
        Campaign campaign = state.campaign();
        return campaign.get(Campaign.STATUS).ownRoster()
                        || !state.get(Storage.LEFT_OUT).isEmpty()
                ? state
                : state.with(Roster.replace(campaign, seedRoster, moment));
    }

    private static Outcome<Tabletop> withNews(Tabletop before, Outcome<Tabletop> start) {
        Outcome<Tabletop> outcome = start;
        for (Feature<?> feature : Features.ALL) {
            outcome = feature.rules()
                    .news(before, start.state())
                    .map(outcome::announcing)
                    .orElse(outcome);
        }
        return outcome;
    }

    private static Rules.Step stepFrom(Tabletop state, Moment moment, Rules.Step.Cause cause) {
        return new Rules.Step(Visibility.ofPublic(state, moment.attendance()), moment, cause);
    }

    private static Tabletop open(Tabletop state, String id, Moment moment) {
        Storage.Loaded loaded = Features.STORAGE.read(moment.stored().apply(RowKey.ownerOf(id)));
        return state.opening(id, loaded.campaign()).with(Storage.LEFT_OUT, loaded.leftOut());
    }

    private static Outcome<Tabletop> justOpened(Tabletop state) {
        Set<String> leftOut = state.get(Storage.LEFT_OUT);
        return leftOut.isEmpty()
                ? Outcome.of(state)
                : Outcome.of(state)
                        .announcing(new Event.Trouble(Words.of(
                                "The campaign has opened without {0} of its stored values, which cannot be read: {1}. They are still on the box, and an earlier backup may have them whole.",
                                leftOut.size(),
                                leftOut.stream()
                                        .map(key -> key.replaceFirst("/.*", ""))
                                        .distinct()
                                        .collect(Collectors.joining(", ")))));
    }

    private static boolean isNew(Tabletop state) {
        return state.all(CampaignEntry.KIND).size() == 0;
    }
}
