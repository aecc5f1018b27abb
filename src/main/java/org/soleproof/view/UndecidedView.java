package org.soleproof.view;

import java.util.List;

/**
 * Work that was stopped before there was anything to show.
 *
 * @param fields those of the command's own undecided answer, with the reason among them
 */
public record UndecidedView(String name, String reason, Object fields) implements View, Composite {
  @Override
  public List<Object> parts() {
    return List.of(fields, new ErrorView(name + ": " + reason));
  }

  @Override
  public String text(Prose prose) {
    return prose.headline(VerdictView.unknown(reason).label() + ".");
  }

  @Override
  public boolean needsGap() {
    return false;
  }
}
