package centerpiece.tabletop;

import centerpiece.fifth.StatBlock;
import centerpiece.reference.Reference;
import centerpiece.tabletop.action.ActionCommand;
import centerpiece.tabletop.monster.MonsterRules;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Point;
import centerpiece.tabletop.token.TokenCommand;
import java.util.List;

/** The fixture with stat blocks and results. Real dice fix each roll: the fighter has +5 and 1d8+3 with his longsword. */
abstract class Fight extends Fixture {

    final String place(String creature, Point at, int count) {
        StatBlock block = Reference.creature(creature);
        return dm.ok(new TokenCommand.AddTokens(
                scene,
                new Look(block.name(), Look.Kind.ENEMY, "#aa0000", "ogre", null, Look.Size.MEDIUM),
                MonsterRules.statsOf(block),
                at,
                count,
                false,
                block,
                null,
                null));
    }

    final ActionCommand.UseAction use(String token, String action, String target, Integer... faces) {
        return new ActionCommand.UseAction(
                scene,
                token,
                action,
                null,
                List.of(target),
                null,
                null,
                null,
                faces.length == 0 ? null : List.of(faces),
                null);
    }

    final void apply(String result) {
        dm.ok(new ActionCommand.ApplyResult(scene, result, null));
    }

    final void fail(String result, String token) {
        dm.ok(new ActionCommand.ChangeResult(scene, result, token, true, null, null, null));
    }

    final int hp(String token) {
        return dm.at("secret/" + token).at("/stats/hp").asInt();
    }

    final int left(String token, String pool) {
        return dm.at("tally/" + token)
                .path("pools")
                .valueStream()
                .filter(one -> one.path("name").asString().equals(pool))
                .findFirst()
                .orElseThrow()
                .path("left")
                .asInt();
    }
}
