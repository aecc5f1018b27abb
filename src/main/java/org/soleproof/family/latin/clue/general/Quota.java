package org.soleproof.family.latin.clue.general;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.soleproof.family.latin.clue.ClueDetail;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueReader;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Phrases;
import org.soleproof.model.Ints;

/**
 * How many cells may hold one of some symbols, as in {@code 2-3 of 1 5}.
 *
 * @param most {@link #ANY} if there is no limit
 * @param symbols their indexes, ascending
 */
public record Quota(int least, int most, Ints symbols) implements ClueDetail {
  public static final int ANY = Integer.MAX_VALUE;

  private static final Pattern TEXT =
      Pattern.compile("(?i)(\\d{1,5})(?: ?[-–] ?(\\d{1,5})| ?(\\+))? of (.+)");

  @Override
  public String text(LatinGrid grid) {
    return least
        + (most == ANY ? "+" : most == least ? "" : "-" + most)
        + " of "
        + grid.symbols().text(symbols);
  }

  static Quota read(String text, ClueKind kind, ClueReader reader) {
    Matcher parts = TEXT.matcher(text);
    if (!parts.matches()) {
      throw reader.error(
          kind.key()
              + " needs a number and symbols, such as '2 of 1 3', '2-4 of 9' or '1+ of 5', not "
              + Phrases.quoted(text));
    }
    int least = Integer.parseInt(parts.group(1));
    int most =
        parts.group(3) != null
            ? ANY
            : parts.group(2) != null ? Integer.parseInt(parts.group(2)) : least;
    if (most < least) {
      throw reader.error(
          kind.key() + " has the range " + least + "-" + most + ", which runs backwards");
    }
    return new Quota(
        least,
        most,
        Ints.of(reader.symbols(parts.group(4), kind.key()).stream().distinct().sorted().toArray()));
  }
}
