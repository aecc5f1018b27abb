package org.soleproof.family.moves;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.soleproof.proof.Move;
import org.soleproof.result.Solution;

/** Moves as text: in a solution's view, in the key of its drawing, and in messages. */
public final class MoveList {
  private static final String FIELD = "moves";

  /** Of a longer list, people are shown only the beginning. */
  public static final int MOST_SHOWN = 1000;

  private static final int LINE_WIDTH = 76;

  private MoveList() {}

  /** The view with these moves. */
  public static Solution with(Solution view, List<String> moves) {
    Map<String, List<String>> overlays = new HashMap<>(view.overlays());
    overlays.put(FIELD, moves);
    return new Solution(view.grid(), view.labels(), overlays);
  }

  /** The moves of a view, for a family's parser; empty if it has none. */
  public static List<String> of(Solution view) {
    return view.overlays().getOrDefault(FIELD, List.of());
  }

  /** A list that makes each element when it is asked for, since moves can run to millions. */
  public static <T> List<T> lazily(int size, IntFunction<T> element) {
    return new AbstractList<>() {
      @Override
      public T get(int index) {
        return element.apply(Objects.checkIndex(index, size));
      }

      @Override
      public int size() {
        return size;
      }
    };
  }

  public static List<String> texts(List<Move> moves) {
    return lazily(moves.size(), index -> moves.get(index).text());
  }

  /** Says what is wrong with the move at an index. */
  public static String fault(int index, String move, String fault) {
    return "move " + (index + 1) + ", " + move + ", " + fault;
  }

  /** Lines for a drawing's key. A {@code *} marks the first move where a rival has another. */
  public static List<String> lines(List<String> moves, List<String> rival) {
    int fork = firstDifference(moves, rival);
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
