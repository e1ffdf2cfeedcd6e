package centerpiece.tabletop;

import centerpiece.game.Copies;
import centerpiece.tabletop.action.ActionCommand;
import centerpiece.tabletop.action.ActionRules;
import centerpiece.tabletop.action.ActionViews;
import centerpiece.tabletop.action.CreatureStatus;
import centerpiece.tabletop.action.Result;
import centerpiece.tabletop.campaign.CampaignEntry;
import centerpiece.tabletop.combat.Combat;
import centerpiece.tabletop.combat.CombatCommand;
import centerpiece.tabletop.combat.CombatRules;
import centerpiece.tabletop.combat.CombatViews;
import centerpiece.tabletop.combat.SharedFight;
import centerpiece.tabletop.effect.InForce;
import centerpiece.tabletop.feature.Feature;
import centerpiece.tabletop.fog.FogCommand;
import centerpiece.tabletop.fog.FogRules;
import centerpiece.tabletop.fog.FogViews;
import centerpiece.tabletop.handout.Delivery;
import centerpiece.tabletop.handout.Handout;
import centerpiece.tabletop.handout.HandoutCommand;
import centerpiece.tabletop.handout.HandoutRules;
import centerpiece.tabletop.handout.HandoutViews;
import centerpiece.tabletop.handout.Readers;
import centerpiece.tabletop.history.HistoryCommand;
import centerpiece.tabletop.history.HistoryRules;
import centerpiece.tabletop.history.HistoryViews;
import centerpiece.tabletop.light.Light;
import centerpiece.tabletop.light.LightCommand;
import centerpiece.tabletop.light.LightRules;
import centerpiece.tabletop.light.LightViews;
import centerpiece.tabletop.loot.LootRules;
import centerpiece.tabletop.mark.Drawing;
import centerpiece.tabletop.mark.MarkCommand;
import centerpiece.tabletop.mark.MarkRules;
import centerpiece.tabletop.mark.MarkViews;
import centerpiece.tabletop.mark.Template;
import centerpiece.tabletop.mat.Anchor;
import centerpiece.tabletop.mat.Mat;
import centerpiece.tabletop.mat.MatCommand;
import centerpiece.tabletop.mat.MatRules;
import centerpiece.tabletop.mat.MatViews;
import centerpiece.tabletop.mat.Miniatures;
import centerpiece.tabletop.monster.MonsterCommand;
import centerpiece.tabletop.monster.MonsterRules;
import centerpiece.tabletop.monster.MonsterViews;
import centerpiece.tabletop.move.MoveCommand;
import centerpiece.tabletop.move.MoveRules;
import centerpiece.tabletop.move.MoveViews;
import centerpiece.tabletop.note.Note;
import centerpiece.tabletop.note.NoteCommand;
import centerpiece.tabletop.note.NoteRules;
import centerpiece.tabletop.note.NoteViews;
import centerpiece.tabletop.note.Pin;
import centerpiece.tabletop.party.Claims;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.party.PartyRules;
import centerpiece.tabletop.party.PartyViews;
import centerpiece.tabletop.plan.PlanCommand;
import centerpiece.tabletop.plan.PlanRules;
import centerpiece.tabletop.plan.PlanViews;
import centerpiece.tabletop.plan.SavedPlan;
import centerpiece.tabletop.roll.DiceCommand;
import centerpiece.tabletop.roll.DiceRules;
import centerpiece.tabletop.roll.DiceViews;
import centerpiece.tabletop.roll.DmDice;
import centerpiece.tabletop.roll.LoggedRoll;
import centerpiece.tabletop.room.Room;
import centerpiece.tabletop.room.RoomCommand;
import centerpiece.tabletop.room.RoomRules;
import centerpiece.tabletop.room.RoomViews;
import centerpiece.tabletop.scene.SceneCommand;
import centerpiece.tabletop.scene.SceneRules;
import centerpiece.tabletop.scene.SceneViews;
import centerpiece.tabletop.sheet.Form;
import centerpiece.tabletop.sheet.PrivateNotes;
import centerpiece.tabletop.sheet.SheetCommand;
import centerpiece.tabletop.sheet.SheetRules;
import centerpiece.tabletop.sheet.SheetViews;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.tabletop.sight.SightCommand;
import centerpiece.tabletop.sight.SightRules;
import centerpiece.tabletop.sight.SightViews;
import centerpiece.tabletop.sound.Ambience;
import centerpiece.tabletop.sound.Mixer;
import centerpiece.tabletop.sound.Sound;
import centerpiece.tabletop.sound.SoundCommand;
import centerpiece.tabletop.sound.SoundRules;
import centerpiece.tabletop.sound.SoundViews;
import centerpiece.tabletop.state.Away;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Controls;
import centerpiece.tabletop.state.Entrance;
import centerpiece.tabletop.state.Fog;
import centerpiece.tabletop.state.Grid;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.HouseRules;
import centerpiece.tabletop.state.Monster;
import centerpiece.tabletop.state.Player;
import centerpiece.tabletop.state.Setting;
import centerpiece.tabletop.state.Token;
import centerpiece.tabletop.storage.Storage;
import centerpiece.tabletop.token.TokenCommand;
import centerpiece.tabletop.token.TokenRules;
import centerpiece.tabletop.token.TokenViews;
import centerpiece.tabletop.trap.Trap;
import centerpiece.tabletop.trap.TrapCommand;
import centerpiece.tabletop.trap.TrapRules;
import centerpiece.tabletop.trap.TrapViews;
import centerpiece.tabletop.travel.Stairs;
import centerpiece.tabletop.travel.TravelCommand;
import centerpiece.tabletop.travel.TravelRules;
import centerpiece.tabletop.travel.TravelViews;
import centerpiece.tabletop.visibility.Lighting;
import centerpiece.tabletop.visibility.Murk;
import centerpiece.tabletop.visibility.Sight;
import centerpiece.tabletop.visibility.Wall;
import centerpiece.tabletop.wall.WallCommand;
import centerpiece.tabletop.wall.WallRules;
import centerpiece.tabletop.wall.WallViews;
import java.util.List;

