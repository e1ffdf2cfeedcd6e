package centerpiece.tabletop.mat;

/** A page's size and the diagonal of its whole screen, in its own pixels. */
public record Extent(double width, double height, double diagonal) {}
