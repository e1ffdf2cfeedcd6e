package centerpiece.cli;

import centerpiece.web.Json;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** HTTP requests to a daemon. A null body makes a GET, and a refusal is thrown in the daemon's own words. */
public final class Calls {
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .connectTimeout(Duration.ofSeconds(10))
            .build();

    private Calls() {}

    public static InputStream send(URI uri, @Nullable String key, HttpRequest.@Nullable BodyPublisher body)
            throws IOException {
        var request = body == null
                ? HttpRequest.newBuilder(uri)
                : HttpRequest.newBuilder(uri).POST(body);
        if (key != null) {
            request.header("Authorization", "Bearer " + key);
        }
        try {
            HttpResponse<InputStream> response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
            if (response.statusCode() == 200) {
                return response.body();
            }
            try (InputStream refusal = response.body()) {
                throw new IOException(
                        Json.MAPPER.readTree(refusal).path("message").stringValue("The daemon refused."));
            }
        } catch (ConnectException | JacksonException e) {
            throw new IOException("Centerpiece does not answer at " + uri.getAuthority() + ".", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException(e);
        }
    }

    public static JsonNode json(URI uri, @Nullable String key, HttpRequest.@Nullable BodyPublisher body)
            throws IOException {
        try (InputStream answer = send(uri, key, body)) {
            return Json.MAPPER.readTree(answer);
        }
    }
}
