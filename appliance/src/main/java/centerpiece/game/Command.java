package centerpiece.game;

import com.fasterxml.jackson.annotation.JsonTypeInfo;

/**
 * A record under a game's sealed root, named by {@code @JsonTypeName} and opened to roles by {@link Allowed}. Each
 * component must be in the message unless it is {@code @Nullable}.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "action")
public interface Command {}
