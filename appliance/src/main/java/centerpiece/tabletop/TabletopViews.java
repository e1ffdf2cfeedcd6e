package centerpiece.tabletop;

import centerpiece.game.Actor;
import centerpiece.game.Attendance;
import centerpiece.game.Role;
import centerpiece.game.Views;
import centerpiece.tabletop.campaign.CampaignViews;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.Sources;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Side;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.visibility.Visibility;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws each feature's views as a section of its own. */
final class TabletopViews {
    private TabletopViews() {}

    static void shared(Tabletop state, Attendance attendance, @Nullable String audience, Views views) {
        var visibility = Visibility.ofGroupOn(state, attendance, audience);
        Board board = board(Side.LIVE, visibility.live(), visibility);
        views.sections(Features.ALL, (feature, section) -> {
            feature.views().forAll(visibility, section);
            if (board != null) {
                feature.views().onBoard(board, section);
            }
        });
    }

    static BitSet staleSections(Tabletop before, Tabletop after) {
        List<Source> changed = Sources.changedBetween(before, after);
        var stale = new BitSet();
        for (int i = 0; i < Features.ALL.size(); i++) {
            stale.set(i, !Collections.disjoint(Features.ALL.get(i).reads(), changed));
        }
        return stale;
    }

    static void own(Tabletop state, Attendance attendance, Actor viewer, Views views) {
        if (viewer.role() == Role.GUEST) {
            // A guest has no seat, character or duty, and so nothing of their own.
            return;
        }
        var visibility = Visibility.of(state, attendance, viewer);
        Board desk = visibility.dm() ? board(Side.DESK, state.deskScene(), visibility) : null;
        views.sections(Features.ALL, (feature, section) -> {
            feature.views().forOne(visibility, section);
            if (visibility.dm()) {
                feature.views().forDm(visibility, section);
            }
            if (desk != null) {
                feature.views().onBoard(desk, section);
            }
        });
        if (visibility.dm()) {
            CampaignViews.forDm(state, views);
        }
    }

    private static @Nullable Board board(Side side, @Nullable Scene scene, Visibility visibility) {
        return scene == null ? null : new Board(side, scene, visibility, visibility.area(scene));
    }
}
