package centerpiece.tabletop.party;

/** A seat that asks for a character that is not free. */
public record Claim(String seat, String hero) {}
