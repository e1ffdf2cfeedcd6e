package centerpiece.trust;

import static centerpiece.game.Refusal.Reason.INVALID;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.fifth.Ability;
import centerpiece.fifth.D20Test;
import centerpiece.fifth.Spell;
import centerpiece.reference.Reference;
import centerpiece.store.JsonRows;
import centerpiece.table.Loop;
import centerpiece.table.lobby.LobbyCommand;
import centerpiece.tabletop.action.ActionCommand;
import centerpiece.tabletop.combat.CombatCommand;
import centerpiece.tabletop.party.PartyCommand;
import centerpiece.tabletop.roll.DiceCommand;
import centerpiece.tabletop.sheet.SheetCommand;
import centerpiece.tabletop.sheet.Sheets;
import centerpiece.testing.TestDaemon;
import centerpiece.testing.TestScreen;
import centerpiece.web.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

/** Neither what a phone sends nor what is stored can stop the table. */
class BadValuesTest {
    private static final String OWNER = "campaign/first";

    private final Party party = new Party(new SplittableRandom(1));
    private final TestScreen phone = party.phones.getFirst();
    private final String hero = phone.at("own-hero").path("id").asString();

    private static Spell longSum(int terms) {
        ObjectNode spell = Json.MAPPER.valueToTree(Reference.spell("fire-bolt"));
        ((ObjectNode) spell.at("/effects/0/damage/0")).put("dice", "1d6" + "+0".repeat(terms));
        return Json.MAPPER.treeToValue(spell, Spell.class);
    }

    @ParameterizedTest
    @ValueSource(ints = {1100, 1200, 20_000})
    void aSpellWithAnEndlessFormulaIsRefused(int terms) {
        assertThat(phone.refused(new SheetCommand.LearnSpell(hero, longSum(terms)), INVALID))
                .contains("longer than 100");
    }

    @Test
    void aPileOfAccentsIsRefusedBeforeItIsComposed() {
        assertThat(phone.refused(new LobbyCommand.TakeSeat("a" + "\u0301\u0323".repeat(25_000)), INVALID))
                .contains("accents");
    }

    @Test
    void oneThatWasStoredAlreadyOpensAndCanBeForgotten() {
        party.table
                .store
                .rows(OWNER)
                .put("spells/" + hero, JsonRows.write(new Sheets.Spellbook(List.of(longSum(20_000)))));
        party.table.restart();
        assertThat(phone.at("sheet/" + hero).toString()).contains("Fire Bolt");
        phone.ok(new SheetCommand.ForgetSpell(hero, "Fire Bolt"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"half", "{}", "null", "[]"})
    void aCampaignOpensWithoutAnyOneRowThatIsBad(String bad) {
        party.dm.ok(new CombatCommand.CallInitiative(party.liveScene()));
        party.dm.ok(new ActionCommand.AskRoll(
                party.liveScene(),
                List.of(hero),
                null,
                D20Test.saveOf(Ability.DEX),
                9,
                null,
                false,
                null,
                false,
                null));
        phone.ok(new DiceCommand.RollDice("d6", null, null));
        phone.ok(new PartyCommand.ChangeOwnHp(-1));
        party.screens.stream()
                .filter(screen -> !screen.equals(party.dm) && !screen.equals(phone))
                .forEach(TestScreen::disconnect);
        Map<String, String> rows = party.table.store.rows(OWNER);
        Map<String, String> sound = Map.copyOf(rows);
        Map<String, String> oneOfEachKind = new TreeMap<>();
        rows.keySet().forEach(key -> oneOfEachKind.putIfAbsent(key.replaceFirst("/.*", ""), key));
        assertThat(oneOfEachKind).hasSizeGreaterThan(20);
        for (String key : oneOfEachKind.values()) {
            rows.clear();
            rows.putAll(sound);
            rows.put(key, bad);
            party.table.restart();
            assertThat(party.dm.view).as(key).containsKey("board/desk");
            assertThat(phone.view).as(key).containsKey("controls");
            party.dm.ok(new DiceCommand.RollDice("d6", null, null));
            if (!bad.equals("{}")) {
                assertThat(party.dm.at("health").path("notice").asString())
                        .as(key)
                        .contains("cannot be read");
                assertThat(rows)
                        .as("%s is left for a version that can read it", key)
                        .containsKey(key);
            }
            party.dm.ok(new LobbyCommand.DismissNotice());
        }
    }

    @Test
    void theLoopOutlivesAnErrorAndHealthzSpeaksForIt(@TempDir Path folder) throws Exception {
        try (var box = new TestDaemon(folder)) {
            Loop loop = box.daemon.loop();
            loop.submit(table -> {
                throw new StackOverflowError("as a test");
            });
            assertThat(box.get("/healthz", null).statusCode()).isEqualTo(200);
            var stuck = new CompletableFuture<Void>();
            loop.submit(table -> stuck.join());
            assertThat(loop.answersWithin(0)).isFalse();
            stuck.complete(null);
            assertThat(box.get("/healthz", null).body()).asString().isEqualTo("ok");
        }
    }
}
