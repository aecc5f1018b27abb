package org.soleproof.family.moves.sliding;

import static java.util.Collections.nCopies;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.soleproof.geometry.Point;
import org.soleproof.geometry.Vector;
import org.soleproof.proof.Move;

/** One piece's way, in steps of one cell. */
record SlidingMove(String letter, List<Heading> steps) {
  enum Heading {
    UP(0, -1),
    LEFT(-1, 0),
    RIGHT(1, 0),
    DOWN(0, 1);

    private final int x;
    private final int y;

    Heading(int x, int y) {
      this.x = x;
      this.y = y;
    }

    Point step() {
      return new Point(x, y, 0);
    }

    String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** The inverse of {@link #text}. */
  static Optional<SlidingMove> read(String text) {
    String[] words = text.split(" ", -1);
    List<Heading> steps = new ArrayList<>();
    for (int i = 1; i < words.length; i++) {
      String word = words[i];
      Optional<Heading> heading =
          Stream.of(Heading.values()).filter(each -> each.word().equals(word)).findFirst();
      if (heading.isEmpty()) {
        return Optional.empty();
      }
      boolean counted = i + 1 < words.length && words[i + 1].matches("[1-9][0-9]?");
      steps.addAll(nCopies(counted ? Integer.parseInt(words[++i]) : 1, heading.get()));
    }
    return Optional.of(new SlidingMove(words[0], steps));
  }

  /** Such as {@code A left 2 down}. */
  String text() {
    var text = new StringBuilder(letter);
    int start = 0;
    for (int end = 1; end <= steps.size(); end++) {
      if (end == steps.size() || steps.get(end) != steps.get(start)) {
        text.append(' ')
            .append(steps.get(start).word())
            .append(end - start > 1 ? " " + (end - start) : "");
        start = end;
      }
    }
    return text.toString();
  }

  Move shown() {
    return new Move(
        text(),
        List.of(letter),
        steps.stream().map(heading -> new Vector(heading.x, heading.y, 0)).toList(),
        false);
  }
}
