package centerpiece.pov;

import centerpiece.game.Attendance;
import centerpiece.game.Copies;
import centerpiece.game.Seat;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Seat ids by team. A team is also a queue: its first seat owns its next round. */
record Roster(List<List<String>> teams) {
    static Roster empty(int teams) {
        return new Roster(Collections.nCopies(teams, List.of()));
    }

    /** Drops who has left, and puts who has come on the smaller team, up to a limit. */
    Roster following(Attendance attendance, int limit) {
        var roster = new Roster(teams.stream()
                .map(team -> Copies.minus(team, id -> attendance.seat(id).isEmpty()))
                .toList());
        for (Seat seat : attendance.seats()) {
            if (roster.teamOf(seat.id()) < 0 && roster.size() < limit) {
                int last = teams.size() - 1;
                roster = roster.moving(
                        seat.id(),
                        roster.teams.get(last).size() < roster.teams.getFirst().size() ? last : 0);
            }
        }
        return roster;
    }

    /** A team that everyone has left gets a player from the other, so that the game can go on. */
    Roster refilled(@Nullable String staying) {
        int empty = teams.indexOf(List.<String>of());
        if (empty < 0 || size() < 2) {
            return this;
        }
        return moving(
                Copies.minus(teams.get(1 - empty), id -> id.equals(staying)).getLast(), empty);
    }

    /** To the back of a team's queue. */
    Roster moving(String seat, int team) {
        return new Roster(IntStream.range(0, teams.size())
                .mapToObj(i -> {
                    List<String> others = Copies.minus(teams.get(i), seat::equals);
                    return i == team ? Copies.plus(others, seat) : others;
                })
                .toList());
    }

    /** -1 for a seat that is not playing. */
    int teamOf(@Nullable String seat) {
        return IntStream.range(0, teams.size())
                .filter(i -> seat != null && teams.get(i).contains(seat))
                .findFirst()
                .orElse(-1);
    }

    int size() {
        return teams.stream().mapToInt(List::size).sum();
    }
}
