package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import centerpiece.dice.Formula;
import centerpiece.dice.Roll;
import centerpiece.game.Refusal;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaTest {
    @ParameterizedTest
    @CsvSource({
        "2d6+3, 4 5, 12",
        "' 2 D 6 + 3 ', 4 5, 12",
        "d%, 100, 100",
        "2d20kh1, 7 15, 15",
        "2d20KL, 7 15, 7",
        "4d6dl1, 3 1 6 1, 10",
        "3d6dh, 3 6 2, 5",
        "1d6!, 6 6 2, 14",
        "2d6ro<3, 2 1 3, 4",
        "2d6ro<=3, 3 6 4, 10",
        "d8 \u2212 d4 - 1, 8 3, 4",
        "-2+d4, 1, -1",
        "d20+-1, 5, 4",
        "4d6d1, 3 1 6 2, 11",
        "2d6r1, 1 1 4 2, 6",
        "2d6r<=2, 2 1 3 6, 9",
        "1d20min10, 3, 10",
        "1d20min10, 14, 14",
        "(2d6+3)*2, 4 5, 24",
        "2d4×10, 1 2, 30",
        "2d4x10, 1 2, 30",
        "2d4 X 10 + 1, 1 2, 31",
        "3d6/2, 1 2 4, 3",
        "(d4-4)/2, 1, -2",
        "7 (1d8 + 3), 8, 11",
        "/r 1d20+5, 9, 14",
        "d20+5 adv, 4 17, 22",
        "d20+5 dis, 4 17, 9",
        "1W20, 12, 12",
        "d20 with Advantage + d4, 4 17 2, 19",
        "d20 adv dis, 4, 4",
        "10-(d4-d6), 3 5, 12",
        "2 d20 k h 1, 7 15, 15",
        "2d20khro1, 1 3 2, 3",
        "d20+5 (adv), 4 17, 22"
    })
    void rolls(String formula, String faces, int total) {
        Roll roll = roll(formula, faces);
        assertThat(roll.total()).isEqualTo(total);
        assertThat(roll.dice()).hasSize(faces.split(" ").length);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1d8+3 slashing                                          | 1d8+3         | slashing
            1d8[Fire]                                               | 1d8           | Fire
            1d8 radiant + 1d6 damage                                | 1d8+1d6       | radiant, damage
            7 (1d8 + 3)                                             | 1d8+3         |
            Hit: 7 (1d8 + 3) Slashing damage plus 3 (1d6) Fire damage. | (1d8+3)+(1d6) | Hit, Slashing damage, Fire damage
            /roll d20+5 adv to hit                                  | d20+5 adv     | to hit
            d20+2 # adv on 2nd try                                  | d20+2         | adv on 2nd try
            d20+2 (Dex save)                                        | d20+2         | Dex save
            d8 kick x2                                              | d8×2          | kick
            Würfel 1W6 Kälte                                        | 1d6           | Würfel, Kälte
            """)
    void wordsBecomeTheLabel(String typed, String formula, String label) {
        Roll roll = roll(typed, "1 1");
        assertThat(roll.formula()).isEqualTo(formula);
        assertThat(roll.label()).isEqualTo(label);
    }

    @Test
    void theDiceAndTheModifierExplainTheTotal() {
        Roll raised = roll("d20min10 - (d4 - 2*3)", "1 3");
        assertThat(raised.dice())
                .containsExactly(new Roll.Die(20, 1, true, false, 10), new Roll.Die(4, 3, true, true, null));
        assertThat(raised.modifier()).isEqualTo(6);
        assertThat(raised.natural()).isNull();
        assertThat(roll("(d6+3)*2", "4").modifier()).isZero();
    }

    private static Roll roll(String formula, String faces) {
        Deque<Integer> script =
                Arrays.stream(faces.split(" ")).map(Integer::valueOf).collect(Collectors.toCollection(ArrayDeque::new));
        return Formula.parse(formula).roll(new Random() {
            @Override
            public int nextInt(int sides) {
                return script.remove() - 1;
            }
        });
    }

    @ParameterizedTest
    @CsvSource({
        "'', empty",
        "5, no dice",
        "2d, stops short",
        "2d6+, stops short",
        "2d6 3, wrong at \"3\"",
        "1d1!, for ever",
        "101d6, over 100 dice",
        "60d6+41d4, over 100 dice",
        "0d6, at least one",
        "d0, sides",
        "2d6kh3, keep 3 of 2",
        "d6dl1, drop 1 of 1",
        "99999999999d6, over 99999",
        "8d6 d4, wrong at \"d4\"",
        "4d8 fire d2, wrong at \"d2\"",
        "d20 bonus 5, wrong at \"5\"",
        "2d6r<=6, for ever",
        "d6/0, divided by 0",
        "(2d6+3, stops short",
        "2(1d6+3), To multiply",
        "2d6 adv, single d20",
        "d6min7, minimum of 7",
        "2d6 x, wrong at \"x\"",
        "2d6*1.5, wrong at \".5\"",
        "fireball, no dice"
    })
    void refuses(String formula, String why) {
        assertThatThrownBy(() -> Formula.parse(formula))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(why);
    }

    @Test
    void anyJumbleIsRolledOrRefused() {
        var chance = new SplittableRandom(1);
        List<String> pieces = List.of(
                "d", "d", "6", "1", "20", "0", "%", "!", "k", "h", "l", "ro", "<", ">", "=", "+", "-", " ", "r", "(",
                ")", "*", "/", "min", " adv", "[", "]");
        int rolled = 0;
        for (int i = 0; i < 50_000; i++) {
            String text = chance.ints(chance.nextInt(1, 9), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            try {
                assertThat(Formula.parse(text).roll(chance).dice())
                        .as(text)
                        .anyMatch(Roll.Die::kept)
                        .allMatch(die -> die.value() >= 1 && die.value() <= die.sides());
                rolled++;
            } catch (Refusal refusal) {
                assertThat(refusal.reason()).isEqualTo(Refusal.Reason.INVALID);
            }
        }
        assertThat(rolled).isGreaterThan(150);
    }
}
