package centerpiece.tabletop.action;

import static java.util.Objects.requireNonNullElse;

import centerpiece.fifth.ActionEffect;
import centerpiece.game.Moment;
import centerpiece.game.Outcome;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.mark.Template;
import centerpiece.tabletop.roll.DiceSource;
import centerpiece.tabletop.state.Piece;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Visibility;
import java.util.List;
import java.util.stream.Stream;

/** A save or check that the DM asks for, with no action behind it. */
final class Asking {
    private Asking() {}

    static Outcome<Tabletop> ask(Visibility visibility, ActionCommand.AskRoll ask, DiceSource hand, Moment moment) {
        var rolling = new Rolling(visibility, hand, moment);
        Scene scene = visibility.scene(ask.scene());
        Require.between("The number of targets", ask.tokens().size(), 0, Result.MAX_TARGETS);
        List<Piece> targets = Stream.concat(
                        ask.tokens().stream().map(id -> visibility.piece(scene, id)),
                        ask.template() == null
                                ? Stream.empty()
                                : Aiming.caught(visibility.state(), scene, scene.require(Template.KIND, ask.template()))
                                        .stream())
                .distinct()
                .toList();
        if (targets.isEmpty()) {
            throw Refusal.invalid("There is nobody to ask.");
        }
        var effect = ActionEffect.saving(
                        Require.between("The DC", requireNonNullElse(ask.dc(), 0), 0, 99),
                        ask.test().ability())
                .withHalf(ask.half())
                .withDamage(Stream.ofNullable(ask.damage()).toList())
                .withConditions(Stream.ofNullable(ask.condition()).toList());
        effect.check();
        if (effect.number() == 0 && (ask.damage() != null || ask.condition() != null)) {
            throw Refusal.invalid("Give a DC, so that the box can tell who fails.");
        }
        Result result = Result.of(moment.newId(), scene.id(), null, ask.test().title(), Result.Purpose.ASKED, effect)
                .withPrepared(rolling.isPrepared(scene.id()))
                .withTest(ask.test())
                .withSecret(ask.secret())
                .withTemplate(ask.template());
        rolling.waitFor(result, effect.damage(), targets);
        return rolling.announced(visibility.state(), null).replying(result.id());
    }
}
