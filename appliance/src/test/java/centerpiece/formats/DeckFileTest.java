package centerpiece.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import centerpiece.formats.DeckFile.Card;
import centerpiece.game.Refusal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeckFileTest {
    private static final List<Card> CARDS = List.of(new Card("Quiet", "Loud"), new Card("Plain, dull", "Fancy"));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Quiet,Loud\n\"Plain, dull\",Fancy",
                "Quiet;Loud\r\nPlain, dull;Fancy\r\n",
                "Quiet\tLoud\rPlain, dull\tFancy\r",
                "| Quiet | Loud |\n\n| Plain, dull | Fancy |\n",
                "Quiet , Loud\n \"Plain, dull\" , \"Fancy\"\n",
                "sep=;\nQuiet;Loud;;\n;;;\nPlain, dull;Fancy;;\n",
                "Friday's deck,\n,\nLeft,Right\nQuiet,Loud\n\"Plain, dull\",Fancy",
                "Our deck, second try\n\nleft,right\nQuiet,Loud\nleft,right\n\"Plain,\n dull\",Fancy",
                "No.;Right end;Left end;Notes\n1;Loud;Quiet;good one\n2;Fancy;Plain, dull;\n",
                "Quiet - Loud\nPlain, dull – Fancy",
                "Quiet:Loud\nPlain, dull: Fancy",
                "Quiet / Loud\nPlain, dull/Fancy",
                "Quiet <-> Loud\nPlain, dull ↔ Fancy",
                "Quiet vs. Loud\nPlain, dull vs Fancy",
                "1. Quiet; Loud\n2) Plain, dull; Fancy",
                "- Quiet - Loud\n- Plain, dull - Fancy",
                "# Ours\n# Friday\n\"1. Quiet\",\"Loud\"\n---,---\n\"2. Plain, dull\",\"Fancy\"",
                "1;Quiet;Loud\n2;Plain, dull;Fancy",
                "Links;Rechts\nQuiet;Loud\nPlain, dull;Fancy",
                "Low;High\nQuiet;Loud\nPlain, dull;Fancy",
                "| Side A | Side B |\n|---|:---|\n| Quiet | Loud |\n| Plain, dull | Fancy |",
                "[[\"Quiet\", \"Loud\"], [\"Plain, dull\", \"Fancy\"]]",
                "['Quiet', 'Loud'],\n['Plain, dull', 'Fancy'],",
                "export const cards = [{id: 1, left: 'Quiet', right: 'Loud'}, {Right: 'Fancy', Left: 'Plain, dull'}];",
                "{title: 'Ours', tags: ['a', 'b'], basic: [['Quiet', 'Loud']], more: [{x: 'Plain, dull', y: 'Fancy'}]}",
                "[{id: 'a', ends: ['Quiet', 'Loud']}, {id: 'b', ends: ['Plain, dull', 'Fancy']}]",
                "['Quiet - Loud', 'Plain, dull - Fancy']",
                "{'Quiet': 'Loud', 'Plain, dull': 'Fancy'}",
            })
    void theWaysThatPeopleSaveADeckGiveTheSameCards(String text) {
        assertThat(DeckFile.read(text)).isEqualTo(CARDS);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "windows-1252,false"})
    void accentsSurviveEachEncoding(String encoding, boolean marked) {
        String text = (marked ? "\uFEFF" : "") + "left,right\nCafé crème,Thé glacé\nNaïve,Blasé\n";
        assertThat(DeckFile.read(text.getBytes(Charset.forName(encoding))))
                .containsExactly(new Card("Café crème", "Thé glacé"), new Card("Naïve", "Blasé"));
    }

    @Test
    void punctuationInAnEndStaysThere() {
        assertThat(DeckFile.read("\"Good\" film\t\"Bad\" film\nQuiet, mostly\tLoud"))
                .containsExactly(new Card("\"Good\" film", "\"Bad\" film"), new Card("Quiet, mostly", "Loud"));
        assertThat(DeckFile.read("AC/DC / Abba\nLo-fi / Hi-fi"))
                .containsExactly(new Card("AC/DC", "Abba"), new Card("Lo-fi", "Hi-fi"));
        assertThat(DeckFile.read("1. FC Köln,Pub team\nLow,High\nHot,Cold"))
                .extracting(Card::left)
                .containsExactly("1. FC Köln", "Low", "Hot");
    }

    @Test
    void theDmSaysWhichColumnIsWhich() {
        String text = "Vasen;Oikea;Huom\nQuiet;Loud;ok\nPlain, dull;Fancy;";
        assertThat(DeckFile.sample(text, Columns.GUESSED).columns())
                .isEqualTo(new Columns(Separator.SEMICOLON, 0, Map.of("left", 0, "right", 1)));
        assertThat(DeckFile.read(text, new Columns(null, 1, Map.of()))).isEqualTo(CARDS);
        assertThat(DeckFile.read("Low,High", new Columns(Separator.COMMA, 0, Map.of("left", 1, "right", 0))))
                .containsExactly(new Card("High", "Low"));
    }

    @Test
    void anotherFormatIsNamed() {
        assertThatThrownBy(() -> DeckFile.read("GIF89a\1\0\1\0\0\0".getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("format is GIF")
                .hasMessageNotContaining("save it as CSV");
        assertThatThrownBy(() -> DeckFile.read("%PDF-1.4\na,b".getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("format is PDF");
        assertThatThrownBy(() -> DeckFile.read("[['a', 'b'], ['c']]")).hasMessageContaining("Card 2 needs two ends");
    }

    @Test
    void leftAndRightAreACardWhenCardsStandAboveThem() {
        assertThat(DeckFile.read("a,b\nc,d\ne,f\nLeft,Right")).hasSize(4);
        assertThat(DeckFile.read("Left-handed,Right-handed\na,b")).hasSize(2);
        assertThatThrownBy(() -> DeckFile.read("a,b\nLeft,Right\nc,d"))
                .hasMessageContaining("Line 2: this looks like a header");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Lonely", "a,b,c", ",b", "\"open,b\nc,d", "\"a\" b,c"})
    void aRowThatCannotBeReadIsNamedByItsLine(String row) {
        for (String newline : List.of("\n", "\r\n")) {
            assertThatThrownBy(
                            () -> DeckFile.read(("a,b\n\n\"two\nlines\",d\n" + row + "\ne,f").replace("\n", newline)))
                    .isInstanceOf(Refusal.class)
                    .hasMessageStartingWith("Line 5: ");
        }
    }

    @Test
    void whatIsNoDeckOrPastALimitIsRefused() {
        assertThatThrownBy(() -> DeckFile.read(("a,".repeat(900) + "\n").repeat(2000)))
                .hasMessageContaining("500000 cells");
        assertThatThrownBy(() -> DeckFile.read("left,right\n")).hasMessageContaining("no cards");
        assertThatThrownBy(() -> DeckFile.read(new byte[0])).hasMessageContaining("no cards");
        assertThatThrownBy(() -> DeckFile.read(new byte[] {'P', 'K', 3, 4, 0, 0}))
                .hasMessageContaining("save it as CSV");
        assertThatThrownBy(() -> DeckFile.read("a," + "b".repeat(81))).hasMessageContaining("longer than 80");
        assertThatThrownBy(() -> DeckFile.read("a,b\n".repeat(5001))).hasMessageContaining("holds 5000");
        assertThatThrownBy(() -> DeckFile.read("a,b\n".repeat(900_000))).hasMessageContaining("over 20000 rows");
        assertThatThrownBy(() -> DeckFile.read(new byte[TextFile.MAX_BYTES + 1]))
                .hasMessageContaining("4 MB");
    }

    @Property(tries = 200, seed = "1")
    void anyQuotedCardsComeBack(@ForAll("ends") List<String> ends, @ForAll("separators") char separator) {
        List<Card> cards = ends.stream()
                .map(end -> new Card("a" + end + "a", "b" + end + "b"))
                .toList();
        String text = cards.stream()
                .map(card -> Stream.of(card.left(), card.right())
                        .map(end -> '"' + end.replace("\"", "\"\"") + '"')
                        .collect(Collectors.joining(String.valueOf(separator))))
                .collect(Collectors.joining("\r\n"));
        assertThat(DeckFile.read(text)).isEqualTo(cards);
    }

    @Provide
    Arbitrary<List<String>> ends() {
        return Arbitraries.strings()
                .withChars(",;|\"'<>=#\\xé")
                .ofMaxLength(12)
                .list()
                .ofMinSize(1)
                .ofMaxSize(8);
    }

    @Provide
    Arbitrary<Character> separators() {
        return Arbitraries.of(',', ';', '\t', '|');
    }
}
