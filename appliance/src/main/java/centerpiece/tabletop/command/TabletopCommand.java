package centerpiece.tabletop.command;

import centerpiece.game.Command;

public sealed interface TabletopCommand extends Command
        permits SceneCommand,
                FogCommand,
                WallCommand,
                SightCommand,
                RoomCommand,
                TrapCommand,
                TokenCommand,
                MoveCommand,
                CombatCommand,
                DiceCommand,
                HandoutCommand,
                PartyCommand,
                HistoryCommand,
                MarkCommand,
                MatCommand,
                SoundCommand,
                CampaignCommand {}
