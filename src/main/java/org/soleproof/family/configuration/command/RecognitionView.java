package org.soleproof.family.configuration.command;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.soleproof.family.configuration.rules.Recognition;
import org.soleproof.picture.Numbers;
import org.soleproof.view.Composite;
import org.soleproof.view.Prose;
import org.soleproof.view.View;

/** What a design's words form. */
record RecognitionView(Recognition form) implements View, Composite {
  record Fields(
      boolean configuration,
      String description,
      @Nullable String diagram,
      BigInteger automorphisms,
      List<String> tooOften,
      List<String> tooSeldom,
      List<String> faults) {}

  @Override
  public List<Object> parts() {
    return List.of(
        new Fields(
            form.configuration(),
            form.description(),
            form.diagram().orElse(null),
            form.automorphisms(),
            form.tooOften(),
            form.tooSeldom(),
            form.faults()));
  }

  @Override
  public String text(Prose prose) {
    List<String> lines = new ArrayList<>();
    lines.add(prose.design().name() + ": the words form " + form.description() + ".");
    form.faults().forEach(fault -> lines.add("  " + fault + "."));
    lines.add(
        form.automorphisms().equals(BigInteger.ONE)
            ? "Their only automorphism is the identity."
            : "They have " + Numbers.grouped(form.automorphisms()) + " automorphisms.");
    if (!form.drawing().isEmpty()) {
      lines.add("");
      lines.addAll(form.drawing());
    }
    return Prose.lines(lines);
  }
}
