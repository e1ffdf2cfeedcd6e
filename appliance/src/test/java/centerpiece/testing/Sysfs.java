package centerpiece.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A folder laid out as a Pi 5's /sys and /dev. */
public record Sysfs(Path root) {
    /** The fan's chip has the lower number, as on some kernels. */
    public Sysfs withPwm() throws IOException {
        chip(0, "1f0009c000.pwm");
        chip(2, "1f00098000.pwm");
        return this;
    }

    public void chip(int number, String device) throws IOException {
        String chip = "sys/class/pwm/pwmchip" + number + "/";
        write(chip + "npwm", "4");
        write(chip + "export", "");
        write(chip + "unexport", "");
        Files.createSymbolicLink(root.resolve(chip + "device"), Path.of("../../../" + device));
        for (String channel : List.of("pwm0/", "pwm1/")) {
            for (String file : List.of("period", "duty_cycle", "enable")) {
                write(chip + channel + file, "0");
            }
            write(chip + channel + "polarity", "normal");
        }
    }

    public Path write(String file, String text) throws IOException {
        Files.createDirectories(root.resolve(file).getParent());
        return Files.writeString(root.resolve(file), text + "\n");
    }

    /** "period duty_cycle", or "off" for a channel that is disabled and has no duty left. */
    public String pwm(int chip, int channel) throws IOException {
        Path folder = root.resolve("sys/class/pwm/pwmchip" + chip + "/pwm" + channel);
        return read(folder, "enable").equals("1")
                ? read(folder, "period") + " " + read(folder, "duty_cycle")
                : read(folder, "duty_cycle").equals("0") ? "off" : "disabled with a duty";
    }

    private static String read(Path folder, String file) throws IOException {
        return Files.readString(folder.resolve(file)).strip();
    }
}
