package centerpiece.host.update;

import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Three numbers and nothing else, so that it is safe in a file's name and dpkg orders it the same way. */
public record Version(int major, int minor, int patch) {
    private static final Pattern FORM = Pattern.compile("(\\d{1,6})\\.(\\d{1,6})\\.(\\d{1,6})");
    private static final Comparator<Version> ORDER = Comparator.comparingInt(Version::major)
            .thenComparingInt(Version::minor)
            .thenComparingInt(Version::patch);

    /** Classes that run outside a jar have no version. */
    public static Version running() {
        return parse(Version.class.getPackage().getImplementationVersion()).orElse(new Version(0, 0, 0));
    }

    static Optional<Version> parse(@Nullable String text) {
        Matcher parts = FORM.matcher(String.valueOf(text));
        return parts.matches()
                ? Optional.of(new Version(
                        Integer.parseInt(parts.group(1)),
                        Integer.parseInt(parts.group(2)),
                        Integer.parseInt(parts.group(3))))
                : Optional.empty();
    }

    boolean isAfter(Version other) {
        return ORDER.compare(this, other) > 0;
    }

    @Override
    public String toString() {
        return major + "." + minor + "." + patch;
    }
}
