package org.soleproof.family.moves;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.soleproof.result.Solution;

/** The moves that a solution carries. */
public final class MoveList {
  /** The name under which they are among its overlays. */
  public static final String OVERLAY = "moves";

  /** Of a longer list, people are shown only the beginning. */
  public static final int MOST_SHOWN = 1000;

  private static final int LINE_WIDTH = 76;

  private MoveList() {}

  /** Empty if the solution has none. */
  public static List<String> of(Solution solution) {
    return solution.overlays().getOrDefault(OVERLAY, List.of());
  }

  /** Lines for a picture's key. A {@code *} marks the first move that is not the rival's. */
  public static List<String> lines(List<String> moves, Optional<List<String>> rival) {
    int fork = rival.map(other -> firstDifference(moves, other)).orElse(-1);
    int first = fork < MOST_SHOWN ? 0 : fork;
    int end = Math.min(moves.size(), first + MOST_SHOWN);
    List<String> lines = new ArrayList<>();
    var line = new StringBuilder();
    for (int i = first; i < end; i++) {
      String move = moves.get(i) + (i == fork ? "*" : "") + (i < moves.size() - 1 ? "," : "");
      if (line.length() + move.length() >= LINE_WIDTH && !line.isEmpty()) {
        lines.add(line.toString());
        line.setLength(0);
      }
      if (line.isEmpty()) {
        String number = (i + 1) + ".";
        line.append(" ".repeat(String.valueOf(end).length() + 2 - number.length())).append(number);
      }
      line.append(' ').append(move);
    }
    if (!line.isEmpty()) {
      lines.add(line.toString());
    }
    if (end < moves.size()) {
      lines.add(" and " + (moves.size() - end) + " more; solve --json lists them all.");
    }
    return lines;
  }

  private static int firstDifference(List<String> moves, List<String> other) {
    return IntStream.range(0, Math.min(moves.size(), other.size()))
        .filter(i -> !moves.get(i).equals(other.get(i)))
        .findFirst()
        .orElse(-1);
  }
}
