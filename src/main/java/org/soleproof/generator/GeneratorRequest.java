package org.soleproof.generator;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.document.Size;
import org.soleproof.document.Spelling;
import org.soleproof.family.DesignFile;
import org.soleproof.result.BadInputException;

/**
 * What a generator is asked for.
 *
 * @param values those of each parameter that was given, by its name. A flag's are none, or {@code
 *     true} or {@code false}
 * @param start the input read as a puzzle, for a generator that {@linkplain
 *     Generator#startsFromPuzzle starts from one}
 */
public record GeneratorRequest(
    Map<String, List<String>> values, Optional<GeneratorInput> input, Optional<DesignFile> start) {
  public boolean has(Parameter parameter) {
    return values.containsKey(parameter.name());
  }

  public List<String> all(Parameter parameter) {
    return values.getOrDefault(parameter.name(), List.of());
  }

  /** The last value that was given. */
  public Optional<String> value(Parameter parameter) {
    return all(parameter).stream().reduce((earlier, later) -> later);
  }

  public boolean isSet(Parameter flag) {
    return has(flag) && keyword(flag, List.of("true", "false")).orElse("true").equals("true");
  }

  /** The value in lower case, which must be one of these words. */
  public Optional<String> keyword(Parameter parameter, List<String> words) {
    Optional<String> word = value(parameter).map(text -> text.toLowerCase(Locale.ROOT));
    if (word.isPresent() && !words.contains(word.get())) {
      throw new BadInputException(
          parameter.option()
              + " cannot be '"
              + word.get()
              + "'"
              + Spelling.advice(word.get(), words));
    }
    return word;
  }

  /** The width and height that a value such as {@code 12x8} gives. One number is a square. */
  public Optional<int[]> size(Parameter parameter, int longestSide) {
    var place = new Place(parameter.option(), Place.NO_LINE);
    return value(parameter)
        .map(text -> text.matches("\\d+") ? text + "x" + text : text)
        .map(
            text ->
                Size.read(new Scalar(place, text, Scalar.Style.PLAIN), "the size", 2, longestSide));
  }

  /** The value, which must be a whole number of 1 or more. */
  public Optional<Long> positive(Parameter parameter) {
    try {
      Optional<Long> number = value(parameter).map(Long::valueOf);
      if (number.isPresent() && number.get() < 1) {
        throw new BadInputException(parameter.option() + " must be 1 or more");
      }
      return number;
    } catch (NumberFormatException e) {
      throw new BadInputException(
          parameter.option()
              + " must be a whole number, not '"
              + value(parameter).orElseThrow()
              + "'",
          e);
    }
  }
}
