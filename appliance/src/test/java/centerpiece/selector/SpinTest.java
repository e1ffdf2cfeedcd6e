package centerpiece.selector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import centerpiece.game.Copies;
import centerpiece.game.Spot;
import centerpiece.selector.DrawOptions.DrawMode;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpinTest {
    private static final int DRAWS = 6000;
    private final RandomGenerator chance = new SplittableRandom(7);

    private Spin spin(int players) {
        return Spin.of(
                IntStream.rangeClosed(1, players)
                        .mapToObj(n -> Print.held(n, new Spot(n / 11.0, 0.2), "c", n))
                        .toList(),
                24,
                chance);
    }

    @ParameterizedTest
    @EnumSource(DrawMode.class)
    void everyPlayerIsAsLikelyAsAnyOtherToGetEachPlace(DrawMode mode) {
        var options = new DrawOptions(mode, 3, false);
        for (int players = 2; players <= 10; players++) {
            int[][] counts = new int[players + 1][players];
            for (int draw = 0; draw < DRAWS; draw++) {
                List<Print> ranking = spin(players).ranking();
                for (int rank = 0; rank < players; rank++) {
                    counts[options.place(rank, players)][ranking.get(rank).number() - 1]++;
                }
            }
            for (int[] place : counts) {
                double share = (double) IntStream.of(place).sum() / players / DRAWS;
                double deviation = Math.sqrt(DRAWS * share * (1 - share));
                for (int count : place) {
                    assertThat((double) count).isCloseTo(DRAWS * share, within(4.5 * deviation));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "FIRST,2,3,100",
        "WINNERS,2,4,1100",
        "WINNERS,5,3,110",
        "TEAMS,3,7,1231231",
        "TEAMS,5,2,12",
        "ORDER,2,4,1234"
    })
    void eachModeHandsOutItsPlaces(DrawMode mode, int count, int players, String places) {
        var options = new DrawOptions(mode, count, false);
        assertThat(IntStream.range(0, players)
                        .mapToObj(rank -> "" + options.place(rank, players))
                        .collect(Collectors.joining()))
                .isEqualTo(places);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 10})
    void theHighlightAlwaysMovesAndEndsWithALapOntoTheWinner(int players) {
        Spin spin = spin(players);
        List<Print> path = spin.path();
        assertThat(path).hasSize(24 + 4 * players).endsWith(spin.ranking().getFirst());
        assertThat(Copies.last(path, players)).doesNotHaveDuplicates();
        assertThat(IntStream.range(1, path.size())).noneMatch(i -> path.get(i).equals(path.get(i - 1)));
        assertThat(new Spin(spin.ranking(), path, path.size() - 1).stepEndsMs()).isEqualTo(4000);
    }

    @Test
    void threePlayersSlowFrom20To200MillisecondsAStep() {
        Spin spin = spin(3);
        assertThat(spin.stepEndsMs()).isEqualTo(20);
        assertThat(4000 - new Spin(spin.ranking(), spin.path(), 34).stepEndsMs())
                .isEqualTo(202);
    }
}
