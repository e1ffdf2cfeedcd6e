package centerpiece.tabletop.sheet;

import centerpiece.fifth.CharacterClass;
import centerpiece.fifth.CharacterSheet;
import centerpiece.fifth.Profile;
import centerpiece.fifth.SheetFigures;
import centerpiece.fifth.Spell;
import centerpiece.fifth.StatBlock;
import centerpiece.game.Actor;
import centerpiece.game.MergedByField;
import centerpiece.game.Refusal;
import centerpiece.game.Require;
import centerpiece.tabletop.state.Campaign;
import centerpiece.tabletop.state.Hero;
import centerpiece.tabletop.state.IdMap;
import centerpiece.tabletop.state.StoredKind;
import centerpiece.tabletop.state.Tabletop;
import centerpiece.tabletop.state.Token;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Characters' sheets and spells, each kept under its character's id. */
public final class Sheets {
    public static final int MAX_SPELLS = 60;
    public static final int MAX_SPELL_TEXT_IN_ALL = 2_000_000;

    private static final Pattern LEVEL = Pattern.compile("\\b\\d{1,2}\\b");

    public static final StoredKind<CharacterSheet> KIND = StoredKind.many(
                    StoredKind.Home.CAMPAIGN, "sheet", CharacterSheet.class)
            .belongingToACreature(false)
            .startingAs((campaign, id) -> campaign.heroes().has(id) ? of(IdMap.empty(), campaign.hero(id)) : null)
            .checkedBy((sheet, place) -> {
                place.campaign().hero(place.id());
                sheet.check();
            });

    public static final StoredKind<Spellbook> SPELLS = StoredKind.many(
                    StoredKind.Home.CAMPAIGN, "spells", Spellbook.class)
            .belongingToACreature(false)
            .startingAs((campaign, id) -> new Spellbook(List.of()))
            .checkedBy((book, place) -> {
                place.campaign().hero(place.id());
                book.check();
            })
            .atMostText(MAX_SPELL_TEXT_IN_ALL, Spellbook::allText, "spells over all sheets");

    /** Copies, so that a new reference changes no character. */
    public record Spellbook(List<Spell> spells) implements MergedByField {
        private static final int MAX_TEXT = 2000;

        private String allText() {
            return spells.stream().map(Spellbook::text).collect(Collectors.joining());
        }

        private static String text(Spell spell) {
            return String.join(
                    "",
                    spell.school(),
                    spell.classes().toString(),
                    spell.castingTime(),
                    spell.range(),
                    spell.components(),
                    spell.duration(),
                    spell.summary(),
                    spell.growth());
        }

        private void check() {
            Require.between("The number of spells", spells.size(), 0, MAX_SPELLS);
            for (Spell spell : spells) {
                Require.between("A spell's level", spell.level(), 0, 9);
                Require.atMost("A spell's text", text(spell), MAX_TEXT);
                spell.castBy(new Spell.Caster(20, 5, 0, 0), 9).check();
            }
        }
    }

    private Sheets() {}

    /** A character that has none yet has a blank one, of the class that the roster gives, and at its level if that says "Fighter 3". */
    public static CharacterSheet of(IdMap<CharacterSheet> sheets, Hero hero) {
        CharacterSheet sheet = sheets.get(hero.id());
        return sheet != null
                ? sheet
                : CharacterSheet.blank(
                                hero.classId() == null
                                        ? null
                                        : CharacterClass.valueOf(hero.classId().name()))
                        .withLevel(Math.clamp(
                                LEVEL.matcher(hero.cls())
                                        .results()
                                        .mapToInt(found -> Integer.parseInt(found.group()))
                                        .sum(),
                                1,
                                20));
    }

    public static SheetFigures figures(Campaign campaign, Hero hero) {
        return new SheetFigures(of(campaign.all(KIND), hero));
    }

    public static List<Spell> spells(Campaign campaign, String hero) {
        Spellbook book = campaign.all(SPELLS).get(hero);
        return book == null ? List.of() : book.spells();
    }

    /** The copies from before a spell said what it leaves to the DM. */
    public static Stream<Spell> oldCopies(Campaign campaign) {
        return campaign.all(SPELLS)
                .values()
                .flatMap(book -> book.spells.stream())
                .filter(spell -> spell.leftToDm() == null);
    }

    public static Campaign withNewCopies(Campaign campaign, List<Spell> spells) {
        return campaign.withAll(SPELLS, campaign.all(SPELLS).map(book -> {
            List<Spell> next = book.spells.stream()
                    .map(old -> spells.stream()
                            .filter(spell ->
                                    old.leftToDm() == null && spell.id().equals(old.id()))
                            .findFirst()
                            .orElse(old))
                    .toList();
            return next.equals(book.spells) ? book : new Spellbook(next);
        }));
    }

    public static Profile profile(Campaign campaign, Hero hero) {
        return figures(campaign, hero).profile(spells(campaign, hero.id()));
    }

    public static Profile profile(Campaign campaign, Token token) {
        Form form = campaign.all(Form.KIND).get(token.id());
        StatBlock block = form == null ? campaign.block(token) : form.block();
        return token.own() == null && form == null
                ? profile(campaign, campaign.hero(token.id()))
                : block == null ? Profile.PLAIN : Profile.of(block);
    }

    /** For saves, defences and counters. Working out the spells is most of a profile's cost. */
    public static Profile withoutSpells(Campaign campaign, Token token) {
        return token.own() == null && !campaign.all(Form.KIND).has(token.id())
                ? figures(campaign, campaign.hero(token.id())).profile(List.of())
                : profile(campaign, token);
    }

    /** The character that a command names. A player may name only their own. */
    public static Hero ownedBy(Tabletop state, Actor actor, String hero) {
        if (!actor.isDm() && !state.requireHero(actor).id().equals(hero)) {
            throw Refusal.forbidden("That is not your character.");
        }
        return state.campaign().hero(hero);
    }
}
