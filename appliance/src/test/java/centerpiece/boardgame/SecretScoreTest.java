package centerpiece.boardgame;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.boardgame.BoardGameCommand.*;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.testing.TestScreen;
import centerpiece.testing.TestTable;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SecretScoreTest {
    @Provide
    Arbitrary<Integer> points() {
        return Arbitraries.of(-999_999, -500_000, -37, -1, 0, 1, 37, 500_000, 999_999);
    }

    @Provide
    Arbitrary<List<Integer>> guesses() {
        return points().list().ofMinSize(1).ofMaxSize(6);
    }

    @Property(tries = 20)
    void whatAScreenTriesIsAnsweredAlikeWhateverTheSecretIs(
            @ForAll("points") int one, @ForAll("points") int other, @ForAll("guesses") List<Integer> guesses) {
        assertThat(heard(one, guesses)).isEqualTo(heard(other, guesses));
    }

    private static String heard(int secret, List<Integer> guesses) {
        var table = new TestTable();
        TestScreen panel = table.panel();
        panel.ok(new LobbyCommand.SwitchGame("boardgame"));
        panel.ok(new NewMatch(null, Lineup.COUNTED, 2));
        String match = panel.at("match").path("id").stringValue();
        String player = panel.at("match").at("/order/0").stringValue();
        panel.ok(new KeepScoresSecret(match, true));
        panel.ok(new AddPoints(match, player, secret));
        guesses.forEach(guess -> panel.send(new AddPoints(match, player, guess)));
        return panel.traffic();
    }
}
