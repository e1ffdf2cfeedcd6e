package centerpiece.tabletop.command;

import centerpiece.game.Command;

public sealed interface TabletopCommand extends Command
        permits SceneCommand,
                FogCommand,
                TokenCommand,
                MoveCommand,
                CombatCommand,
                DiceCommand,
                HandoutCommand,
                PartyCommand,
                HistoryCommand {}
