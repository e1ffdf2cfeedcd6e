package centerpiece.tabletop.party;

import static centerpiece.game.Role.DM;
import static centerpiece.game.Role.PLAYER;
import static centerpiece.game.Role.TABLE;

import centerpiece.game.Allowed;
import centerpiece.game.Revisable;
import centerpiece.tabletop.feature.TabletopCommand;
import centerpiece.tabletop.feature.Undoable;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface PartyCommand extends TabletopCommand {
    /** A number that is left out stays as it is. {@code hp} is the maximum. */
    record Recruit(
            String name,
            @Nullable String cls,
            @Nullable Integer hp,
            @Nullable Integer ac,
            @Nullable Integer initiative) {
        public Recruit(String name, @Nullable String cls) {
            this(name, cls, null, null, null);
        }
    }

    /** Takes a free character, or asks for one that another seat holds. */
    @JsonTypeName("claim-hero")
    @Allowed(PLAYER)
    record ClaimHero(String hero) implements PartyCommand {}

    /** Gives up the seat's character and its claim. */
    @JsonTypeName("release-hero")
    @Allowed(PLAYER)
    record ReleaseHero() implements PartyCommand {}

    /** The panel may answer only while no DM is connected, and its yes opens no private handout. */
    @JsonTypeName("answer-claim")
    @Allowed({DM, TABLE})
    record AnswerClaim(String seat, String hero, boolean approve) implements PartyCommand {}

    /** Says whether the phone that plays a character may read what was sent to it before. */
    @JsonTypeName("answer-reader")
    @Allowed(DM)
    record AnswerReader(String seat, String hero, boolean approve) implements PartyCommand {}

    /** Null leaves a number as it is. */
    @JsonTypeName("set-own-stats")
    @Allowed(PLAYER)
    record SetOwnStats(
            @Nullable Integer hp,
            @Nullable Integer maxHp,
            @Nullable Integer ac) implements PartyCommand {}

    /** Negative is damage. */
    @JsonTypeName("change-own-hp")
    @Allowed(PLAYER)
    record ChangeOwnHp(int by) implements PartyCommand {}

    /** One character, or without one all of them. */
    @JsonTypeName("lock-heroes")
    @Allowed(DM)
    record LockHeroes(@Nullable String hero, boolean locked) implements PartyCommand {}

    /** Renames a character, or without one adds it. */
    @JsonTypeName("save-hero")
    @Allowed(DM)
    @Undoable("roster change")
    record SaveHero(@Nullable String hero, String name, String cls) implements PartyCommand, Revisable {}

    @JsonTypeName("remove-hero")
    @Allowed(DM)
    @Undoable("roster change")
    record RemoveHero(String hero) implements PartyCommand {}

    /** Replaces the roster. A character whose name stays keeps its tokens and numbers. */
    @JsonTypeName("import-roster")
    @Allowed(DM)
    @Undoable("roster import")
    record ImportRoster(List<Recruit> players) implements PartyCommand {}
}
