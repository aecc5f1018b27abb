package org.soleproof.family.cover;

import java.util.List;
import java.util.Optional;
import org.soleproof.document.Mapping;
import org.soleproof.document.Node;
import org.soleproof.document.Scalar;
import org.soleproof.picture.Numbers;

/** A listed piece's name, and how many copies of it a solution uses. */
public record Supply(String name, int min, int max) {
  public static final int ANY = 1_000_000;
  public static final int MOST_LISTED = 1_000;

  /**
   * Reads {@code name} and {@code count}, if the item has keys. The count is a number, a range or
   * {@code any}.
   */
  public static Supply read(Node item, String fallback) {
    Mapping keys = item instanceof Mapping mapping ? mapping : Mapping.empty(item.place());
    String name = keys.textAt("name").orElse(fallback);
    Optional<Scalar> count = keys.scalarAt("count");
    if (count.isEmpty()) {
      return new Supply(name, 1, 1);
    }
    int[] range =
        count.get().word().equalsIgnoreCase("any")
            ? new int[] {0, ANY}
            : count.get().range("count", ANY);
    return new Supply(name, range[0], range[1]);
  }

  /** The items of a list of pieces, of which there must be some. */
  public static List<Node> listed(Node list, String what) {
    if (list.items().isEmpty() || list.items().size() > MOST_LISTED) {
      throw list.place()
          .error(
              what
                  + " must list from 1 to "
                  + Numbers.grouped(MOST_LISTED)
                  + "; use count for copies");
    }
    return list.items();
  }

  public Supply withCount(int fewest, int most) {
    return new Supply(name, fewest, most);
  }

  public String count() {
    return min == 0 && max == ANY ? "any" : min == max ? String.valueOf(min) : min + "-" + max;
  }

  /** For a picture of the piece. */
  public String caption() {
    return min == 1 && max == 1 ? name : name + " ×" + count();
  }
}
