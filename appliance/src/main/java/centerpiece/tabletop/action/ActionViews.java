package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.CharacterSheet;
import centerpiece.fifth.ConditionId;
import centerpiece.fifth.D20Test;
import centerpiece.fifth.DeathSaves;
import centerpiece.fifth.Defences;
import centerpiece.fifth.Harm;
import centerpiece.fifth.Profile;
import centerpiece.fifth.RollMode;
import centerpiece.fifth.SheetFigures;
import centerpiece.fifth.StatBlock;
import centerpiece.fifth.Workings;
import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.effect.EffectViews;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.sheet.Form;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Monster;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.visibility.Lineup;
import centerpiece.tabletop.visibility.Visibility;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Results are the DM's alone. A player is sent only what they must roll, and their own tally. */
public final class ActionViews implements FeatureViews {
    /** {@code dc} is 0 where there is none. */
    @Key("result/")
    record ResultView(
            String id,
            long order,
            String scene,
            @Nullable String by,
            String name,
            Result.Purpose purpose,
            ActionEffect.How how,
            @Nullable String test,
            int dc,
            boolean secret,
            List<Harm> harms,
            List<ResultRow> rows,
            List<OfferRow> offers,
            @Nullable String leftToDm,
            boolean beyond)
            implements View {}

    /**
     * @param amount what it would lose or gain, after its defences
     * @param defended whether those changed the amount
     */
    record ResultRow(
            Result.Target target,
            String label,
            int ac,
            int amount,
            boolean defended,
            List<ConditionId> conditions,
            boolean canResist) {}

    /** @param asked whether a player is being asked */
    record OfferRow(
            String token, String label, String called, Result.Offer.Occasion kind, boolean asked, boolean taken) {}

    /** The stat block of a creature's form. */
    @Key("form/")
    record FormView(StatBlock block) implements View {}

    /** It does not say what the roll is against, or how hard it is. */
    @Key("asked/")
    record AskedView(String id, String title, int bonus, RollMode mode, boolean secret, String added) implements View {}

    /** It does not say who attacks, or how well. */
    @Key("offer/")
    record OfferView(String result, String called, Result.Offer.Occasion kind) implements View {}

    @Key("tally/")
    record TallyView(
            List<PoolView> pools,
            int temporaryHp,
            @Nullable String concentration,
            DeathSaves deathSaves,
            boolean resting,
            @Nullable Integer savedIn,
            Map<String, CreatureStatus.Habit> habits)
            implements View {}

    record PoolView(String name, int most, int left) {}

    private record Asked(Hero hero, IdMap<CharacterSheet> sheets) {}

    private record HeroTally(Hero hero, IdMap<CharacterSheet> sheets, IdMap<CreatureStatus> tallies) {}

    private record MonsterTallies(
            IdMap<Token> tokens, IdMap<Monster> monsters, IdMap<StatBlock> blocks, IdMap<CreatureStatus> tallies) {}

    @Override
    public Set<Source> reads() {
        return Set.of(Monster.BLOCKS, Sheets.KIND, Sheets.SPELLS, Involved.CACHE);
    }

    @Override
    public void onBoard(Board board, Views views) {
        if (board.isDesk()) {
            Campaign campaign = board.campaign();

            views.part(
                    new MonsterTallies(
                            Lineup.of(board.visibility().state(), board.scene()).tokens(),
                            campaign.all(Monster.KIND),
                            campaign.all(Monster.BLOCKS),
                            campaign.all(CreatureStatus.KIND)),
                    ActionViews::monsters);
        }
    }

    @Override
    public void forOne(Visibility visibility, Views views) {
        Hero hero = visibility.campaign().heroes().get(visibility.hero());
        if (hero != null) {
            Campaign campaign = visibility.campaign();
            EffectViews.own(campaign, hero.id(), views);
            draw(campaign, hero, views);
            views.parts(
                    new Asked(hero, campaign.all(Sheets.KIND)),
                    campaign.all(Result.KIND).buckets(),
                    ActionViews::asked);
        }
    }

