package org.soleproof.family.packing.burrtools;

import static java.util.Map.entry;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Finds what a BurrTools file holds beyond the format of 0.7.1. That release passes over it too,
 * but the program that wrote it may have meant a rule.
 */
final class XmpuzzleExtras {
  /** Each element with its attributes and children. */
  private static final Map<String, Set<String>> KNOWN =
      Map.ofEntries(
          entry("puzzle", Set.of("version", "gridType", "colors", "shapes", "problems", "comment")),
          entry("gridType", Set.of("type")),
          entry("voxel", Set.of("x", "y", "z", "type", "hx", "hy", "hz", "weight", "name")),
          entry(
              "problem",
              Set.of(
                  "name",
                  "state",
                  "assemblies",
                  "solutions",
                  "time",
                  "maxHoles",
                  "shapes",
                  "result",
                  "bitmap",
                  "assembler")),
          entry("shapes", Set.of("voxel", "shape")),
          entry("problems", Set.of("problem")),
          entry("shape", Set.of("id", "count", "min", "max", "group")),
          entry("group", Set.of("group", "count")),
          entry("result", Set.of("id")),
          entry("bitmap", Set.of("pair")),
          entry("pair", Set.of("piece", "result")));

  /** These are judged only for the problems that they belong to. */
  private static final Set<String> SELECTED = Set.of("problem", "voxel");

  private static final Set<String> ROTATION = Set.of("rotationPlay", "rotationBevel");
  private static final int MOST_NAMED = 5;

  private XmpuzzleExtras() {}

  /** What is unknown in the file's root, or in one problem and its shapes. */
  static List<String> in(List<XmlElement> elements) {
    Set<String> found = new TreeSet<>();
    elements.forEach(element -> collect(element, found));
    List<String> named = new ArrayList<>(found.stream().limit(MOST_NAMED).toList());
    if (found.size() > MOST_NAMED) {
      named.add((found.size() - MOST_NAMED) + " more of the kind");
    }
    return named;
  }

  private static void collect(XmlElement element, Set<String> found) {
    Set<String> known = KNOWN.get(element.name());
    if (known == null) {
      return;
    }
    for (String attribute : element.attributes().keySet()) {
      if (ROTATION.contains(attribute)) {
        found.add("the settings for pieces that turn as they move (rotationPlay, rotationBevel)");
      } else if (!known.contains(attribute)) {
        found.add("the attribute '" + attribute + "' of <" + element.name() + ">");
      }
    }
    for (XmlElement child : element.children()) {
      if (!known.contains(child.name())) {
        found.add("the element <" + child.name() + ">");
      } else if (!SELECTED.contains(child.name()) && !child.name().equals(element.name())) {
        collect(child, found);
      }
    }
  }
}
