package centerpiece.fifth;

import static centerpiece.fifth.Modifier.Op.ADD;
import static centerpiece.fifth.Modifier.Op.ADVANTAGE;
import static centerpiece.fifth.Modifier.Op.CRITICAL;
import static centerpiece.fifth.Modifier.Op.DISADVANTAGE;
import static centerpiece.fifth.Modifier.Op.FORBID;
import static centerpiece.fifth.Modifier.Op.IMMUNE;
import static centerpiece.fifth.Modifier.Op.RESIST;
import static centerpiece.fifth.Modifier.Stat.ACTING;
import static centerpiece.fifth.Modifier.Stat.ATTACK;
import static centerpiece.fifth.Modifier.Stat.ATTACKED;
import static centerpiece.fifth.Modifier.Stat.CHECK;
import static centerpiece.fifth.Modifier.Stat.DAMAGE_TAKEN;
import static centerpiece.fifth.Modifier.Stat.MOVING;
import static centerpiece.fifth.Modifier.Stat.REACTING;
import static centerpiece.fifth.Modifier.Stat.SAVE;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What each standard condition does, as the modifiers that any other effect has. */
public final class ConditionRules {

    private static final List<Modifier> INACTIVE =
            List.of(Modifier.of(FORBID, ACTING, REACTING), Modifier.of(DISADVANTAGE, Modifier.Stat.INITIATIVE));
    private static final List<Modifier> HELPLESS = join(
            INACTIVE,
            Modifier.of(ADVANTAGE, ATTACKED),
            Modifier.of(FORBID, SAVE).onlyWhen(Circumstance.STR),
            Modifier.of(FORBID, SAVE).onlyWhen(Circumstance.DEX));
    private static final Modifier HELD = Modifier.of(FORBID, MOVING);
    private static final Modifier OPEN = Modifier.of(CRITICAL, ATTACKED).onlyWhen(Circumstance.ADJACENT);
    private static final List<Modifier> LYING = List.of(
            Modifier.of(DISADVANTAGE, ATTACK),
            Modifier.of(ADVANTAGE, ATTACKED).onlyWhen(Circumstance.ADJACENT),
            Modifier.of(DISADVANTAGE, ATTACKED).exceptWhen(Circumstance.ADJACENT));

    public static final int DEADLY_EXHAUSTION = 6;

    private ConditionRules() {}

    /** {@code level} matters only to exhaustion. */
    public static List<Modifier> of(ConditionId condition, int level) {
        return switch (condition) {
            case BLINDED -> List.of(Modifier.of(DISADVANTAGE, ATTACK), Modifier.of(ADVANTAGE, ATTACKED));
            case CHARMED, DEAFENED -> List.of();
            case EXHAUSTION ->
                List.of(
                        Modifier.of(ADD, ATTACK, SAVE, CHECK).withAmount(String.valueOf(-2 * level)),
                        Modifier.of(ADD, Modifier.Stat.SPEED).withAmount(String.valueOf(-5 * level)));
            case FRIGHTENED, POISONED -> List.of(Modifier.of(DISADVANTAGE, ATTACK, CHECK));
            case GRAPPLED -> List.of(HELD, Modifier.of(DISADVANTAGE, ATTACK).exceptWhen(Circumstance.SOURCE));
            case INCAPACITATED -> INACTIVE;
            case INVISIBLE ->
                List.of(
                        Modifier.of(ADVANTAGE, Modifier.Stat.INITIATIVE),
                        Modifier.of(ADVANTAGE, ATTACK).exceptWhen(Circumstance.SENSES),
                        Modifier.of(DISADVANTAGE, ATTACKED).exceptWhen(Circumstance.SENSES));
            case PARALYZED -> join(HELPLESS, HELD, OPEN);
            case PETRIFIED ->
                join(
                        HELPLESS,
                        HELD,
                        Modifier.of(RESIST, DAMAGE_TAKEN),
                        Modifier.of(IMMUNE, DAMAGE_TAKEN).withCondition(ConditionId.POISONED));
            case PRONE -> LYING;
            case RESTRAINED ->
                List.of(
                        HELD,
                        Modifier.of(DISADVANTAGE, ATTACK),
                        Modifier.of(ADVANTAGE, ATTACKED),
                        Modifier.of(DISADVANTAGE, SAVE).onlyWhen(Circumstance.DEX));
            case STUNNED -> HELPLESS;
            case UNCONSCIOUS -> join(join(HELPLESS, HELD, OPEN), LYING.toArray(Modifier[]::new));
        };
    }

    public static boolean forbid(Set<ConditionId> conditions, Modifier.Stat stat) {
        return conditions.stream()
                .flatMap(condition -> of(condition, 1).stream())
                .anyMatch(modifier -> modifier.op() == FORBID && modifier.on().contains(stat));
    }

    private static List<Modifier> join(List<Modifier> first, Modifier... more) {
        return Stream.concat(first.stream(), Stream.of(more)).toList();
    }
}
