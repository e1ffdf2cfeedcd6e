package centerpiece.game;

/** Marks a command that is worse than useless when it comes late, such as a move or a roll. */
public interface Perishable {
    int FRESH_MS = 4000;
}
