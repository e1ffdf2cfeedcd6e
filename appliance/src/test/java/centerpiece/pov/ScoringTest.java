package centerpiece.pov;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Refusal;
import centerpiece.pov.PovCommand.*;
import centerpiece.testing.TestScreen;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScoringTest {
    private final PovTable pov = new PovTable("Ana", "Ben", "Cy", "Di");

    @Test
    void everyGuessScoresByItsDistance() {
        for (int target = 1; target <= 61; target++) {
            for (int guess = 0; guess <= 62; guess++) {
                int off = Math.abs(target - guess);
                assertThat(Dial.points(target, guess)).isEqualTo(off <= 1 ? 4 : off <= 4 ? 3 : off <= 7 ? 2 : 0);
            }
        }
    }

    @Test
    void targetsAreUniformFrom1To61() {
        var chance = new SplittableRandom(1);
        Map<Integer, Long> counts = Stream.generate(() -> Dial.newTarget(chance))
                .limit(61_000)
                .collect(Collectors.groupingBy(n -> n, Collectors.counting()));
        assertThat(counts.keySet())
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.rangeClosed(1, 61).boxed().toList());
        assertThat(counts.values()).allMatch(count -> Math.abs(count - 1000) < 130);
    }

    @Test
    void aRightCallEarnsOneUnlessTheGuessersHitTheCentre() {
        assertThat(pov.start(PovMode.TEAMS).scores()).containsExactly(0, 1);
        pov.play(3, true);
        assertThat(pov.scores()).containsExactly(3, 2);
        pov.play(1, true);
        assertThat(pov.scores()).containsExactly(3, 6);
        pov.play(20, false);
        assertThat(pov.scores()).containsExactly(3, 6);
    }

    @Test
    void aCentreThatStillTrailsGoesAgainWithANewOwner() {
        pov.start(PovMode.TEAMS).play(20, 0);
        TestScreen first = pov.owner();
        pov.play(0);
        assertThat(pov.scores()).containsExactly(4, 5);
        assertThat(pov.panel.at("pov-round").path("team").intValue()).isZero();
        assertThat(pov.owner()).isNotSameAs(first);
        pov.play(0);
        assertThat(pov.panel.at("pov-round").path("team").intValue()).isOne();
    }

    @Test
    void aTieAtTenGivesEachTeamATurnUntilItIsBroken() {
        pov.start(PovMode.TEAMS).play(0, 0, 0, 0);
        pov.play(6, true);
        assertThat(pov.scores()).containsExactly(10, 10);
        pov.play(3, 3, 0);
        assertThat(pov.ofRound("stage")).isEqualTo("CHOOSE");
        pov.play(6);
        assertThat(pov.scores()).containsExactly(15, 17);
        assertThat(pov.panel.at("pov-end").path("winner").intValue()).isOne();
        assertThat(pov.panel.at("pov-end").path("rounds")).hasSize(9);
        assertThat(pov.panel.at("pov-end").at("/rounds/0/clue").stringValue()).isEqualTo("Soup");
    }

    @Test
    void togetherTheCentreScoresThreeAndAddsACardAndSixteenWins() {
        pov.start(PovMode.TOGETHER).play(0, 3, 6, 6, 6, 6, 6);
        assertThat(pov.scores()).containsExactly(16);
        assertThat(pov.ofRound("stage")).isEqualTo("CHOOSE");
        pov.play(20);
        assertThat(pov.panel.at("pov-end").path("winner").isNull()).isFalse();
        pov.panel.ok(new ClearPov(pov.round()));
        pov.start(PovMode.TOGETHER).play(3, 3, 3, 3, 3, 20, 20);
        assertThat(pov.panel.at("pov-end").path("winner").isNull()).isTrue();
        assertThat(pov.panel.at("pov-end").path("verdict").stringValue()).contains("squint");
    }

    @Test
    void theSecondTeamsHeadStartWinsNothing() {
        pov.start(PovMode.TEAMS);
        pov.panel.ok(new EndPov(pov.round()));
        assertThat(pov.panel.at("pov-end").path("winner").isNull()).isTrue();
    }

    @Test
    void freePlayRotatesTheOwnerUntilItIsEnded() {
        pov.start(PovMode.FREE);
        for (int round = 0; round < 9; round++) {
            assertThat(pov.owner()).isSameAs(pov.phones.get(round % 4));
            pov.play(0);
        }
        assertThat(pov.scores()).containsExactly(36);
        pov.panel.refused(new ClearPov(pov.round()), Refusal.Reason.NOT_NOW);
        pov.panel.ok(new EndPov(pov.round()));
        assertThat(pov.panel.at("pov-end").path("rounds")).hasSize(9);
    }
}
