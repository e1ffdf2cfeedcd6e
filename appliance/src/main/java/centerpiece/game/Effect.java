package centerpiece.game;

import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** What a {@link Cue} shows on screens: a record named by {@code @JsonTypeName}. The rules of a view hold for it. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "effect")
public interface Effect {}