    private static void asked(Asked of, Map<String, Result> results, Views views) {
        String hero = of.hero().id();
        results.forEach((id, result) -> {
            D20Test test = result.test();
            if (test != null && Saves.awaits(result, hero)) {
                Result.Reasons reasons = result.target(hero).reasons();
                views.put(
                        id,
                        new AskedView(
                                id,
                                result.purpose() == Result.Purpose.KEEP_CONCENTRATING
                                        ? "Concentration save"
                                        : test.title(),
                                new SheetFigures(Sheets.of(of.sheets(), of.hero()))
                                        .profile(List.of())
                                        .bonus(test),
                                result.target(hero).mode(),
                                result.secret(),
                                new Workings(reasons == null ? List.of() : reasons.terms()).added()));
            }
            for (Result.Offer offer : result.openOffers()) {
                if (offer.shown() && offer.token().equals(hero)) {
                    views.put(id + "/" + offer.called(), new OfferView(id, offer.called(), offer.kind()));
                }
            }
        });
    }

    @Override
    public void forDm(Visibility visibility, Views views) {
        EffectViews.all(visibility.campaign(), views);
        visibility.campaign().all(Form.KIND).forEach((id, form) -> views.put(id, new FormView(form.block())));
        visibility.campaign().heroes().forEach((id, hero) -> draw(visibility.campaign(), hero, views));
        views.parts(
                visibility.state().get(Involved.CACHE),
                visibility.campaign().all(Result.KIND).buckets(),
                ActionViews::results);
    }

    private static void results(Involved involved, Map<String, Result> results, Views views) {
        results.forEach((id, result) -> views.put(id, result(involved.subjects(), result)));
    }

    private static void draw(Campaign campaign, Hero hero, Views views) {
        views.part(
                new HeroTally(hero, campaign.all(Sheets.KIND), campaign.all(CreatureStatus.KIND)), ActionViews::hero);
    }

    private static void hero(HeroTally of, Views views) {
        String id = of.hero().id();
        views.put(
                id,
                tally(
                        new SheetFigures(Sheets.of(of.sheets(), of.hero())).profile(List.of()),
                        CreatureStatus.of(of.tallies(), id)));
    }

    private static void monsters(MonsterTallies of, Views views) {
        var profiles = new IdentityHashMap<StatBlock, Profile>();
        of.tokens().forEach((id, token) -> {
            Token.Own own = token.own();
            StatBlock block = own == null
                    ? null
                    : of.blocks()
                            .get(of.monsters().require(own.monster(), "monster").block());
            Profile profile = block == null ? Profile.PLAIN : profiles.computeIfAbsent(block, Profile::of);
            if (own != null && (!profile.pools().isEmpty() || of.tallies().has(id))) {
                views.put(id, tally(profile, CreatureStatus.of(of.tallies(), id)));
            }
        });
    }

    private static TallyView tally(Profile profile, CreatureStatus tally) {
        return new TallyView(
                profile.pools().stream()
                        .map(pool -> new PoolView(pool.name(), pool.most(), tally.left(pool)))
                        .toList(),
                tally.temporaryHp(),
                tally.concentration() == null ? null : tally.concentration().on(),
                tally.deathSaves(),
                tally.resting(),
                tally.savedIn(),
                new TreeMap<>(requireNonNullElse(tally.habits(), Map.of())));
    }

    private static ResultView result(Map<String, Involved.Subject> subjects, Result result) {
        List<ResultRow> rows = new ArrayList<>();
        for (Result.Target target : result.targets()) {
            Involved.Subject subject = requireNonNull(subjects.get(target.token()));
            int amount = subject.amount(result, target);
            rows.add(new ResultRow(
                    target,
                    subject.label(),
                    target.reasons() == null
                            ? subject.ac()
                            : requireNonNullElse(target.reasons().ac(), subject.ac()),
                    amount,
                    amount != result.amount(target, Defences.NONE),
                    result.conditions(target, subject.defences()),
                    subject.canResist()
                            && result.test() != null
                            && result.test().save()));
        }
        Involved.Subject by = result.by() == null ? null : subjects.get(result.by());
        return new ResultView(
                result.id(),
                result.order(),
                result.scene(),
                by == null ? null : by.label(),
                result.name(),
                result.purpose(),
                result.effect().how(),
                result.test() == null ? null : result.test().title(),
                result.test() == null && result.purpose() != Result.Purpose.RECHARGE
                        ? 0
                        : result.effect().number(),
                result.secret(),
                result.harms(),
                rows,
                result.allOffers().stream()
                        .filter(offer -> subjects.containsKey(offer.token()))
                        .map(offer -> new OfferRow(
                                offer.token(),
                                requireNonNull(subjects.get(offer.token())).label(),
                                offer.called(),
                                offer.kind(),
                                offer.shown()
                                        && requireNonNull(subjects.get(offer.token()))
                                                .character(),
                                offer.taken() != null))
                        .toList(),
                result.leftToDm(),
                result.beyond() != null);
    }
}
