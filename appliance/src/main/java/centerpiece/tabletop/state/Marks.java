package centerpiece.tabletop.state;

import org.jspecify.annotations.Nullable;

/** What people have drawn and laid on a scene. */
public record Marks(Shelf<Drawing> drawings, Shelf<Template> templates) implements Piecewise {
    public static final Marks NONE = new Marks(Shelf.empty(), Shelf.empty());

    /** The owners that are not characters. */
    public static final String DM = "dm";

    public static final String TABLE = "table";

    public Marks withDrawing(String id, @Nullable Drawing drawing) {
        return new Marks(drawings.with(id, drawing), templates);
    }

    public Marks withTemplate(String id, @Nullable Template template) {
        return new Marks(drawings, templates.with(id, template));
    }
}
