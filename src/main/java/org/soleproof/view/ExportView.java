package org.soleproof.view;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A design in another format.
 *
 * @param losses what the format leaves out, if anything
 */
public record ExportView(String text, @Nullable List<String> losses) implements View {
  @Override
  public String text(Prose prose) {
    return text;
  }

  @Override
  public boolean needsGap() {
    return false;
  }
}
