package centerpiece.pov;

public enum PovMode {
    TEAMS,
    TOGETHER,
    FREE,
    EVERYONE;

    int teams() {
        return this == TEAMS ? 2 : 1;
    }
}
