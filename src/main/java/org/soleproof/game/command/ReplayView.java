package org.soleproof.game.command;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.soleproof.game.Replay;
import org.soleproof.view.Composite;
import org.soleproof.view.Prose;
import org.soleproof.view.View;

/** Whether a strategy holds. */
record ReplayView(Replay replay) implements View, Composite {
  record Fields(boolean accepted, @Nullable String winner, @Nullable String reason) {}

  @Override
  public List<Object> parts() {
    return List.of(
        replay
            .flaw()
            .map(flaw -> new Fields(false, null, flaw))
            .orElse(new Fields(true, replay.claimed().keyword(), null)));
  }

  @Override
  public String text(Prose prose) {
    String answer =
        replay
            .flaw()
            .map(why -> "REJECTED. The strategy fails: " + why + ".")
            .orElse("ACCEPTED. " + replay.claimed().inWords() + " against every reply.");
    return Prose.lines(List.of(prose.design().name() + ": " + answer, replay.game().inWords()));
  }

  @Override
  public boolean needsGap() {
    return false;
  }
}
