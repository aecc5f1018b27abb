package org.soleproof.game.laying;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.soleproof.document.Mapping;
import org.soleproof.document.Place;
import org.soleproof.document.YamlText;

/**
 * The {@code game} key of a packing or a Latin square.
 *
 * @param misere whether the last move loses
 * @param hands each player's pieces by name, First's and then Second's; none for a common pool
 */
public record LayingRules(
    boolean misere,
    boolean cornerStart,
    boolean cornerContact,
    List<List<String>> hands,
    Place place) {
  private static final List<String> HANDS = List.of("first", "second");

  /**
   * Reads the key, if the design has it. Only pieces on a board can start at corners and meet at
   * them.
   */
  public static Optional<LayingRules> read(Mapping design, boolean corners) {
    return design
        .get("game")
        .map(
            node -> {
              if (!(node instanceof Mapping game)) {
                throw node.place().error("game takes keys, as in {win: last-move}");
              }
              game.allowOnly(
                  corners
                      ? List.of("win", "start", "contact", "first", "second")
                      : List.of("win", "first", "second"));
              if (game.get("first").isPresent() != game.get("second").isPresent()) {
                throw node.place()
                    .error(
                        "give the hands of both first and second, or of neither for a common pool");
              }
              return new LayingRules(
                  isMisere(game),
                  isCorner(game, "start"),
                  isCorner(game, "contact"),
                  HANDS.stream()
                      .flatMap(
                          player ->
                              game.get(player).stream()
                                  .map(
                                      hand ->
                                          hand.items().stream()
                                              .map(piece -> piece.scalar(player).word())
                                              .toList()))
                      .toList(),
                  node.place());
            });
  }

  /** Reads {@code win}, for any game that the last move decides. */
  public static boolean isMisere(Mapping game) {
    return game.scalarAt("win")
        .map(
            win ->
                !win.keyword("win", List.of("last-move", "misere", "misère")).equals("last-move"))
        .orElse(false);
  }

  private static boolean isCorner(Mapping game, String key) {
    return game.scalarAt(key)
        .map(value -> value.keyword(key, List.of("any", "corner")).equals("corner"))
        .orElse(false);
  }

  /** The line of a design file. */
  String write() {
    var keys =
        new StringJoiner(", ", "game: {", "}\n").add("win: " + (misere ? "misere" : "last-move"));
    if (cornerStart) {
      keys.add("start: corner");
    }
    if (cornerContact) {
      keys.add("contact: corner");
    }
    for (int player = 0; player < hands.size(); player++) {
      keys.add(
          HANDS.get(player) + ": " + hands.get(player).stream().map(YamlText::scalar).toList());
    }
    return keys.toString();
  }

  String inWords(String piece) {
    return "Players take turns to lay a "
        + piece
        + (hands.isEmpty() ? " from a common pool" : " from their own hand")
        + ", and who cannot "
        + (misere ? "wins." : "loses.")
        + (cornerStart ? " The first covers a corner cell." : "")
        + (cornerContact ? " Each later one meets a laid one at a corner." : "");
  }
}
