package centerpiece.tabletop.state;

import java.util.List;

/** A room that the DM has marked. Players are never sent any of it. */
public record Area(String name, String notes, List<Point> outline) implements Piecewise {}
