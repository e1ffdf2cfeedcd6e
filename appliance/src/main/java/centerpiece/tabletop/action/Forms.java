package centerpiece.tabletop.action;

import centerpiece.fifth.ActionEffect;
import centerpiece.fifth.Extras;
import centerpiece.fifth.Extras.Way;
import centerpiece.fifth.Trait;
import centerpiece.game.Moment;
import centerpiece.tabletop.effect.Active;
import centerpiece.tabletop.effect.InForce;
import centerpiece.tabletop.sheet.Form;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.token.Snapping;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.tabletop.visibility.WallIndex;
import java.util.List;
import java.util.Optional;

/** Taking another creature's form, and losing it. */
final class Forms {
    private Forms() {}

    static Campaign take(Campaign start, ActionCommand.TakeForm take, Moment moment) {
        take.block().check();
        Look look = take.look().checked();
        String id = start.scene(take.scene()).token(take.token()).id();
        Campaign campaign = revert(start, id);
        Creature own = campaign.piece(campaign.scene(take.scene()), id).creature();
        campaign = restyled(
                campaign.with(
                        Form.KIND,
                        id,
                        new Form(take.block(), own.look(), own.stats().ac())),
                id,
                look,
                take.block().ac());
        campaign = CreatureStatus.change(
                campaign,
                id,
                status -> status.withTemporaryHp(Math.max(1, take.block().hp())));
        if (transforming(campaign, id).isPresent()) {
            return campaign;
        }
        var effect = ActionEffect.unrolled(Extras.NONE.also(Way.TRANSFORMS).withTrait(Trait.named("Transformed")));
        return Lasting.leave(
                campaign,
                Result.of("", take.scene(), null, take.block().name(), Result.Purpose.ASKED, effect),
                campaign.piece(campaign.scene(take.scene()), id),
                List.of(),
                moment);
    }

    /** A form lasts as long as its effect and its temporary hit points both do. */
    static Campaign settle(Campaign start) {
        Campaign campaign = start;
        for (String id : start.all(Form.KIND).ids().sorted().toList()) {
            Optional<Active> active = transforming(campaign, id);
            if (campaign.findPiece(id) != null
                    && (active.isEmpty() || CreatureStatus.of(campaign, id).temporaryHp() == 0)) {
                campaign = CreatureStatus.change(
                        revert(active.isEmpty() ? campaign : InForce.end(campaign, id, active.get()), id),
                        id,
                        status -> status.withTemporaryHp(0));
            }
        }
        return campaign;
    }

    private static Optional<Active> transforming(Campaign campaign, String id) {
        return InForce.on(campaign, id).stream()
                .filter(active -> !active.casting() && active.has(Way.TRANSFORMS))
                .findFirst();
    }

    private static Campaign revert(Campaign campaign, String id) {
        Form form = campaign.all(Form.KIND).get(id);
        return form == null ? campaign : restyled(campaign.with(Form.KIND, id, null), id, form.was(), form.ac());
    }

    /** Its name, side and colour stay. */
    private static Campaign restyled(Campaign start, String id, Look look, int ac) {
        Campaign campaign = start.changeCreature(
                null,
                id,
                creature -> creature.withStats(creature.stats().with(null, null, ac, null))
                        .withLook(new Look(
                                creature.look().name(),
                                creature.look().kind(),
                                creature.look().colour(),
                                look.icon(),
                                look.portrait(),
                                look.size())));
        Scene scene = campaign.sceneWith(id, campaign.sceneOf(id));
        return scene == null
                ? campaign
                : campaign.with(scene.with(scene.token(id)
                        .withAt(Snapping.from(
                                scene,
                                new WallIndex(scene.all(Wall.KIND), scene.fog().lattice()),
                                scene.token(id).at(),
                                look.size()))));
    }
}
