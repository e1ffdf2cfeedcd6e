package centerpiece.tabletop.room;

import centerpiece.game.Key;
import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.FeatureViews;
import centerpiece.tabletop.state.IdMap;

public final class RoomViews implements FeatureViews {
    @Key("room/")
    record RoomView(String id, Room room) implements View {}

    @Override
    public void onBoard(Board board, Views views) {
        if (board.isDesk()) {
            views.part(board.scene().all(Room.KIND), RoomViews::draw);
        }
    }

    private static void draw(IdMap<Room> rooms, Views views) {
        rooms.forEach((id, room) -> views.put(id, new RoomView(id, room)));
    }
}
