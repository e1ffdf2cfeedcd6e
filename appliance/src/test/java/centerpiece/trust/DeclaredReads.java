package centerpiece.trust;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.View;
import centerpiece.game.Views;
import centerpiece.table.World;
import centerpiece.tabletop.Features;
import centerpiece.tabletop.feature.Board;
import centerpiece.tabletop.feature.Feature;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Entities;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.Scene;
import centerpiece.tabletop.state.Side;
import centerpiece.tabletop.state.Source;
import centerpiece.tabletop.state.StoredKind;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Unsaved;
import centerpiece.tabletop.visibility.Lineup;
import centerpiece.tabletop.visibility.Visibility;
import centerpiece.testing.TestScreen;
import java.util.AbstractMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Draws each feature's views from a state that notes what is read, since an undeclared read is a stale screen. */
final class DeclaredReads {
    private final Set<Object> read = new HashSet<>();

    static void check(World world, List<TestScreen> screens) {
        var noting = new DeclaredReads();
        Tabletop state = noting.watching(world.state(Tabletop.class));
        Views nowhere = new Views() {
            @Override
            public void put(View view) {}

            @Override
            public void put(String id, View view) {}
        };
        Set<String> undeclared = new TreeSet<>();
        for (TestScreen screen : screens) {
            var visibility = Visibility.of(state, world.attendance(), screen.actor());
            Scene scene = visibility.dm() ? state.deskScene() : visibility.live();
            noting.read.clear();
            Board board = scene == null
                    ? null
                    : new Board(visibility.dm() ? Side.DESK : Side.LIVE, scene, visibility, visibility.area(scene));
            Set<Object> area = Set.copyOf(noting.read);
            noting.read.clear();
            state.scenesInUse().forEach(one -> Lineup.of(state, one));
            Set<Object> lineup = Set.copyOf(noting.read);
            for (Feature<?> feature : Features.ALL) {
                noting.read.clear();
                feature.views().forAll(visibility, nowhere);
                feature.views().forOne(visibility, nowhere);
                if (visibility.dm()) {
                    feature.views().forDm(visibility, nowhere);
                }
                if (board != null) {
                    feature.views().onBoard(board, nowhere);
                }
                noting.read.removeAll(feature.reads());
                noting.read.removeAll(lineup);
                if (feature.reads().contains(Source.Part.AREA)) {
                    noting.read.removeAll(area);
                }
                for (Object source : noting.read) {
                    undeclared.add(feature.views().getClass().getSimpleName() + ": "
                            + (source instanceof StoredKind<?> kind
                                    ? kind.key()
                                    : "unsaved " + state.get((Unsaved<?>) source)));
                }
            }
        }
        assertThat(undeclared).as("read, and not declared").isEmpty();
    }

    private Tabletop watching(Tabletop state) {
        Campaign campaign = state.campaign();
        IdMap<Scene> scenes = IdMap.empty();
        for (Scene scene : campaign.scenes().values().toList()) {
            scenes = scenes.with(scene.id(), new Scene(scene.id(), watching(scene.entities())));
        }
        return new Tabletop(
                new Campaign(scenes, watching(campaign.entities())),
                watching(state.entities()),
                watching(state.unsaved()));
    }

    private Entities watching(Entities entities) {
        return new Entities(watching(entities.byKind()));
    }

    private <K, V> Map<K, V> watching(Map<K, V> map) {
        return new AbstractMap<>() {
            @Override
            public Set<Entry<K, V>> entrySet() {
                return map.entrySet();
            }

            @Override
            public V getOrDefault(Object key, V otherwise) {
                read.add(key);
                return map.getOrDefault(key, otherwise);
            }
        };
    }
}
