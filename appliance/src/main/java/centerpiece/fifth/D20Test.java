package centerpiece.fifth;

import centerpiece.game.Words;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A saving throw or an ability check. A check may name a skill, and then uses that skill's ability. */
public record D20Test(Ability ability, @Nullable Skill skill, boolean save) {
    public static D20Test saveOf(Ability ability) {
        return new D20Test(ability, null, true);
    }

    public Modifier.Stat stat() {
        return save ? Modifier.Stat.SAVE : Modifier.Stat.CHECK;
    }

    public Set<Circumstance> circumstances() {
        Circumstance with = Circumstance.valueOf((save || skill == null ? ability : skill.ability).name());
        return !save && skill == Skill.STEALTH ? Set.of(with, Circumstance.STEALTH) : Set.of(with);
    }

    /** Such as "DEX save" or "Sleight of hand check". */
    public Words words() {
        return Words.of(save ? "{0} save" : "{0} check", save || skill == null ? ability.name() : Words.naming(skill));
    }

    public String title() {
        return words().english();
    }
}
