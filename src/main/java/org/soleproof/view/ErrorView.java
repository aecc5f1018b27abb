package org.soleproof.view;

/** Why there is no answer. People read it on standard error, so it has no text of its own. */
public record ErrorView(String error) implements View {
  @Override
  public String text(Prose prose) {
    return "";
  }
}
