package centerpiece.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import centerpiece.formats.RosterFile.Player;
import centerpiece.game.Refusal;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RosterFileTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{\"name\":\"Ana\",\"cls\":\"Bard, retired\"},{\"name\":\"Bo\"}]",
                "{\"night\":3,\"players\":[{\"name\":\" Ana \",\"cls\":\"Bard, retired\",\"hp\":{}},{\"name\":\"Bo\",\"cls\":null}]}",
                "// ours\n[{Name:'Ana', class:'Bard, retired'},{name:'Bo'},]",
                "name,class\nAna,\"Bard, retired\"\nBo,",
                "The party;;\n\nPlayer;Class;Character name\nSam;Bard, retired;Ana\nKim;;Bo\n;;",
                "Ana\tBard, retired\nBo",
                "Character Name;Class & Level;Player Name\nAna;Bard, retired;Sam\nBo;;Kim",
                "Nom;Classe\nAna;Bard, retired\nBo;",
                "Player;PC;Class\nSam;Ana;Bard, retired\nKim;Bo;",
                "Who;Klasse\nAna;Bard, retired\nBo;",
            })
    void eachShapeGivesTheSameParty(String text) {
        assertThat(RosterFile.read(text)).containsExactly(plain("Ana", "Bard, retired"), plain("Bo", ""));
    }

    private static Player plain(String name, String cls) {
        return new Player(name, cls, null, null, null);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Name,Class,HP,AC,Initiative\nAna,Bard,44,18,-1",
                "Init;Armor Class;Hit Points;Class;Name\n\u22121;18 (plate);31/44;Bard;Ana",
                "Name,Class,HP,AC,Init\nAna,Bard,４４,18,-1\nTotal,,44,18,",
                "Name,Class,HP,Max HP,AC,Init\nAna,Bard,3,44.0,18,-1",
                "[{name: 'Ana', cls: 'Bard', maxHp: 44, ac: '18', initiative: -1}]"
            })
    void numbersComeWithTheCharacter(String text) {
        assertThat(RosterFile.read(text)).containsExactly(new Player("Ana", "Bard", 44, 18, -1));
    }

    @Test
    void theDmSaysWhichColumnIsWhich() {
        String text = "Pelaaja;Hahmo;Luokka\nSam;Ana;Bard";
        assertThatThrownBy(() -> RosterFile.read(text)).hasMessageContaining("which are name and class");
        assertThat(RosterFile.sample(text, Columns.GUESSED).rows()).hasSize(2);
        assertThat(RosterFile.read(text, new Columns(Separator.SEMICOLON, 1, Map.of("name", 1, "cls", 2))))
                .containsExactly(plain("Ana", "Bard"));
    }

    @Test
    void aHyphenInANameSeparatesNothing() {
        assertThat(RosterFile.read("Jean-Luc\nMary-Ann")).containsExactly(plain("Jean-Luc", ""), plain("Mary-Ann", ""));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            quoteCharacter = '`',
            value = {
                "[{\"name\":\"Ana\"},{\"name\":\"ana \"}]~Two players are named ana",
                "[{\"name\":\"Ana\"},{\"cls\":\"Bard\"}]~Player 2 needs a \"name\"",
                "[{\"name\":\"Ana\",\"cls\":[]}]~\"cls\" must be text",
                "[{\"name\":\"Ana\",\"name\":\"Bo\"}]~Duplicate",
                "`[{\"name\":\"Ana\"},\n{\"name\" \"Bo\"}]`~broken at line 2",
                "{\"party\":[]}~under \"players\"",
                "[]~no players",
                "`name,hp\nAna,4d8`~Line 2: the hit points must be a whole number",
                "`name,class\nAna,Bard\n,Monk`~Line 3: the name is empty",
                "`name,class\nAna,Bard,3`~Line 2: there are more columns",
            })
    void aBadRosterIsRefusedWithItsCause(String text, String cause) {
        assertThatThrownBy(() -> RosterFile.read(text))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
    }

    @Test
    void limitsAreRefusedAndNotOverflowed() {
        assertThatThrownBy(() -> RosterFile.read("[".repeat(100_000))).hasMessageContaining("nested too deeply");
        assertThatThrownBy(() -> RosterFile.read("a,b\n".repeat(201))).hasMessageContaining("holds 200");
    }

    @Test
    void aFileIsToldFromADeckOrLeftOpen() {
        assertThat(TextKind.of("Title\nName;Class\nAna;Chef")).contains(TextKind.ROSTER);
        assertThat(TextKind.of("Quiet,Loud\nApprentice,Wizard")).contains(TextKind.DECK);
        assertThat(TextKind.of("[['Quiet', 'Loud']]")).contains(TextKind.DECK);
        assertThat(TextKind.of("[{name: 'Ana'}]")).contains(TextKind.ROSTER);
        assertThat(TextKind.of("Ana,Bard\nBo,Wizard")).isEmpty();
    }

    @Test
    void codeFencesAreNotPlayers() {
        assertThat(RosterFile.read("```csv\r\nname,class\r\nPip,Bard\r\n```\r\n".getBytes(UTF_8)))
                .containsExactly(plain("Pip", "Bard"));
    }

    @Property(tries = 2000, seed = "1")
    void anyTextIsReadOrRefused(@ForAll("scraps") List<String> scraps) {
        byte[] bytes = String.join("", scraps).getBytes(UTF_8);
        List<Function<byte[], List<?>>> readers = List.of(RosterFile::read, DeckFile::read);
        for (var reader : readers) {
            try {
                assertThat(reader.apply(bytes)).isNotEmpty();
            } catch (Refusal refusal) {
                assertThat(refusal.text()).isNotBlank().doesNotContain("\n");
            }
        }
    }

    @Provide
    Arbitrary<List<String>> scraps() {
        return Arbitraries.of(
                        "[",
                        "]",
                        "{",
                        "}",
                        "[{",
                        "\"name\":",
                        "\"cls\":",
                        "\"players\":",
                        "\"x\"",
                        "null",
                        "1e999",
                        "name",
                        "class",
                        "left",
                        "right",
                        ",",
                        ";",
                        "\t",
                        "|",
                        "\"",
                        "\n",
                        "\r",
                        " ",
                        "é",
                        "\uFEFF",
                        "//",
                        "\"\\ud800\"",
                        "sep=")
                .list()
                .ofMaxSize(14);
    }
}
