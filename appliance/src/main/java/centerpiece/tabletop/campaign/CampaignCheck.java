package centerpiece.tabletop.campaign;

import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.combat.CombatRules;
import centerpiece.tabletop.dice.DiceRules;
import centerpiece.tabletop.handout.HandoutRules;
import centerpiece.tabletop.mark.MarkLimits;
import centerpiece.tabletop.party.Roster;
import centerpiece.tabletop.scene.SceneRules;
import centerpiece.tabletop.sound.SoundRules;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Combat;
import centerpiece.tabletop.state.Condition;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.Lattice;
import centerpiece.tabletop.state.Look;
import centerpiece.tabletop.state.Marks;
import centerpiece.tabletop.state.Media;
import centerpiece.tabletop.state.Roll;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.state.Shelf;
import centerpiece.tabletop.token.Placing;
import centerpiece.tabletop.token.TokenRules;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;

/** Holds a campaign from a file to what commands would have held it to. Each failure is a refusal that names its cause. */
public final class CampaignCheck {
    private static final Pattern ID = Pattern.compile("[a-z0-9-]{1,40}");

    private static final int MAX_TEMPLATES = 1000;

    private CampaignCheck() {}

    public static void check(Campaign campaign) {
        each(campaign.heroes(), Roster.MAX_HEROES, "characters", (id, hero) -> {
            Require.atMost("A class", hero.cls(), 100);
            return id.equals(hero.id())
                    && isSound(hero.creature())
                    && hero.creature().is(Look.Kind.PLAYER)
                    && !Set.of(Marks.DM, Marks.TABLE).contains(id);
        });
        require(
                campaign.heroes().values().map(Hero::name).distinct().count()
                        == campaign.heroes().size(),
                "the roster");
        each(campaign.scenes(), SceneRules.MAX_SCENES, "scenes", (id, scene) -> {
            scene(campaign, scene);
            return true;
        });
        each(campaign.monsters(), TokenRules.MAX_MONSTERS, "saved monsters", (id, monster) -> isSound(monster));
        each(campaign.handouts(), HandoutRules.MAX_HANDOUTS, "handouts", (id, handout) -> {
            Require.atMost("A handout's title", handout.title(), 120);
            Require.atMost("A handout's text", handout.text(), HandoutRules.MAX_TEXT);
            Media.checked(handout.image());
            return id.equals(handout.id());
        });
        each(
                campaign.sounds(),
                SoundRules.MAX_SOUNDS,
                "sounds",
                (id, sound) -> id.equals(sound.checked().id()));
        require(
                campaign.deliveries().size() <= HandoutRules.MAX_HANDOUTS * Roster.MAX_HEROES,
                "the list of what was sent");
        long rolls = campaign.log().stream()
                .map(Roll.Logged::id)
                .filter(ID.asMatchPredicate())
                .distinct()
                .count();
        require(rolls == campaign.log().size() && rolls <= DiceRules.MAX_LOG, "the roll log");
        MarkLimits.check(campaign.checked());
    }

    private static void scene(Campaign campaign, Scene scene) {
        Setting setting = scene.setting();
        Lattice lattice = scene.fog().lattice();
        double cell = lattice.step() * Lattice.SPECKS_A_CELL;
        // Fog keeps the lattice of an earlier grid, and any lawful grid could have been that one.
        Grid.of(cell).checked(setting.width(), setting.height());
        require(
                covers(lattice.x(), lattice.cols(), cell, setting.width())
                        && covers(lattice.y(), lattice.rows(), cell, setting.height())
                        && scene.fog().revealed().copy().length() <= lattice.cols() * lattice.rows(),
                "a scene's fog");
        each(scene.tokens(), Placing.MAX_TOKENS, "tokens a scene", (id, token) -> {
            token.at().checked();
            return id.equals(token.id())
                    && isSound(token.creature())
                    && token.number() >= 1
                    && token.number() <= Placing.MAX_TOKENS
                    && token.creature().is(Look.Kind.PLAYER)
                            == campaign.heroes().has(id);
        });
        Combat combat = scene.combat();
        each(
                combat.combatants(),
                CombatRules.MAX_COMBATANTS,
                "combatants",
                (id, combatant) -> scene.tokens().has(id) && Double.isFinite(combatant.rank()));
        require(
                combat.turn().round() >= 0
                        && (combat.turn().active() == null
                                || combat.combatants().has(combat.turn().active())),
                "a fight");
        each(
                scene.marks().drawings(),
                2 * MarkLimits.MAX_SCENE_STROKES,
                "strokes a scene",
                (id, drawing) -> id.equals(drawing.id()));
        each(scene.marks().templates(), MAX_TEMPLATES, "templates a scene", (id, template) -> id.equals(template.id()));
        LayoutCheck.check(scene);
    }

    /** A scene's fog is made from these, so they are checked before it is. */
    public static void ground(Setting setting, Grid grid) {
        SceneRules.setting(setting.name(), setting.folder(), setting.media(), setting.width(), setting.height());
        grid.checked(setting.width(), setting.height());
        require(
                Math.min(grid.offsetX(), grid.offsetY()) >= 0
                        && Math.max(grid.offsetX(), grid.offsetY()) <= grid.size(),
                "a grid");
    }

    private static boolean covers(double start, int specks, double cell, int side) {
        double squares = (side - start) / cell;
        return start <= 0
                && start >= -cell
                && specks % Lattice.SPECKS_A_CELL == 0
                && (double) specks / Lattice.SPECKS_A_CELL >= squares - 1e-6
                && (double) specks / Lattice.SPECKS_A_CELL <= squares + 1.001;
    }

    private static boolean isSound(Creature creature) {
        creature.stats().checked();
        creature.look().checked();
        creature.conditions().forEach(condition -> Require.line("A condition", condition.name(), 30));
        return creature.conditions().size() <= Condition.MAX_A_CREATURE;
    }

    static <V> void each(Shelf<V> shelf, int max, String things, BiPredicate<String, V> sound) {
        shelf.requireRoom(0, max, things)
                .forEach((id, value) -> require(
                        ID.matcher(id).matches() && sound.test(id, value),
                        "one of its " + things.replace(" a scene", "")));
    }

    private static void require(boolean sound, String what) {
        if (!sound) {
            throw Refusal.invalid("Something is wrong with " + what + ".");
        }
    }
}
