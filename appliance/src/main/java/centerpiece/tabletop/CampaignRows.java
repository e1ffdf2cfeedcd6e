package centerpiece.tabletop;

import static java.util.Objects.requireNonNullElseGet;

import centerpiece.game.Rows;
import centerpiece.game.Saved;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Combat;
import centerpiece.tabletop.state.Creature;
import centerpiece.tabletop.state.Drawing;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Handout;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.HouseRules;
import centerpiece.tabletop.state.Marks;
import centerpiece.tabletop.state.Roll;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.state.Shelf;
import centerpiece.tabletop.state.Sound;
import centerpiece.tabletop.state.Staging;
import centerpiece.tabletop.state.Template;
import centerpiece.tabletop.state.Token;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A campaign as rows: one an entity, so that a move writes one token. */
public final class CampaignRows {
    private CampaignRows() {}

    record CampaignRow(boolean ownRoster, @Nullable String live, List<Handout.Delivery> deliveries) {}

    record SceneRow(Setting setting, Grid grid) {}

    record CombatRow(
            List<Combat.Combatant> combatants,
            Combat.Turn turn,
            int rewound,
            @Nullable List<Combat.Ended> ended) {}

    public static void write(Campaign campaign, Rows rows) {
        rows.put("campaign", new CampaignRow(campaign.ownRoster(), campaign.live(), campaign.deliveries()));
        campaign.scenes().forEach((id, scene) -> write(scene, rows));
        campaign.heroes().forEach((id, hero) -> rows.put("hero/" + id, hero));
        campaign.monsters().forEach((id, monster) -> rows.put("monster/" + id, monster));
        campaign.handouts().forEach((id, handout) -> rows.put("handout/" + id, handout));
        campaign.log().forEach(line -> rows.put("roll/" + line.id(), line));
        campaign.sounds().forEach((id, sound) -> rows.put("sound/" + id, sound));
        rows.put("rules", campaign.rules());
    }

    public static Optional<Campaign> read(Saved saved) {
        return saved.one("campaign", CampaignRow.class).map(row -> {
            Map<String, Scene> scenes = new HashMap<>();
            saved.all("scene/", SceneRow.class).forEach((id, scene) -> scenes.put(id, read(id, scene, saved)));
            return new Campaign(
                    Shelf.of(scenes),
                    Shelf.of(saved.all("hero/", Hero.class)),
                    Shelf.of(saved.all("monster/", Creature.class)),
                    Shelf.of(saved.all("handout/", Handout.class)),
                    row.deliveries(),
                    saved.all("roll/", Roll.Logged.class).values().stream()
                            .sorted(Comparator.comparingLong(Roll.Logged::number))
                            .toList(),
                    row.ownRoster(),
                    row.live(),
                    Shelf.of(saved.all("sound/", Sound.class)),
                    saved.one("rules", HouseRules.class).orElse(HouseRules.USUAL));
        });
    }

    private static void write(Scene scene, Rows rows) {
        Combat combat = scene.combat();
        rows.put("scene/" + scene.id(), new SceneRow(scene.setting(), scene.grid()));
        rows.put("fog/" + scene.id(), scene.fog());
        LayoutRows.write(scene.id(), scene.layout(), rows);
        rows.put("combat/" + scene.id(), new CombatRow(combat.order(), combat.turn(), 0, combat.ended()));
        scene.tokens().forEach((id, token) -> rows.put("token/" + scene.id() + "/" + id, token));
        scene.marks().drawings().forEach((id, drawing) -> rows.put("drawing/" + scene.id() + "/" + id, drawing));
        scene.marks().templates().forEach((id, template) -> rows.put("template/" + scene.id() + "/" + id, template));
        rows.put("staging/" + scene.id(), scene.staging());
    }

    private static Scene read(String id, SceneRow row, Saved saved) {
        return Scene.of(id, row.setting(), row.grid(), false).edit(draft -> {
            saved.one("fog/" + id, Fog.class).ifPresent(fog -> draft.fog = fog);
            draft.layout = LayoutRows.read(id, saved);
            saved.one("combat/" + id, CombatRow.class).ifPresent(combat -> draft.combat = read(combat));
            draft.tokens = Shelf.of(saved.all("token/" + id + "/", Token.class));
            draft.marks = new Marks(
                    Shelf.of(saved.all("drawing/" + id + "/", Drawing.class)),
                    Shelf.of(saved.all("template/" + id + "/", Template.class)));
            saved.one("staging/" + id, Staging.class).ifPresent(staging -> draft.staging = staging);
        });
    }

    private static Combat read(CombatRow row) {
        var combatants =
                row.combatants().stream().collect(Collectors.toMap(Combat.Combatant::id, combatant -> combatant));
        // Format 1 kept no list of ended turns: those above the active combatant had had theirs.
        List<Combat.Ended> ended = requireNonNullElseGet(
                row.ended(),
                () -> row.combatants().stream()
                        .takeWhile(one -> row.turn().active() != null
                                && !one.id().equals(row.turn().active()))
                        .map(one -> new Combat.Ended(new Combat.Turn(row.turn().round(), one.id()), List.of()))
                        .toList());
        return new Combat(Shelf.of(combatants), row.turn(), ended);
    }
}
