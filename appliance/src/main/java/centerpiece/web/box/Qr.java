package centerpiece.web.box;

import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.web.Bodies;
import centerpiece.web.Route;
import com.google.zxing.EncodeHintType;
import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.Encoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A QR code as rows of {@code 1} (dark) and {@code 0}, without its quiet border. */
public record Qr(List<String> rows) {
    record Wanted(String text) {}

    public static Route route() {
        return Route.post(
                "/api/qr",
                Route.ANYONE,
                (context, actor) -> context.json(of(Require.atMost(
                        "The text", Bodies.json(context, Wanted.class).text(), 300))));
    }

    public static Qr of(String text) {
        try {
            var hints = text.chars().allMatch(letter -> letter < 128)
                    ? Map.<EncodeHintType, String>of()
                    : Map.of(EncodeHintType.CHARACTER_SET, "UTF-8");
            List<String> rows = new ArrayList<>();
            for (byte[] row : Encoder.encode(text, ErrorCorrectionLevel.M, hints)
                    .getMatrix()
                    .getArray()) {
                rows.add(IntStream.range(0, row.length)
                        .mapToObj(x -> String.valueOf(row[x]))
                        .collect(Collectors.joining()));
            }
            return new Qr(rows);
        } catch (WriterException e) {
            throw Refusal.invalid("That text does not fit in a QR code.");
        }
    }

    /** Two rows to a line, black on white whatever the terminal's own colours are. */
    public String forTerminal() {
        var text = new StringBuilder();
        for (int y = -2; y < rows.size() + 2; y += 2) {
            text.append("\u001b[30;107m");
            for (int x = -2; x < rows.size() + 2; x++) {
                text.append(" ▄▀█".charAt((isDark(x, y) ? 2 : 0) + (isDark(x, y + 1) ? 1 : 0)));
            }
            text.append("\u001b[0m\n");
        }
        return text.toString();
    }

    private boolean isDark(int x, int y) {
        return Math.min(x, y) >= 0
                && Math.max(x, y) < rows.size()
                && rows.get(y).charAt(x) == '1';
    }
}
