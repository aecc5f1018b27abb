package org.soleproof.family.configuration.rules;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.diagram.Automorphisms;
import org.soleproof.diagram.Diagram;
import org.soleproof.diagram.NamedDiagram;
import org.soleproof.model.Ints;

/**
 * What a set of words forms, with the words as points and the letters as lines.
 *
 * @param description such as "a (9,3) configuration, Pappus"
 * @param diagram the name of the diagram in {@code models/diagrams} that they form
 * @param automorphisms how many exchanges of the words keep the lines
 * @param faults for a near miss, what is wrong, in sentences without their full stops
 * @param drawing rows of text; empty unless the diagram is named
 */
public record Recognition(
    boolean configuration,
    String description,
    Optional<String> diagram,
    BigInteger automorphisms,
    List<String> tooOften,
    List<String> tooSeldom,
    List<String> faults,
    List<String> drawing) {

  public static Recognition of(Configuration design, Run run) throws Stopped {
    Diagram diagram = design.wordDiagram();
    BigInteger automorphisms = Automorphisms.of(diagram, Ints.EMPTY, run).order();
    var census = new LetterCensus(design.words());
    List<String> none = List.of();
    if (census.isConfiguration()) {
      Optional<NamedDiagram.Likeness> like = NamedDiagram.like(diagram, run);
      String title =
          like.map(likeness -> likeness.named().title())
              .or(census::plane)
              .map(name -> ", " + name)
              .orElse("");
      return new Recognition(
          true,
          census.kind() + title,
          like.map(likeness -> likeness.named().name()),
          automorphisms,
          none,
          none,
          none,
          like.map(likeness -> likeness.asText(diagram.nodes())).orElse(none));
    }
    if (census.isNearMiss()) {
      return new Recognition(
          false,
          "a near miss of " + census.target(),
          Optional.empty(),
          automorphisms,
          census.tooOften(),
          census.tooSeldom(),
          census.faults(),
          none);
    }
    return new Recognition(
        false,
        "no configuration: " + census.summary(),
        Optional.empty(),
        automorphisms,
        none,
        none,
        none,
        none);
  }
}
