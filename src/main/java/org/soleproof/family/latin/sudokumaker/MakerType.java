package org.soleproof.family.latin.sudokumaker;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.soleproof.document.Scalar;
import org.soleproof.family.latin.clue.ClueList;
import org.soleproof.family.latin.format.JsonFields;

/**
 * SudokuMaker's types of constraint, with our kind of clue for those that are one as they stand.
 */
enum MakerType {
  GIVENS(0),
  REGIONS(1),
  FALLING_DIAGONAL(10),
  RISING_DIAGONAL(11),
  ANTIKING(12, CluesIn.GLOBAL, "antiking"),
  ANTIKNIGHT(13, CluesIn.GLOBAL, "antiknight"),
  DISJOINT_GROUPS(14, CluesIn.GLOBAL, "disjoint-groups"),
  NONCONSECUTIVE(15),
  BLOCK_GROUPS(16),
  EVEN(100, CluesIn.CELLS, "even"),
  ODD(101, CluesIn.CELLS, "odd"),
  MAXIMUM(102, CluesIn.CELLS, "maximum"),
  MINIMUM(103, CluesIn.CELLS, "minimum"),
  DIFFERENCE(200, CluesIn.EDGES, "difference"),
  RATIO(201, CluesIn.EDGES, "ratio"),
  XV(202, CluesIn.EDGES, "xv"),
  THERMOMETER(300),
  KILLER(301),
  CLONE(302),
  QUADRUPLE(303),
  LOOK_AND_SAY(304),
  EXTRA_REGION(305),
  RENBAN(400, CluesIn.LINES, "renban"),
  WHISPERS(401),
  PALINDROME(402, CluesIn.LINES, "palindrome"),
  BETWEEN(403, CluesIn.LINES, "between"),
  REGION_SUM(404, CluesIn.LINES, "region-sum"),
  SEQUENCE(405, CluesIn.LINES, "sequence"),
  GROUP_LINE(406),
  LOCKOUT(407),
  ARROW(408),
  DOUBLE_ARROW(409, CluesIn.LINES, "double-arrow"),
  LITTLE_KILLER(500),
  SANDWICH(501, CluesIn.SIDES, "sandwich"),
  X_SUM(502, CluesIn.SIDES, "x-sum"),
  SKYSCRAPER(503, CluesIn.SIDES, "skyscraper"),
  NUMBERED_ROOM(504, CluesIn.SIDES, "numbered-room"),
  ROW_INDEXER(600, CluesIn.CELLS, "row-indexer"),
  COLUMN_INDEXER(601, CluesIn.CELLS, "column-indexer"),
  SCRIPT(1000),
  DRAWN_LINES(2000),
  DRAWN_CAGES(2001),
  DRAWN_SYMBOLS(2002),
  ROWS_AND_COLUMNS(2003),
  FOG_LIGHTS(4000),
  FOG_TRIGGERS(4001);

  /** Where an entry has its clues. */
  enum CluesIn {
    GLOBAL,
    CELLS,
    EDGES,
    LINES,
    SIDES,
    OWN
  }

  final int number;
  final CluesIn layout;
  final String key;

  MakerType(int number) {
    this(number, CluesIn.OWN, "");
  }

  MakerType(int number, CluesIn layout, String key) {
    this.number = number;
    this.layout = layout;
    this.key = key;
  }

  static MakerType of(JsonFields entry) {
    int number = entry.required("type", ClueList.MAX_VALUE);
    return Stream.of(values())
        .filter(type -> type.number == number)
        .findFirst()
        .orElseThrow(
            () ->
                entry
                    .place()
                    .error(
                        "the constraint of type "
                            + number
                            + entry
                                .text("name")
                                .map(name -> ", " + Scalar.quote(name) + ",")
                                .orElse("")
                            + " is unknown, and a verdict without it could be wrong; disable it to check the rest"));
  }

  static Optional<MakerType> ofKey(String key) {
    return Stream.of(values()).filter(type -> type.key.equals(key)).findFirst();
  }

  /** What to call it in a message. */
  String words() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
