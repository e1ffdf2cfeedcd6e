package centerpiece.pov;

import java.util.List;

public record Deck(String id, String name, List<PovCard> cards) {}
