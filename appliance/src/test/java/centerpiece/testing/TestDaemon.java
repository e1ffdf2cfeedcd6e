package centerpiece.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import centerpiece.cli.Daemon;
import centerpiece.cli.Remote;
import centerpiece.cli.Setup;
import centerpiece.host.Programs;
import centerpiece.store.DataFolder;
import centerpiece.web.Json;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** A real daemon on a loopback port, for what needs HTTP, sockets or files. */
public final class TestDaemon implements AutoCloseable {
    public final Daemon daemon;
    public final DataFolder data;
    public final String dmKey;
    public final String tableKey;
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final List<Remote> remotes = new ArrayList<>();

    public TestDaemon(Path folder) throws IOException {
        this(folder, null);
    }

    /** The data folder also stands in for the machine's root. With programs, it runs as the box. */
    public TestDaemon(Path folder, Programs box) throws IOException {
        data = new DataFolder(folder);
        daemon = new Daemon(new Setup(data, Setup.unseen(data).addresses(), List.of("table.example"), folder, box));
        dmKey = daemon.links().dmKey();
        tableKey = daemon.links().tableKey();
    }

    public URI uri(String path) {
        return URI.create("http://127.0.0.1:" + daemon.port() + path);
    }

    public HttpResponse<byte[]> get(String path, String key) throws IOException, InterruptedException {
        return send(HttpRequest.newBuilder(uri(path)), key);
    }

    public HttpResponse<byte[]> post(String path, String key, byte[] body) throws IOException, InterruptedException {
        return send(HttpRequest.newBuilder(uri(path)).POST(HttpRequest.BodyPublishers.ofByteArray(body)), key);
    }

    public HttpResponse<byte[]> post(String path, String key, String body) throws IOException, InterruptedException {
        return post(path, key, body.getBytes(UTF_8));
    }

    public HttpResponse<byte[]> send(HttpRequest.Builder request, String key) throws IOException, InterruptedException {
        if (key != null) {
            request.header("Authorization", "Bearer " + key);
        }
        return http.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
    }

    public static JsonNode json(HttpResponse<byte[]> response) {
        return Json.MAPPER.readTree(response.body());
    }

    /** A real socket, once its snapshot has come. */
    public Remote open(String screen, String key) throws IOException {
        Remote remote = Remote.open(uri(""), screen, key);
        remotes.add(remote);
        return remote;
    }

    public Remote dm() throws IOException {
        return open("dm", dmKey);
    }

    public Remote panel() throws IOException {
        return open("table", tableKey);
    }

    @Override
    public void close() {
        remotes.forEach(Remote::close);
        http.close();
        daemon.close();
    }
}
