package centerpiece.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import centerpiece.cli.Remote;
import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Words;
import centerpiece.table.Screen;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.testing.TestDaemon;
import centerpiece.web.box.PinCheck;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HttpTest {
    @TempDir
    static Path root;

    private static TestDaemon box;

    @BeforeAll
    static void start() throws IOException {
        box = new TestDaemon(root);
    }

    @AfterAll
    static void stop() {
        box.close();
    }

    private static Socket connect() throws IOException {
        var socket = new Socket();
        socket.setReceiveBufferSize(4096);
        socket.setSoTimeout(30_000);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), box.daemon.port()));
        return socket;
    }

    /** By hand, because an HTTP client will not send a Host of our choosing. */
    private static String ask(String request, String host, String... headers) throws IOException {
        try (Socket socket = connect()) {
            String head = request + " HTTP/1.1\r\nHost: " + host + "\r\n"
                    + String.join("\r\n", Copies.plus(List.of(headers), "Connection: close"));
            socket.getOutputStream().write((head + "\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    private static String upgrade(Socket socket, String origin) throws IOException {
        socket.getOutputStream()
                .write(("GET /ws HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nOrigin: "
                                + origin
                                + "\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n")
                        .getBytes(UTF_8));
        return new String(socket.getInputStream().readNBytes(12), UTF_8);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "/generate_204 | 204 | ''",
                "/generate_204_0a1b2c3d-1111-2222-3333-444455556666 | 204 | ''",
                "/gen_204 | 204 | ''",
                "/hotspot-detect.html | 200 | <HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>",
                "/library/test/success.html | 200 | <HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>",
                "/connecttest.txt | 200 | Microsoft Connect Test",
                "/ncsi.txt | 200 | Microsoft NCSI",
                "/success.txt | 200 | 'success\n'",
                "/canonical.html | 200 | <meta http-equiv=\"refresh\" content=\"0;url=https://support.mozilla.org/kb/captive-portal\"/>"
            })
    void probesAreAnsweredUnderAnyHost(String path, int status, String body) throws IOException {
        assertThat(ask("GET " + path, "probe.example"))
                .startsWith("HTTP/1.1 " + status)
                .contains("Cache-Control: no-store")
                .endsWith("\r\n\r\n" + body);
    }

    @Test
    void anyOtherForeignHostIsSentToTheBox() throws IOException {
        assertThat(ask("GET /x", "apple.example", "User-Agent: CaptiveNetworkSupport-481"))
                .contains("Success");
        assertThat(ask("GET /healthz", "foreign.example")).startsWith("HTTP/1.1 302");
        for (String ours : List.of("10.42.0.1", "localhost:3000", "centerpiece.local", "table.example", "[::1]:80")) {
            assertThat(ask("GET /healthz", ours)).startsWith("HTTP/1.1 200");
        }
    }

    @Test
    void aForeignOriginIsRefusedEvenWithTheKey() throws IOException {
        String key = "Authorization: Bearer " + box.dmKey;
        assertThat(ask("POST /api/dm/spare-table", "localhost", key, "Origin: http://foreign.example"))
                .startsWith("HTTP/1.1 403");
        assertThat(ask("POST /api/dm/spare-table", "localhost", key, "Origin: http://localhost"))
                .startsWith("HTTP/1.1 200");
        try (Socket foreign = connect();
                Socket own = connect()) {
            assertThat(upgrade(foreign, "http://foreign.example")).doesNotContain("101");
            assertThat(upgrade(own, "http://localhost")).contains("101");
        }
    }

    @Test
    void anUploadOverItsLimitIsRefusedBeforeItIsSent() throws IOException {
        assertThat(ask(
                        "POST /api/scenes",
                        "localhost",
                        "Authorization: Bearer " + box.dmKey,
                        "Content-Length: 999999999",
                        "Expect: 100-continue"))
                .startsWith("HTTP/1.1 413")
                .contains("300 MB");
    }

    @Test
    void aScreenThatStopsReadingIsCutOffAndHoldsNobodyUp() throws Exception {
        Remote dm = box.dm();
        try (Socket stalled = connect()) {
            upgrade(stalled, "http://localhost");
            byte[] hello =
                    ("{\"action\":\"hello\",\"screen\":\"table\",\"key\":\"" + box.tableKey + "\"}").getBytes(UTF_8);
            stalled.getOutputStream().write(new byte[] {(byte) 0x81, (byte) (0x80 | hello.length), 0, 0, 0, 0});
            stalled.getOutputStream().write(hello);
            BooleanSupplier connected = () -> {
                var screens = new CompletableFuture<List<Screen>>();
                box.daemon.loop().submit(table -> screens.complete(table.screens()));
                return screens.join().contains(Screen.TABLE);
            };
            while (!connected.getAsBoolean()) {
                dm.perform(new LobbyCommand.DismissNotice());
            }
            int sent = 0;
            while (connected.getAsBoolean()) {
                box.daemon
                        .loop()
                        .perform(
                                Actor.DAEMON,
                                new LobbyCommand.ReportNotice(Words.verbatim(sent++ + "x".repeat(50_000))));
                dm.perform(new LobbyCommand.DismissNotice());
                assertThat(sent).as("messages before the cut").isLessThan(300);
            }
        }
    }

    @Test
    void wrongPinsAreSlowedAndTheRightOneIsStoredHashed() {
        var clock = new AtomicLong();
        var pins = new PinCheck(clock::get);
        String hash = Secrets.hashPin("246813");
        assertThat(hash).doesNotContain("246813");
        for (int guess = 0; guess < 3; guess++) {
            assertThatThrownBy(() -> pins.require("0000", hash)).hasMessage("That is not the PIN.");
        }
        assertThatThrownBy(() -> pins.require("246813", hash)).hasMessageContaining("Try again in 2 s");
        clock.set(2000);
        pins.require("246813", hash);
    }
}
