package centerpiece.tabletop.effect;

import centerpiece.fifth.Modifier;
import centerpiece.fifth.Trait;
import centerpiece.fifth.Workings;
import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Piece;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A player is sent the effects on their own character. Everyone else sees only the badges on the token. */
public final class EffectViews {
    private EffectViews() {}

    @Key("effects/")
    record EffectsView(List<EffectView> effects, @Nullable Integer ac) implements View {}

    /**
     * @param marks the names of the conditions or the badge that show it
     * @param called null for a player, unless a character cast it, and so is {@code source}
     * @param lastRound of the fight, or outside one, counted from 1
     */
    record EffectView(
            List<String> marks,
            @Nullable String called,
            @Nullable String source,
            @Nullable Integer lastRound,
            Trait trait,
            boolean escapable) {}

    public static void own(Campaign campaign, String hero, Views views) {
        draw(campaign, hero, false, views);
    }

    public static void all(Campaign campaign, Views views) {
        campaign.all(InForce.KIND).forEach((bearer, own) -> draw(campaign, bearer, true, views));
    }

    private static void draw(Campaign campaign, String id, boolean dm, Views views) {
        List<Active> effects = InForce.on(campaign, id);
        Piece piece = effects.isEmpty() ? null : campaign.findPiece(id);
        if (piece == null) {
            return;
        }
        Bearer bearer = Bearer.of(campaign, piece);
        Workings armour = bearer.workings(Modifier.Stat.AC, Set.of(), null);
        views.put(
                id,
                new EffectsView(
                        effects.stream()
                                .map(active -> view(campaign, active, dm))
                                .toList(),
                        armour.terms().isEmpty() ? null : bearer.armourClass(armour)));
    }

    private static EffectView view(Campaign campaign, Active active, boolean dm) {
        Piece source = dm || campaign.heroes().has(active.source()) ? campaign.findPiece(active.source()) : null;
        return new EffectView(
                active.marks().stream().map(Condition::name).toList(),
                source == null ? null : active.called(),
                source == null ? null : source.label(),
                active.ends() == null ? null : active.ends().round(),
                active.trait(),
                active.escapeDc() != null);
    }
}
