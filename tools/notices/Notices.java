import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Notices.java PROJECT CLASSPATH FILE: gathers the licences and notices of all that the jar holds. Those of a library come
 * from its own files. For one that ships none, {@code texts/NAME.txt} must have them, or the build fails.
 */
class Notices {
    private static final Pattern LEGAL = Pattern.compile("(?i)(.*[/-])?(licen[cs]e|notice|copying)(\\.(txt|md|zentus))?");

    /** Each text once, with the names of all that it belongs to. */
    private final Map<String, List<String>> owners = new LinkedHashMap<>();
    private final List<Path> kept;

    private Notices(Path texts) throws IOException {
        kept = list(texts);
    }

    public static void main(String[] arguments) throws IOException {
        Path project = Path.of(arguments[0]);
        var notices = new Notices(project.resolve("tools/notices/texts"));
        notices.add("Centerpiece", Files.readString(project.resolve("LICENSE")));
        notices.add("srd", "The reference", List.of());
        for (String name : Files.readAllLines(project.resolve("kiosk/target/packages.txt"))) {
            notices.addPackage(name, project.resolve("kiosk/node_modules").resolve(name));
        }
        for (String entry : arguments[1].split(File.pathSeparator)) {
            if (entry.endsWith(".jar")) {
                notices.addJar(Path.of(entry));
            }
        }
        Path file = Path.of(arguments[2]);
        Files.createDirectories(file.getParent());
        Files.writeString(file, notices.text());
    }

    private void addPackage(String name, Path folder) throws IOException {
        List<String> texts = new ArrayList<>();
        for (Path file : list(folder)) {
            if (LEGAL.matcher(file.getFileName().toString()).matches()) {
                texts.add(Files.readString(file));
            }
        }
        add(folder.getFileName().toString(), name, texts);
    }

    /** Maven keeps a jar under GROUP/ARTIFACT/VERSION. */
    private void addJar(Path jar) throws IOException {
        List<String> texts = new ArrayList<>();
        try (var zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                if (LEGAL.matcher(entry.getName()).matches()) {
                    texts.add(new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
                }
            }
        }
        Path artifact = jar.getParent().getParent();
        String name = artifact.getParent().getFileName() + "/" + artifact.getFileName();
        add(name, name + " " + jar.getParent().getFileName(), texts);
    }

    /** A kept text is for each library that has its name as a word of its own, as org/jetty-http has jetty. */
    private void add(String name, String title, List<String> ownTexts) throws IOException {
        List<String> texts = new ArrayList<>(ownTexts);
        for (Path file : kept) {
            String word = file.getFileName().toString().replace(".txt", "");
            if (ownTexts.isEmpty() && name.matches("(.*/)?" + Pattern.quote(word) + "([/-].*)?")) {
                texts.add(Files.readString(file));
            }
        }
        if (texts.isEmpty()) {
            throw new IOException(title + " ships no licence. Put its notice in tools/notices/texts.");
        }
        texts.forEach(text -> add(title, text));
    }

    private void add(String title, String text) {
        owners.computeIfAbsent(text.replace("\r", "").strip(), unused -> new ArrayList<>()).add(title);
    }

    private String text() {
        var all = new StringBuilder("Centerpiece holds the work of others, under these licences and notices.\n");
        owners.forEach((text, titles) ->
                all.append("\n\n======== ").append(String.join(", ", titles)).append("\n\n").append(text).append('\n'));
        return all.toString();
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
