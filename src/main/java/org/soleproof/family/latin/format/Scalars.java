package org.soleproof.family.latin.format;

import java.util.List;
import org.soleproof.document.Mapping;
import org.soleproof.document.Node;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.family.latin.clue.ClueList;
import org.soleproof.family.latin.grid.LatinGrid;

/** Pieces of text that are not in a YAML file, read as if they were. */
final class Scalars {
  private Scalars() {}

  static Scalar at(Place place, String text) {
    return new Scalar(place, text, Scalar.Style.PLAIN);
  }

  static int size(Scalar size) {
    int side = size.number("the size", LatinGrid.MAX_SIZE);
    if (side == 0) {
      throw size.place().error("the size must be 1 or more");
    }
    return side;
  }

  /** The symbol for a number from 1 to the size. */
  static int digit(Scalar number, String what, int size) {
    int digit = number.number(what, ClueList.MAX_VALUE);
    if (digit < 1 || digit > size) {
      throw number
          .place()
          .error(what + " is " + number.quoted() + ", but the digits are 1 to " + size);
    }
    return digit - 1;
  }

  /** Whether there is nothing: no text, or a list of no items. */
  static boolean isEmpty(Node node) {
    return node instanceof Scalar scalar ? scalar.isMissing() : node.items().isEmpty();
  }

  /** The items under a key, which may be absent or left blank. */
  static List<Node> itemsAt(Mapping mapping, String key) {
    return mapping.get(key).filter(node -> !isEmpty(node)).map(Node::items).orElse(List.of());
  }
}
