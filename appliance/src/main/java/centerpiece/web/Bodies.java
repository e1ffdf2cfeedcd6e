package centerpiece.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import centerpiece.game.Refusal;
import centerpiece.store.Archive;
import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;

/** Request bodies, each within a stated size, and the one kind of response that is as large. */
public final class Bodies {
    private Bodies() {}

    public static <T> T json(Context context, Class<T> type) throws IOException {
        return Json.bind(Json.object(new String(bytes(context, Conversation.MAX_MESSAGE_CHARS), UTF_8)), type);
    }

    public static byte[] bytes(Context context, int maxBytes) throws IOException {
        var body = new ByteArrayOutputStream();
        copy(context, body, maxBytes);
        return body.toByteArray();
    }

    /** Streams the body into a new file in the folder, which the caller deletes. */
    public static Path spool(Context context, Path folder, long maxBytes) throws IOException {
        Path file = Files.createTempFile(folder, "upload", "");
        try (OutputStream out = Files.newOutputStream(file)) {
            copy(context, out, maxBytes);
            return file;
        } catch (IOException | RuntimeException e) {
            Files.delete(file);
            throw e;
        }
    }

    /** Streams a folder as an archive. The header with its rough size lets a page show progress. */
    public static void sendArchive(Context context, String kind, Path folder) throws IOException {
        long size = 0;
        for (Path file : Archive.files(folder)) {
            size += Files.size(file);
        }
        context.contentType("application/octet-stream").header("X-Expected-Length", String.valueOf(size));
        try {
            Archive.pack(kind, folder, context.res().getOutputStream());
        } catch (IOException | RuntimeException e) {
            // A download that ended normally would pass for a whole one.
            ServletContextRequest.getServletContextRequest(context.req())
                    .getConnectionMetaData()
                    .getConnection()
                    .getEndPoint()
                    .close();
            throw e;
        }
    }

    private static void copy(Context context, OutputStream out, long maxBytes) throws IOException {
        refuseOver(context.req().getContentLengthLong(), maxBytes);
        InputStream in = context.req().getInputStream();
        byte[] buffer = new byte[16 * 1024];
        long total = 0;
        for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
            total += read;
            refuseOver(total, maxBytes);
            out.write(buffer, 0, read);
        }
    }

    private static void refuseOver(long size, long maxBytes) {
        if (size > maxBytes) {
            throw maxBytes >= 1 << 20
                    ? Refusal.tooLarge("That is larger than the limit of {0} MB.", maxBytes >> 20)
                    : Refusal.tooLarge("That is larger than the limit of {0} KB.", maxBytes >> 10);
        }
    }
}
