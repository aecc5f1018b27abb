package org.soleproof.family.latin.format;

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
public final class ImportNotes {
  Optional<String> name = Optional.empty();
  Optional<String> author = Optional.empty();
  Optional<String> source = Optional.empty();

  private Optional<String> rules = Optional.empty();
  private final Set<String> warnings = new LinkedHashSet<>();
  private final Set<String> ignored = new LinkedHashSet<>();

  /**
   * Notes something that may be a rule and is left out. It has no place, as it outlives the file.
   */
  public void ignore(String what) {
    ignored.add(what);
  }

  public void warn(Place place, String text) {
    warnings.add(place.say(text));
  }

  /**
   * A stored solution that obeys the rules is the only one or one of several, and one that does not
   * is neither.
   */
  public void compare(Latin latin, int[] stored, Place place) {
    Optional<String> fault =
        stored.length != latin.grid().cellCount()
                || Arrays.stream(stored)
                    .anyMatch(symbol -> symbol < 0 || symbol >= latin.grid().symbols().count())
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

  public void credit(Optional<String> title, Optional<String> setter, Optional<String> origin) {
    name = title;
    author = setter;
    source = origin;
  }

  /** Keeps the rules in free text, and notes what they say beyond the puzzle. */
  public void rules(Latin latin, String text) {
    rules = Optional.of(text.strip()).filter(words -> !words.isEmpty());
    ignoreBeyond(latin, "the rules text", text);
  }

  /** How many sentences of a text may say more than the puzzle does. */
  public static int sentencesBeyond(Latin latin, String text) {
    return RulesText.beyond(latin, text).size();
  }

  public DesignFile of(Latin latin) {
    return new DesignFile(
        "latin",
        name,
        author,
        source,
        rules,
        new LatinPuzzle(latin, false),
        List.copyOf(warnings),
        List.copyOf(ignored));
  }
}
