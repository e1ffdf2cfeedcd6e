package centerpiece.host.checkup;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes out of a log whatever could be a secret. Nothing logs one on purpose, but a fault can quote what it was handling. */
record Redaction(List<String> secrets) {
    private static final String GONE = "[removed]";
    private static final Pattern KEY = Pattern.compile("(?i)(key=|key\":\\s*\"|Bearer )[\\w-]+");
    private static final Pattern HARDWARE_ADDRESS = Pattern.compile("(?i)\\b([0-9a-f]{2}:){5}[0-9a-f]{2}\\b");
    private static final Pattern FAULT = Pattern.compile("\\b((?:[a-z]\\w*\\.)+[A-Z][\\w$]*): ");
    /** The faults of files, sockets, classes and the database, whose messages name a cause and never a game's contents. */
    private static final Pattern PLAIN_FAULT = Pattern.compile(
            "java\\.(io|nio|net)\\..*|org\\.sqlite\\..*|java\\.lang\\.(NoClassDefFound|ClassNotFound|OutOfMemory).*");

    private static final Pattern STACK_FRAME = Pattern.compile("\\sat \\S+\\(.*\\)$|\\.\\.\\. \\d+ more$");
    private static final Pattern WRITER = Pattern.compile("^\\[[ \\d.]+] (\\S+): ");

    String apply(String text) {
        String clean = withoutFaultMessages(text);
        // The longest first, in case one holds another.
        for (String secret : secrets.stream()
                .filter(secret -> !secret.isEmpty())
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList()) {
            clean = clean.replace(secret, GONE);
        }
        clean = KEY.matcher(clean).replaceAll("$1" + GONE);
        return HARDWARE_ADDRESS.matcher(clean).replaceAll(GONE);
    }

    /** A message can run over several lines, up to its first stack frame. Other programs' lines may come between. */
    private static String withoutFaultMessages(String text) {
        var kept = new StringBuilder();
        String quoting = null;
        for (String line : text.lines().toList()) {
            Matcher start = WRITER.matcher(line);
            String writer = start.find() ? start.group(1) : "";
            if (writer.equals(quoting)) {
                if (!STACK_FRAME.matcher(line).find() && !line.matches(".*: (INFO|WARN|ERROR) .*")) {
                    continue;
                }
                quoting = null;
            }
            int end = line.length();
            for (Matcher fault = FAULT.matcher(line); end == line.length() && fault.find(); ) {
                if (!PLAIN_FAULT.matcher(fault.group(1)).matches()) {
                    end = fault.end();
                    quoting = writer.isEmpty() ? quoting : writer;
                }
            }
            kept.append(line, 0, end).append(end < line.length() ? GONE : "").append('\n');
        }
        return kept.toString();
    }
}
