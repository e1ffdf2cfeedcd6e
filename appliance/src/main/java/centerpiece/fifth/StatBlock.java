package centerpiece.fifth;

import centerpiece.dice.Formula;
import centerpiece.game.Checked;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Words;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A monster's numbers and actions. Its spells are among its actions, with its own DC and bonus filled in.
 *
 * @param kind such as "Large dragon, chaotic evil"
 * @param scores six, in the order of {@link Ability}
 * @param saves six bonuses, in the same order
 * @param challenge such as "1/4", or empty
 * @param details lines that are only read, such as senses and languages
 */
@RecordBuilder
public record StatBlock(
        String name,
        String kind,
        int ac,
        int hp,
        @Nullable String hitDice,
        int initiative,
        String speed,
        List<Integer> scores,
        List<Integer> saves,
        List<SkillBonus> skills,
        Defences defences,
        String challenge,
        int xp,
        int legendaryActions,
        int legendaryResistance,
        List<Detail> details,
        List<Action> actions)
        implements Checked, StatBlockBuilder.With {
    public static final int MAX_ACTIONS = 80;
    public static final int MAX_TEXT = 20_000;

    public record SkillBonus(Skill skill, int bonus) {}

    public record Detail(String label, String text) {}

    public int save(Ability ability) {
        return ability.among(saves);
    }

    @Override
    public void check() {
        Require.line("The name", name, 60);
        Require.between("Armour class", ac, 0, 99);
        Require.between("Hit points", hp, 0, 9999);
        Require.between("The initiative bonus", initiative, -50, 50);
        if (hitDice != null) {
            Formula.parse(hitDice);
        }
        if (scores.size() != Ability.values().length || saves.size() != scores.size()) {
            throw Refusal.invalid("A stat block has six scores and six saves.");
        }
        scores.forEach(score -> Require.between("An ability score", score, 0, 50));
        saves.forEach(save -> Require.between("A save's bonus", save, -50, 50));
        Require.between("The number of skills", skills.size(), 0, Skill.values().length);
        skills.forEach(skill -> Require.between("A skill's bonus", skill.bonus(), -50, 50));
        defences.check();
        Require.between("XP", xp, 0, 1_000_000);
        Require.between("Legendary actions", legendaryActions, 0, 20);
        Require.between("Legendary resistance", legendaryResistance, 0, 20);
        Require.between("The number of other lines", details.size(), 0, 40);
        Require.between("The number of actions", actions.size(), 0, MAX_ACTIONS);
        actions.forEach(Action::check);
        Require.atMost(Words.of("The text of {0}", name), allText(), MAX_TEXT);
    }

    public String allText() {
        StringBuilder text = new StringBuilder(kind + speed + challenge);
        details.forEach(detail -> text.append(detail.label()).append(detail.text()));
        actions.forEach(action -> text.append(action.text()));
        return text.toString();
    }
}
