package org.soleproof.family.latin.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.soleproof.document.Place;
import org.soleproof.family.DesignFile;
import org.soleproof.family.latin.puzzle.LatinPuzzle;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.rules.LatinRules;
import org.soleproof.picture.Numbers;

/**
 * What comes with a puzzle in another program's format: credit, and warnings about all that is not
 * used.
 */
final class ImportNotes {
  Optional<String> name = Optional.empty();
  Optional<String> author = Optional.empty();
  Optional<String> source = Optional.empty();

  private final List<String> warnings = new ArrayList<>();
  private final Set<String> ignored = new LinkedHashSet<>();

  /**
   * Notes something that may be a rule and is left out. It has no place, as it outlives the file.
   */
  void ignore(String what) {
    ignored.add(what);
  }

  void warn(Place place, String text) {
    warnings.add(place.say(text));
  }

  /**
   * A stored solution that obeys the rules is the only one or one of several, and one that does not
   * is neither.
   */
  void compare(Latin latin, int[] stored, Place place) {
    Optional<String> fault =
        stored.length != latin.grid().cellCount()
                || Arrays.stream(stored)
                    .anyMatch(symbol -> symbol < 0 || symbol >= latin.grid().size())
            ? Optional.of("it does not have a digit for every cell")
            : new LatinRules(latin).violation(stored);
    fault.ifPresent(
        cause -> warn(place, "the stored solution differs from any that is found here: " + cause));
  }

  /** Notes the sentences of a text that say more than the puzzle does. */
  void ignoreBeyond(Latin latin, String what, String text) {
    List<String> unknown = RulesText.beyond(latin, text);
    if (!unknown.isEmpty()) {
      ignore(
          what
              + " "
              + RulesText.quoted(unknown.get(0))
              + (unknown.size() > 1
                  ? " and " + Numbers.counted(unknown.size() - 1, "more sentence")
                  : ""));
    }
  }

  DesignFile of(Latin latin) {
    return new DesignFile(
        "latin",
        name,
        author,
        source,
        new LatinPuzzle(latin, false),
        warnings,
        List.copyOf(ignored));
  }
}
