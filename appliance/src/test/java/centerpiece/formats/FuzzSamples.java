package centerpiece.formats;

import centerpiece.table.box.Wifi;
import java.util.stream.Stream;

/** Small good inputs for the fuzzer to start from. Between them they reach each part of each reader. */
final class FuzzSamples {
    static final String[] ROSTERS = {
        "name,class,hp,ac,initiative\nAnn,\"Fighter, 3\",44,18,+2\nBen,Wizard,20,12,1\n",
        "Ann - Fighter\nBen (Wizard)\nCy\n",
        "[{\"name\":\"Ann\",\"cls\":\"Fighter\",\"hp\":44},{\"name\":\"Ben\",\"cls\":\"Wizard\"},{\"name\":\"Cy\"}]"
    };
    static final String[] DECKS = {
        "left;right\nHot;Cold\n\"Up; high\";Down\nWet;Dry\n",
        "1. Hot / Cold\n2. Up vs. Down\n3. Wet - Dry\n",
        "| left | right |\n|---|---|\n| Hot | Cold |\n| Up | Down |\n",
        "{\"cards\":[{\"left\":\"Hot\",\"right\":\"Cold\"},{\"left\":\"Up\",\"right\":\"Down\"},{\"left\":\"A\",\"right\":\"B\"}]}"
    };
    static final String[] STAT_BLOCKS = {"""
        ## Fen Witch
        Medium Fey, Neutral
        AC 15 Initiative +2
        HP 44 (8d8 + 8)
        Speed 30 ft.
        STR 10 DEX 14 CON 12 INT 16 WIS 12 CHA 18
        Skills Arcana +5, Stealth +4
        Immunities Poison; Charmed
        CR 3 (XP 700)
        Actions
        **Claw.** Melee Attack Roll: +4, reach 5 ft. Hit: 7 (2d4 + 2) Slashing damage plus 3 (1d6) Poison damage.
        **Wail (Recharge 5-6).** Wisdom Saving Throw: DC 14, each creature in a 15-foot Cone. Failure: 7 (2d6) Psychic damage, and it is Frightened. Success: Half damage.
        **Spellcasting.** She casts one of these, using Charisma (spell save DC 14): At Will: Light, Fly, 1/Day Each: Fireball (level 4 version), Hold Person
        Legendary Actions
        **Swipe.** She makes one Claw attack.
        **Blink.** She casts Misty Step.
        """, """
        Bog Rat
        Small beast, unaligned
        Armor Class 12
        Hit Points 7 (2d6)
        Speed 30 ft.
        STR DEX CON INT WIS CHA
        7 (-2) 15 (+2) 11 (+0) 2 (-4) 10 (+0) 4 (-3)
        Challenge 1/8 (25 XP)
        Keen Smell. It has advantage on checks
        that rely on smell.
        Actions
        Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 4 (1d4 + 2) piercing damage.
        """, """
        {"Name":"Imp","Type":"Tiny fiend","HP":{"Value":10,"Notes":"(3d4+3)"},"AC":{"Value":13},"Speed":["20 ft."],
        "Abilities":{"Str":6,"Dex":17,"Con":13,"Int":11,"Wis":12,"Cha":14},"Challenge":"1",
        "Actions":[{"Name":"Sting","Content":"+5 to hit. Hit: 5 (1d4 + 3) piercing damage."},{"Name":"Hide","Content":"It hides."},{"Name":"Run","Content":"It runs."}]}"""};
    static final String[] SETTINGS = {
        "# The box\ncountry = GB\nhotspot-name = Our table\nhotspot-password = long enough\nchannel = 6\n"
    };
    static final String[] UVTT = {"""
        {"resolution":{"map_origin":{"x":0,"y":0},"map_size":{"x":10,"y":10},"pixels_per_grid":100},
        "line_of_sight":[[{"x":1,"y":1},{"x":9,"y":1},{"x":9,"y":9},{"x":1,"y":8}]],
        "objects_line_of_sight":[[{"x":4,"y":4},{"x":5,"y":4},{"x":5,"y":5},{"x":4,"y":4}]],
        "portals":[{"closed":true,"bounds":[ {"x":1,"y":2}, {"x":1,"y":3}]},{"closed":false,"bounds":[ {"x":2,"y":2}, {"x":2,"y":3}]}],
        "lights":[{"position":{"x":3,"y":3},"range":4,"color":"ffffaa00"},{"position":{"x":6,"y":3},"range":2}],
        "environment":{"ambient_light":"ff202020"},"image":"data:image/png;base64,iVBORw0KGgo="}"""};
    static final String[] WATABOU = {"""
        {"title":"Hall","rects":[{"x":0,"y":0,"w":4,"h":4},{"x":4,"y":1,"w":1,"h":1},{"x":5,"y":0,"w":90,"h":90},{"x":0,"y":6,"w":4,"h":4,"rotunda":true},{"x":4,"y":7,"w":1,"h":1}],
        "doors":[{"x":4,"y":1,"dir":{"x":1,"y":0},"type":1},{"x":4,"y":7,"dir":{"x":1,"y":0},"type":6},{"x":4,"y":1,"dir":{"x":1,"y":0},"type":3}],
        "notes":[{"text":"Damp","ref":"1","pos":{"x":1,"y":1}},{"text":"Dry","ref":"2","pos":{"x":9,"y":9}},{"text":"","pos":{"x":4,"y":1}}],
        "columns":[{"x":7,"y":7},{"x":8,"y":8},{"x":9,"y":8}],"water":[{"x":1,"y":1},{"x":2,"y":1},{"x":2,"y":2}]}"""};
    static final String[] DICE = {
        "4d6dl1 + 2", "d20+5 adv [to hit]", "(2d6!+3)*2 fire, cold # why", "7 (2d6) plus 9d4r<3min2kh3/2", "d%"
    };
    static final Wifi WIFI = new Wifi("GB", new Wifi.Hotspot("Centerpiece", "old-password", 6, true), false, "", "");

    private FuzzSamples() {}

    static String[] all() {
        return Stream.of(ROSTERS, DECKS, STAT_BLOCKS, WATABOU)
                .flatMap(Stream::of)
                .toArray(String[]::new);
    }
}
