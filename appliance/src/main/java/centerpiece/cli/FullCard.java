package centerpiece.cli;

import centerpiece.game.Words;
import centerpiece.store.CardSpace;
import centerpiece.table.Loop;
import centerpiece.table.lobby.LobbyCommand;
import java.io.IOException;

/** Keeps a reserve of room while there is plenty. When the card fills, it gives that up and tells the DM, once. */
final class FullCard implements BackgroundTasks.Task {
    private final CardSpace space;
    private final Loop loop;
    private boolean told;

    FullCard(CardSpace space, Loop loop) {
        this.space = space;
        this.loop = loop;
    }

    @Override
    public void run() throws IOException {
        space.makeRoom();
        space.keepReserve();
        if (space.isNearlyFull() && !told) {
            loop.report(
                    new LobbyCommand.ReportNotice(
                            Words.of(
                                    "The box's card is full. Download a backup under Settings, then delete a campaign for good, or delete some maps and restart the box.")));
        }
        told = space.isNearlyFull();
    }
}
