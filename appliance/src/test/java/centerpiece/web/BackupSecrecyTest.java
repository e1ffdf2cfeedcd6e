package centerpiece.web;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.cli.Remote;
import centerpiece.pov.PovCommand;
import centerpiece.store.Archive;
import centerpiece.store.DataFolder;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.testing.TestDaemon;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class BackupSecrecyTest {
    @TempDir
    Path folder;

    @Test
    void aBackupHoldsNoLiveTargetAndRestoresToAPlayableRound() throws Exception {
        try (var box = new TestDaemon(folder.resolve("box"))) {
            Remote panel = box.panel();
            panel.perform(new LobbyCommand.AddSeat("Ann"));
            panel.perform(new LobbyCommand.AddSeat("Bob"));
            panel.perform(new LobbyCommand.SwitchGame("pov"));
            panel.perform(new PovCommand.StartPov(false));
            String round = panel.at("pov-round").path("id").stringValue();
            panel.perform(new PovCommand.ChooseCard(round, 0));
            panel.perform(new PovCommand.GiveClue(round, "Lukewarm"));
            JsonNode cards = panel.at("pov-round").path("cards");

            byte[] backup = box.get("/api/dm/backup", box.dmKey).body();
            var unpacked = new DataFolder(folder.resolve("unpacked"));
            Archive.unpack("backup", Files.write(folder.resolve("backup"), backup), unpacked.root());
            // A page that was split while the copy was made may hold the withheld row a second time.
            assertThat(Pattern.compile("\"target\":\\d+")
                            .matcher(Files.readString(unpacked.database(), StandardCharsets.ISO_8859_1))
                            .results()
                            .map(found -> found.group()))
                    .containsOnly("\"target\":0");
            assertThat(panel.at("pov-round").path("id").stringValue()).isEqualTo(round);

            assertThat(box.post("/api/dm/restore", box.dmKey, backup).statusCode())
                    .isEqualTo(200);
            Remote again = box.panel();
            assertThat(again.at("pov-round").path("cards")).isEqualTo(cards);
            again.perform(
                    new PovCommand.HoldLid(again.at("pov-round").path("id").stringValue(), true));
            assertThat(again.at("pov-target").path("target").asInt()).isBetween(1, 61);
        }
    }
}
