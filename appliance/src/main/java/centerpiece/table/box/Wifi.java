package centerpiece.table.box;

import static java.nio.charset.StandardCharsets.UTF_8;

import centerpiece.game.Refusal;
import centerpiece.game.Require;
import java.util.List;
import java.util.Locale;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The network as its owner wants it.
 *
 * @param country null until the first boot has asked; only a box with no touch screen uses its radio before
 * @param homePassword empty for an open network; it belongs in no view
 */
public record Wifi(@Nullable String country, Hotspot hotspot, boolean atHome, String homeName, String homePassword) {
    static final Wifi UNSET = new Wifi(null, new Hotspot("Centerpiece", "", 6, true), false, "", "");

    /** No letter that can be misread from across a table, and none that would make a password look like hex. */
    private static final String PASSWORD_LETTERS = "ghjkmnpqrstuvwxyz23456789";

    private static final Pattern PASSWORD = Pattern.compile("[ -~]{8,63}");
    private static final int MAX_NAME_BYTES = 32;

    /** {@code manyDevices} chooses the minimal Wi-Fi firmware, which takes more clients. */
    public record Hotspot(String name, String password, int channel, boolean manyDevices) {}

    public Wifi inCountry(String typed, RandomGenerator chance) {
        String code = typed.strip().toUpperCase(Locale.ROOT);
        code = code.equals("UK") ? "GB" : code;
        if (!List.of(Locale.getISOCountries()).contains(code)) {
            throw Refusal.invalid("The country must be two letters, such as GB or US.");
        }
        return new Wifi(code, hotspot, atHome, homeName, homePassword).withHotspot(hotspot, chance);
    }

    /** An empty password means a new random one. */
    public Wifi withHotspot(Hotspot wanted, RandomGenerator chance) {
        if (!List.of(1, 6, 11, 36).contains(wanted.channel())) {
            throw Refusal.invalid("The channel must be 1, 6, 11 or 36.");
        }
        String password = wanted.password().isEmpty() ? newPassword(chance) : password(wanted.password());
        var checked = new Hotspot(name(wanted.name()), password, wanted.channel(), wanted.manyDevices());
        return new Wifi(country, checked, atHome, homeName, homePassword);
    }

    public Wifi joining(String name, String password) {
        return new Wifi(country, hotspot, true, name(name), password.isEmpty() ? "" : password(password));
    }

    public Wifi onHotspot() {
        return new Wifi(country, hotspot, false, homeName, homePassword);
    }

    Wifi onStandardFirmware() {
        var standard = new Hotspot(hotspot.name(), hotspot.password(), hotspot.channel(), false);
        return new Wifi(country, standard, atHome, homeName, homePassword);
    }

    /** Kept exactly as typed: a space at the end is part of a network's name. */
    private static String name(String name) {
        Require.atMost("The network's name", name, MAX_NAME_BYTES);
        if (name.isBlank()
                || name.getBytes(UTF_8).length > MAX_NAME_BYTES
                || name.chars().anyMatch(Character::isISOControl)) {
            throw Refusal.invalid("A network's name is one line of 1 to {0} bytes.", MAX_NAME_BYTES);
        }
        return name;
    }

    private static String password(String password) {
        if (!PASSWORD.matcher(password).matches()) {
            throw Refusal.invalid("A Wi-Fi password is 8 to 63 characters, with no accents.");
        }
        return password;
    }

    private static String newPassword(RandomGenerator chance) {
        return "k"
                + chance.ints(11, 0, PASSWORD_LETTERS.length())
                        .mapToObj(index -> PASSWORD_LETTERS.substring(index, index + 1))
                        .collect(Collectors.joining());
    }
}
