package centerpiece.formats;

import static java.util.Objects.requireNonNull;

import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.game.Words;
import centerpiece.table.box.Wifi;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the text file on the boot partition asks for. One bad line refuses all of it. */
public record SettingsFile(Wifi wifi, boolean resetsPin) {
    private static final Pattern LINE = Pattern.compile("([^=:]*+)[=:](.*+)");
    private static final Pattern QUOTED = Pattern.compile("[\"“'‘](.*)[\"”'’]");
    private static final List<String> NAMES = List.of(
            "country",
            "hotspot-name",
            "hotspot-password",
            "channel",
            "firmware",
            "home-name",
            "home-password",
            "network",
            "reset-dm-pin");

    private record Setting(int line, String value) {}

    /** Empty when the file holds only remarks. */
    public static Optional<SettingsFile> read(byte[] bytes, Wifi current, RandomGenerator chance) {
        Map<String, Setting> settings = settings(TextFile.read(bytes));
        var file = new SettingsFile(current, false);
        for (String name : NAMES) {
            Setting setting = settings.get(name);
            try {
                file = setting == null ? file : file.with(name, setting.value(), chance);
            } catch (Refusal refusal) {
                throw Refusal.invalid("Line {0}: {1}", requireNonNull(setting).line(), refusal.words());
            }
        }
        return settings.isEmpty() ? Optional.empty() : Optional.of(file);
    }

    private static Map<String, Setting> settings(String text) {
        Map<String, Setting> settings = new HashMap<>();
        List<String> lines = text.lines().toList();
        for (int number = 1; number <= lines.size(); number++) {
            String line = lines.get(number - 1);
            if (line.isBlank() || line.strip().startsWith("#")) {
                continue;
            }
            Matcher parts = LINE.matcher(Require.atMost(Words.of("Line {0}", number), line, 200));
            String name = parts.matches()
                    ? parts.group(1).strip().toLowerCase(Locale.ROOT).replaceAll("[_ ]", "-")
                    : "";
            // The line is not quoted back: it may be a password, and the message goes on the panel.
            if (!NAMES.contains(name)) {
                throw Refusal.invalid(
                        "Line {0} is not a setting. The settings are {1}.", number, String.join(", ", NAMES));
            }
            Matcher quoted = QUOTED.matcher(parts.group(2).strip());
            String value = quoted.matches() ? quoted.group(1) : parts.group(2).strip();
            if (!value.isEmpty() && settings.put(name, new Setting(number, value)) != null) {
                throw Refusal.invalid("Line {0} sets {1} a second time.", number, name);
            }
        }
        return settings;
    }

    private SettingsFile with(String name, String value, RandomGenerator chance) {
        if (name.equals("reset-dm-pin")) {
            return new SettingsFile(wifi, either(value, "yes", "no"));
        }
        Wifi.Hotspot old = wifi.hotspot();
        Wifi next = switch (name) {
            case "country" -> wifi.inCountry(value, chance);
            case "home-name" -> wifi.joining(value, value.equals(wifi.homeName()) ? wifi.homePassword() : "");
            case "home-password" -> wifi.joining(homeName(), value);
            case "network" ->
                either(value, "home", "hotspot") ? wifi.joining(homeName(), wifi.homePassword()) : wifi.onHotspot();
            default ->
                wifi.withHotspot(
                        new Wifi.Hotspot(
                                name.equals("hotspot-name") ? value : old.name(),
                                name.equals("hotspot-password") ? value : old.password(),
                                name.equals("channel")
                                        ? (value.matches("\\d{1,3}") ? Integer.parseInt(value) : 0)
                                        : old.channel(),
                                name.equals("firmware") ? either(value, "minimal", "standard") : old.manyDevices()),
                        chance);
        };
        return new SettingsFile(next, resetsPin);
    }

    private String homeName() {
        if (wifi.homeName().isEmpty()) {
            throw Refusal.invalid("This needs a home-name line too.");
        }
        return wifi.homeName();
    }

    private static boolean either(String value, String yes, String no) {
        if (!value.equalsIgnoreCase(yes) && !value.equalsIgnoreCase(no)) {
            throw Refusal.invalid("It must be {0} or {1}.", yes, no);
        }
        return value.equalsIgnoreCase(yes);
    }
}
