package centerpiece.tabletop.loot;

import centerpiece.fifth.Coins;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes into a sheet's list of items, which is a player's free text. */
final class Belongings {
    private Belongings() {}

    /** Each thing gets a line. Coins are added to an entry such as "12 gold" or "12 gp", or else get a line too. */
    static String adding(String items, Loot loot) {
        String list = items;
        for (String thing : loot.things()) {
            list = withLine(list, thing);
        }
        for (int i = 0; i < Coins.METALS.size(); i++) {
            int count = loot.coins().counts().get(i);
            list = count == 0 ? list : withCoins(list, Coins.METALS.get(i), count);
        }
        return list;
    }

    /** Only a whole entry counts, so "3 gold rings" and the end of "1,200 gold" are left alone. */
    private static String withCoins(String list, String metal, int count) {
        Matcher entry = Pattern.compile(
                        "(?:^|, |;) *(\\d{1,9}) ?(?:%s(?: pieces| coins)?|%sp) *(?:$|[,;.])"
                                .formatted(metal, metal.charAt(0)),
                        Pattern.MULTILINE | Pattern.CASE_INSENSITIVE)
                .matcher(list);
        return entry.find()
                ? list.substring(0, entry.start(1))
                        + (Long.parseLong(entry.group(1)) + count)
                        + list.substring(entry.end(1))
                : withLine(list, count + " " + metal);
    }

    private static String withLine(String list, String line) {
        return list.isBlank() ? line : list.stripTrailing() + "\n" + line;
    }
}
