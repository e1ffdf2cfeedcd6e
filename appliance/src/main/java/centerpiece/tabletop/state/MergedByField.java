package centerpiece.tabletop.state;

/** Marks a public record that undo takes back component by component, leaving later changes to the others alone. */
public interface MergedByField {}
