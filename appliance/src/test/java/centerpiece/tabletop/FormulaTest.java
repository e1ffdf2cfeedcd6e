package centerpiece.tabletop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import centerpiece.game.Refusal;
import centerpiece.tabletop.dice.Formula;
import centerpiece.tabletop.state.Roll;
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
        "2d6+3, 4 5, 12", "' 2 D 6 + 3 ', 4 5, 12", "d%, 100, 100", "2d20kh1, 7 15, 15", "2d20KL, 7 15, 7",
        "4d6dl1, 3 1 6 1, 10", "3d6dh, 3 6 2, 5", "1d6!, 6 6 2, 14", "2d6ro<3, 2 1 3, 4", "2d6ro<=3, 3 6 4, 10",
        "d8 \u2212 d4 - 1, 8 3, 4", "-2+d4, 1, -1", "d20+-1, 5, 4"
    })
    void rolls(String formula, String faces, int total) {
        Deque<Integer> script =
                Arrays.stream(faces.split(" ")).map(Integer::valueOf).collect(Collectors.toCollection(ArrayDeque::new));
        int thrown = script.size();
        Roll roll = Formula.parse(formula).roll(new Random() {
            @Override
            public int nextInt(int sides) {
                return script.remove() - 1;
            }
        });
        assertThat(roll.total()).isEqualTo(total);
        assertThat(roll.dice()).hasSize(thrown);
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
        "2d6*2, wrong at \"*2\""
    })
    void refuses(String formula, String why) {
        assertThatThrownBy(() -> Formula.parse(formula))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(why);
    }

    @Test
    void anyJumbleIsRolledOrRefused() {
        var chance = new SplittableRandom(1);
        List<String> pieces =
                List.of("d", "d", "6", "1", "20", "0", "%", "!", "k", "h", "l", "ro", "<", ">", "=", "+", "-", " ");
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
        assertThat(rolled).isGreaterThan(300);
    }
}