/** The tabletop's features. They settle, and their kinds are read, in this order. */
public final class Features {
    private Features() {}

    public static final List<Feature<?>> ALL = List.of(
            Feature.of(
                    SceneCommand.class,
                    new SceneRules(),
                    new SceneViews(),
                    Controls.KIND,
                    Campaign.STATUS,
                    Setting.KIND,
                    Grid.KIND),
            Feature.of(FogCommand.class, new FogRules(), new FogViews(), Fog.KIND),
            Feature.of(WallCommand.class, new WallRules(), new WallViews(), Wall.KIND),
            Feature.of(PartyCommand.class, new PartyRules(), new PartyViews(), Hero.KIND, Player.KIND, Claims.KIND),
            Feature.of(MonsterCommand.class, new MonsterRules(), new MonsterViews(), Monster.BLOCKS, Monster.KIND),
            // Before all that ask who is shown which scene.
            Feature.of(
                    TravelCommand.class,
                    new TravelRules(),
                    new TravelViews(),
                    Entrance.KIND,
                    Stairs.KIND,
                    Away.KIND,
                    Away.PAUSED),
            Feature.of(LightCommand.class, new LightRules(), new LightViews(), Lighting.KIND, Light.KIND, Light.STOWED),
            Feature.of(SightCommand.class, new SightRules(), new SightViews(), Sight.KIND),
            Feature.of(TokenCommand.class, new TokenRules(), new TokenViews(), Token.KIND),
            Feature.of(CombatCommand.class, new CombatRules(), new CombatViews(), SharedFight.KIND, Combat.KIND),
            Feature.of(MoveCommand.class, new MoveRules(), new MoveViews()),
            Feature.of(RoomCommand.class, new RoomRules(), new RoomViews(), Room.KIND),
            Feature.of(TrapCommand.class, new TrapRules(), new TrapViews(), Trap.KIND),
            Feature.of(
                    MarkCommand.class, new MarkRules(), new MarkViews(), HouseRules.KIND, Drawing.KIND, Template.KIND),
            Feature.of(
                    HandoutCommand.class,
                    new HandoutRules(),
                    new HandoutViews(),
                    Handout.KIND,
                    Delivery.KIND,
                    Readers.KIND),
            Feature.of(MatCommand.class, new MatRules(), new MatViews(), Mat.KIND, Miniatures.KIND, Anchor.KIND),
            Feature.of(SoundCommand.class, new SoundRules(), new SoundViews(), Sound.KIND, Ambience.KIND, Mixer.KIND),
            Feature.of(
                    SheetCommand.class,
                    new SheetRules(),
                    new SheetViews(),
                    Sheets.KIND,
                    Sheets.SPELLS,
                    PrivateNotes.KIND),
            Feature.of(
                    NoteCommand.class,
                    new NoteRules(),
                    new NoteViews(),
                    Note.KIND,
                    Note.OF_SCENE,
                    Note.OF_TOKEN,
                    Pin.KIND),
            LootRules.FEATURE,
            Feature.of(
                    ActionCommand.class,
                    new ActionRules(),
                    new ActionViews(),
                    CreatureStatus.KIND,
                    InForce.KIND,
                    Murk.KIND,
                    Form.KIND,
                    Result.KIND),
            // After all that add to its log.
            Feature.of(DiceCommand.class, new DiceRules(), new DiceViews(), LoggedRoll.KIND, DmDice.KIND),
            Feature.of(PlanCommand.class, new PlanRules(), new PlanViews(), SavedPlan.KIND),
            Feature.of(HistoryCommand.class, new HistoryRules(), new HistoryViews()));

    public static final Storage STORAGE = new Storage(Copies.plus(
            ALL.stream().flatMap(feature -> feature.kinds().stream()).toList(), CampaignEntry.KIND));
}
