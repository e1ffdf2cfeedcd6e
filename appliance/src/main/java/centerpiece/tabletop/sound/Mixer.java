package centerpiece.tabletop.sound;

import centerpiece.game.Role;
import centerpiece.tabletop.state.StoredKind;

/** Where sound plays, and its volumes from 0 to 100. It belongs to the box. */
public record Mixer(Output output, int ambience, int effects, boolean paused) {
    public static final StoredKind<Mixer> KIND =
            StoredKind.one(StoredKind.Home.BOX, "mixer", Mixer.class, new Mixer(Output.BOX, 70, 100, false));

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
