package centerpiece.host.checkup;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One line of a check-up. {@code advice} says what to do, and is null when nothing is wrong. */
public record Finding(
        String part,
        Verdict status,
        String detail,
        @Nullable String advice) {
    public enum Verdict {
        @JsonProperty("ok")
        OK,
        @JsonProperty("absent")
        ABSENT,
        @JsonProperty("failed")
        FAILED
    }

    static Finding ok(String part, String detail) {
        return new Finding(part, Verdict.OK, detail, null);
    }

    static Finding absent(String part, String detail) {
        return new Finding(part, Verdict.ABSENT, detail, null);
    }

    public static Finding failed(String part, String detail, String advice) {
        return new Finding(part, Verdict.FAILED, detail, advice);
    }

    public String line() {
        String line = "%-7s %-12s %s".formatted(status.name().toLowerCase(Locale.ROOT), part, detail);
        return advice == null ? line : line + "\n" + " ".repeat(21) + advice;
    }
}
