package org.soleproof.view;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Whether what someone has written down is a solution.
 *
 * @param reason the rule that it breaks, if any
 */
public record ClaimView(boolean valid, @Nullable String reason) implements View {
  public static ClaimView of(Optional<String> violation) {
    return new ClaimView(violation.isEmpty(), violation.orElse(null));
  }

  @Override
  public String text(Prose prose) {
    return prose.headline(valid ? "This is a solution." : "NOT A SOLUTION: " + reason + ".");
  }

  @Override
  public boolean needsGap() {
    return false;
  }
}
