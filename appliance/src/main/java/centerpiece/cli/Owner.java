package centerpiece.cli;

import centerpiece.store.DataFolder;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The daemon of a data folder, reached with the DM's key. If none is running, one runs unseen for the errand. */
final class Owner implements AutoCloseable {
    private final @Nullable Daemon borrowed;
    private final DataFolder data;

    Owner(DataFolder data) throws IOException {
        this.data = data;
        this.borrowed = data.isClaimed() ? null : new Daemon(Setup.unseen(data));
    }

    static DataFolder existing(DataFolder data) throws IOException {
        if (!Files.exists(data.dmKey())) {
            throw new IOException("There is no Centerpiece data in " + data.root()
                    + " that this user can read. On the box, use sudo.");
        }
        return data;
    }

    URI base() throws IOException {
        return URI.create(Files.readString(data.address()));
    }

    String key() throws IOException {
        return Files.readString(data.dmKey()).strip();
    }

    InputStream get(String path) throws IOException {
        return Calls.send(base().resolve(path), key(), null);
    }

    JsonNode post(String path, HttpRequest.BodyPublisher body) throws IOException {
        return Calls.json(base().resolve(path), key(), body);
    }

    @Override
    public void close() {
        if (borrowed != null) {
            borrowed.close();
        }
    }
}
