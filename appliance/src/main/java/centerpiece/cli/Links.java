package centerpiece.cli;

import java.util.List;

/** Where the four screens are. Keys ride in the fragment, which browsers never send, so no log can hold one. */
public record Links(String base, String tableKey, String dmKey) {
    static String base(String host, int port) {
        return "http://" + host + (port == 80 ? "" : ":" + port);
    }

    String players() {
        return base + "/";
    }

    String dm() {
        return base + "/dm#key=" + dmKey;
    }

    List<String> lines(boolean withKeys) {
        return List.of(
                "Table: " + base + "/table" + (withKeys ? "#key=" + tableKey : ""),
                "DM: " + (withKeys ? dm() : base + "/dm"),
                "Players: " + players(),
                "Projector: " + base + "/projector");
    }
}
