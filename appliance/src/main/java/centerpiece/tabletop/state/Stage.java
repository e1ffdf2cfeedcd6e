package centerpiece.tabletop.state;

import centerpiece.game.Actor;
import centerpiece.game.Copies;
import centerpiece.game.Role;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The room's projector and loudspeaker. They belong to the box, and stay as they are from campaign to campaign.
 *
 * @param screens the connected pages that could show the mat or play sound, oldest first; not saved
 * @param calibrator the connection of the DM who has the test pattern up; not saved
 */
public record Stage(
        Mat mat,
        Mixer mixer,
        List<Screen> screens,
        @Nullable String calibrator) {
    public static final Stage NEW = new Stage(
            new Mat(Mat.Mode.FIT, Mat.Calibration.NONE), new Mixer(Mixer.Output.BOX, 70, 100, false), List.of(), null);

    public record Mat(Mode mode, Calibration calibration) {
        public enum Mode {
            FIT,
            FOLLOW,
            LOCKED
        }

        /**
         * @param diagonal of the whole screen, in inches; null until it is measured
         * @param stretch makes squares square again where a slanted projector has squashed them
         * @param corners how far each is pulled in, as shares of the screen, clockwise from the top left
         */
        public record Calibration(
                @Nullable Double diagonal, double stretch, List<Point> corners, int quarterTurns, boolean flipped) {
            static final Calibration NONE = new Calibration(null, 1, Collections.nCopies(4, new Point(0, 0)), 0, false);
        }
    }

    /** Volumes are from 0 to 100. */
    public record Mixer(Output output, int ambience, int effects, boolean paused) {
        public enum Output {
            BOX(Role.TABLE),
            PROJECTOR(Role.PROJECTOR),
            SPARE_TABLE(Role.SPARE_TABLE),
            DM(Role.DM);

            public final Role role;

            Output(Role role) {
                this.role = role;
            }
        }
    }

    /**
     * @param pass the page's own secret, which it shows to fetch a sound
     * @param onBox whether it is the box's own HDMI
     * @param heard the media of the last effects that it was asked to play
     */
    public record Screen(Actor actor, String pass, boolean onBox, Extent extent, List<String> heard) {}

    /** A page's size and the diagonal of its whole screen, in its own pixels. */
    public record Extent(double width, double height, double diagonal) {}

    /** The one screen that stands for a role. A projector that someone has set up goes before the box's own HDMI. */
    public Optional<Screen> first(Role role) {
        return screens.stream()
                .filter(screen -> screen.actor().role() == role)
                .min(Comparator.comparing(Screen::onBox));
    }

    public Stage with(Mat next) {
        return new Stage(next, mixer, screens, calibrator);
    }

    public Stage with(Mixer next) {
        return new Stage(mat, next, screens, calibrator);
    }

    /** A page that is listed already keeps its place. */
    public Stage with(Screen screen) {
        Map<String, Screen> byConnection = new LinkedHashMap<>();
        Copies.plus(screens, screen)
                .forEach(each -> byConnection.put(each.actor().connection(), each));
        return withScreens(List.copyOf(byConnection.values()));
    }

    public Stage withScreens(List<Screen> next) {
        return new Stage(mat, mixer, next, calibrator);
    }

    public Stage withCalibrator(@Nullable String connection) {
        return new Stage(mat, mixer, screens, connection);
    }
}
