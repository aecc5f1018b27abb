package org.soleproof.family.configuration.file;

import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.soleproof.document.Place;
import org.soleproof.document.Spelling;
import org.soleproof.family.configuration.rules.Configuration;
import org.soleproof.result.Solution;

/**
 * Reads a claimed placement: each node with its word, a row of nodes above a row of words as {@code
 * check} prints them, or the words alone in the order of the nodes.
 */
public final class PlacementReader {
  private static final Pattern SEPARATOR = Pattern.compile("[\\s,;{}\\[\\]\"“”]+");

  /** These may be part of a name, so they separate only where the whole is none. */
  private static final Pattern PUNCTUATION = Pattern.compile("->|[:=*→]|^-$");

  private final Configuration design;
  private final Map<String, String> placed = new LinkedHashMap<>();
  private final Deque<String> waiting = new ArrayDeque<>();

  private PlacementReader(Configuration design) {
    this.design = design;
  }

  public static Solution read(Configuration design, List<String> lines, Place first) {
    var reader = new PlacementReader(design);
    List<List<String>> rows = lines.stream().map(reader::names).toList();
    List<String> all = rows.stream().flatMap(List::stream).toList();
    if (all.size() == design.diagram().size()
        && all.stream().allMatch(name -> design.indexOfWord(name).isPresent())) {
      reader.waiting.addAll(design.diagram().nodes());
    }
    for (int row = 0; row < rows.size(); row++) {
      for (String name : rows.get(row)) {
        reader.take(name, first.below(row));
      }
    }
    if (!reader.waiting.isEmpty()) {
      throw first
          .below(lines.size() - 1)
          .error("no word follows the node '" + reader.waiting.element() + "'");
    }
    return new Solution(List.of(), Map.of(), Map.of(), reader.placed);
  }

  private List<String> names(String line) {
    return SEPARATOR
        .splitAsStream(Normalizer.normalize(line, Normalizer.Form.NFC))
        .takeWhile(part -> !part.startsWith("#"))
        .flatMap(
            part ->
                node(part).isPresent() || design.indexOfWord(part).isPresent()
                    ? Stream.of(part)
                    : PUNCTUATION.splitAsStream(part))
        .filter(part -> !part.isEmpty())
        .toList();
  }

  private Optional<String> node(String name) {
    List<String> nodes = design.diagram().nodes();
    return nodes.contains(name)
        ? Optional.of(name)
        : nodes.stream().filter(name::equalsIgnoreCase).findFirst();
  }

  private void take(String name, Place place) {
    Optional<Integer> word = design.indexOfWord(name);
    Optional<String> node = node(name);
    if (word.isPresent() && !waiting.isEmpty()) {
      placed.put(waiting.remove(), design.words().get(word.get()).name());
    } else if (node.isEmpty()) {
      throw place.error(
          "'"
              + name
              + (word.isPresent()
                  ? "' has no node; write one before each word, such as '"
                      + design.diagram().nodes().get(0)
                      + ": "
                      + name
                      + "'"
                  : "' is neither a node nor a word"
                      + Spelling.advice(
                          name,
                          waiting.isEmpty() ? design.diagram().nodes() : design.wordNames())));
    } else if (placed.containsKey(node.get()) || waiting.contains(node.get())) {
      throw place.error("the node '" + name + "' is given twice");
    } else {
      waiting.add(node.get());
    }
  }
}
