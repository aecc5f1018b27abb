package org.soleproof.view;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.soleproof.job.Instance;

/**
 * What an answer is about. Its fields stand round the answer's own.
 *
 * @param family null if the design was not read
 * @param ignored what of the input may be a rule and was left out; null if that is not known
 */
public record DesignView(
    String name, @Nullable String family, @Nullable List<String> ignored, List<String> warnings) {
  record Head(String name, @Nullable String family) {}

  record Tail(
      @Nullable List<String> ignored, @Nullable List<String> warnings, BigDecimal seconds) {}

  public static DesignView of(Instance design) {
    return new DesignView(design.name(), design.family(), design.ignored(), design.warnings());
  }

  /** Something of which only the name is known. */
  public static DesignView named(String name) {
    return new DesignView(name, null, null, List.of());
  }

  /** The fields before the answer's. */
  public Record head() {
    return new Head(name, family);
  }

  /** The fields after those of an answer that took so long. */
  public Record tail(Duration time) {
    return new Tail(ignored, warnings.isEmpty() ? null : warnings, Times.seconds(time));
  }

  /** A sentence on what of the input was left out, or nothing if all was read. */
  public String caveat() {
    return ignored == null || ignored.isEmpty()
        ? ""
        : "But this was ignored, and may be a rule: " + String.join("; ", ignored) + ".";
  }

  /** An answer's first line, which must not pass for one about the whole input if it is not. */
  public String qualified(String answer) {
    return caveat().isEmpty() ? answer : answer + " " + caveat();
  }
}
