package org.soleproof.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.soleproof.document.LineReader;
import org.soleproof.document.Place;
import org.soleproof.model.Ints;

/**
 * Brendan McKay's graph6 format: the number of nodes, then the adjacency matrix's upper triangle,
 * six bits a character.
 */
public final class Graph6 {
  private static final String HEADER = ">>graph6<<";
  private static final int BITS = 6;

  private Graph6() {}

  /** What a line of a graph6 file holds: nothing if it is blank or a comment. */
  public static String codeOn(LineReader.Line line) {
    String text = line.text().strip();
    return text.startsWith("#") ? "" : text.replaceFirst("\\s+#.*", "");
  }

  /** Whether this has the header, or is a sound code that could not be a word. */
  public static boolean isCode(String text) {
    if (text.startsWith(HEADER)) {
      return true;
    }
    int size = text.length() < 2 ? 0 : text.charAt(0) - '?';
    return size > 0
        && text.length() == 1 + bodyLength(size)
        && text.chars().allMatch(c -> c >= '?' && c <= '~')
        && !text.chars().allMatch(Character::isLetter);
  }

  private static int bodyLength(int size) {
    return (size * (size - 1) / 2 + BITS - 1) / BITS;
  }

  /** The graph, with its nodes named from 0 as in nauty. */
  public static Diagram read(String text, Place place) {
    String code = text.startsWith(HEADER) ? text.substring(HEADER.length()) : text;
    requireAlphabet(code, place);
    int start = code.charAt(0) == '~' ? 4 : 1;
    if (code.length() < start) {
      throw place.error("this graph6 code is cut short");
    }
    int size = 0;
    for (int i = start == 1 ? 0 : 1; i < start; i++) {
      size = size << BITS | (code.charAt(i) - '?');
    }
    if (size > Diagram.MAX_NODES) {
      throw place.error("this graph has more nodes than the limit of " + Diagram.MAX_NODES);
    }
    int length = start + bodyLength(size);
    if (code.length() != length) {
      throw place.error(
          "a graph6 code that starts like this one has "
              + size
              + " nodes and "
              + length
              + " characters, but this has "
              + code.length());
    }
    List<Ints> edges = new ArrayList<>();
    int bit = 0;
    for (int high = 1; high < size; high++) {
      for (int low = 0; low < high; low++, bit++) {
        if (((code.charAt(start + bit / BITS) - '?') >> (BITS - 1 - bit % BITS) & 1) == 1) {
          edges.add(Ints.of(low, high));
        }
      }
    }
    if (edges.size() > Diagram.MAX_LINES) {
      throw place.error("this graph has more edges than the limit of " + Diagram.MAX_LINES);
    }
    return new Diagram(IntStream.range(0, size).mapToObj(String::valueOf).toList(), edges);
  }

  private static void requireAlphabet(String code, Place place) {
    if (code.isEmpty()) {
      throw place.error("the graph6 header has no graph after it");
    }
    if (":;&".indexOf(code.charAt(0)) >= 0 || code.startsWith(">>")) {
      throw place.error(
          "this looks like sparse6 or digraph6, and only graph6 is read; nauty's copyg -g converts an undirected graph");
    }
    OptionalInt stray = code.codePoints().filter(c -> c < '?' || c > '~').findFirst();
    if (stray.isPresent()) {
      throw place.error(
          "graph6 has only the characters from ? to ~, and not '"
              + Character.toString(stray.getAsInt())
              + "'");
    }
  }
}
