package centerpiece.pov;

public enum PovMode {
    TEAMS,
    TOGETHER,
    FREE;

    int teams() {
        return this == TEAMS ? 2 : 1;
    }
}
