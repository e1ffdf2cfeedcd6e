package centerpiece.web;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.cli.Remote;
import centerpiece.testing.Jars;
import centerpiece.testing.Sysfs;
import centerpiece.testing.TestDaemon;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ScreenCodeTest {
    @TempDir
    Path root;

    private TestDaemon boxWith(String inputProperties) throws IOException {
        new Sysfs(root).write("sys/class/drm/card1-HDMI-A-1/status", "connected");
        new Sysfs(root).write("sys/class/input/input3/properties", inputProperties);
        Jars.installPackage(root, "0.1.0");
        return new TestDaemon(root, command -> "");
    }

    /** The Pi's own HDMI socket is an input device too, for the television's remote control. */
    private TestDaemon boxWithATelevision() throws IOException {
        return boxWith("20");
    }

    private static String code(Remote television) throws IOException {
        television.await(() -> television.at("screen-code").has("code"));
        return television.at("screen-code").path("code").stringValue();
    }

    private static JsonNode claim(TestDaemon box, String code) throws Exception {
        return TestDaemon.json(box.post("/api/dm/claim", null, "{\"code\":\"" + code + "\"}"));
    }

    @Test
    void theCodeLetsInTheFirstDmAndNoSecond() throws Exception {
        try (var box = boxWithATelevision()) {
            String code = code(box.open("projector", box.tableKey));
            assertThat(claim(box, "000000").path("message").stringValue()).isEqualTo("That is not the code.");
            Remote dm = box.open("dm", claim(box, code).path("key").stringValue());
            assertThat(dm.at("keyring").path("mustSetPin").booleanValue()).isTrue();
            assertThat(claim(box, code).path("message").stringValue()).contains("has had a DM");
        }
    }

    @Test
    void aBoxWithATouchScreenHasNoCode() throws Exception {
        try (var box = boxWith("2")) {
            Remote panel = box.panel();
            panel.await(() -> panel.at("appliance").has("showsCode"));
            assertThat(panel.view()).doesNotContainKey("screen-code");
            assertThat(claim(box, "").path("message").stringValue()).contains("shows no code");
        }
    }

    @Test
    void anUpdateTakesTheCodeThatIsShownForIt() throws Exception {
        try (var box = boxWithATelevision()) {
            Remote television = box.open("projector", box.tableKey);
            String earlier = code(television);
            String offer = TestDaemon.json(box.post("/api/dm/update", box.dmKey, Jars.release("9.0.0", "0.1.0")))
                    .path("id")
                    .stringValue();
            television.await(() -> television.at("screen-code").path("update").isString());

            String body = "{\"offer\":\"" + offer + "\",\"code\":\"%s\"}";
            assertThat(box.post("/api/dm/update/confirm", box.dmKey, body.formatted(earlier))
                            .statusCode())
                    .isEqualTo(403);
            assertThat(root.resolve("update/9.0.0.confirmed")).doesNotExist();
            box.post("/api/dm/update/confirm", box.dmKey, body.formatted(code(television)));
            assertThat(root.resolve("update/9.0.0.confirmed")).exists();
        }
    }
}
