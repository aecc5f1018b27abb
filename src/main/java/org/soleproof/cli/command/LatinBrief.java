package org.soleproof.cli.command;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.DesignFile;
import org.soleproof.family.latin.generator.GivensLayout;
import org.soleproof.family.latin.generator.LatinGenerator;
import org.soleproof.family.latin.generator.LatinGeneratorOptions;
import org.soleproof.family.latin.puzzle.LatinPuzzle;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.job.Instance;
import org.soleproof.picture.Numbers;
import picocli.CommandLine.Option;

/** What {@code design} takes for Latin puzzles: a rule set, and what to add, keep and hide. */
final class LatinBrief implements Brief {
  @Option(
      names = "--keep",
      paramLabel = "WHAT",
      description =
          "Latin: cells that stay given, such as R1C1-R1C5; or givens or clues, for all that there are.")
  List<String> keep = new ArrayList<>();

  @Option(names = "--hide", paramLabel = "CELLS", description = "Latin: cells that stay empty.")
  List<String> hide = new ArrayList<>();

  @Option(
      names = "--layout",
      paramLabel = "KIND",
      description =
          "Latin: the symmetry of the givens: none (default), half-turn, quarter-turn, mirror, diagonal or full.")
  String layout = GivensLayout.NONE.key();

  @Option(
      names = "--add",
      paramLabel = "KIND",
      split = ",",
      description =
          "Latin: first draw all clues of this kind, such as killer, keen, greater, skyscraper or 'sum > 10'.")
  List<String> add = new ArrayList<>();

  private Optional<Instance> start = Optional.empty();

  @Override
  public boolean isAskedFor(Optional<Input> input) {
    start = input.map(file -> file.design().get());
    return start.flatMap(design -> design.as(LatinPuzzle.class)).isPresent();
  }

  @Override
  public void make(Optional<Input> input, Run run, Consumer<Made> output) throws Stopped {
    Instance design = start.orElseThrow();
    LatinPuzzle puzzle = design.as(LatinPuzzle.class).orElseThrow();
    LatinGenerator.Result result =
        LatinGenerator.generate(
            puzzle.latin(),
            LatinGeneratorOptions.read(puzzle.latin(), keep, hide, layout, add),
            run);
    Latin made = result.latin();
    var file =
        new DesignFile(
            design.family(),
            Optional.of(design.name()).filter(name -> !name.equals(input.orElseThrow().name())),
            design.author(),
            design.source(),
            new LatinPuzzle(made, puzzle.relabel()),
            List.of(),
            design.ignored());
    int clues = (int) made.clues().stream().filter(clue -> !clue.kind().isRule()).count();
    Map<String, Object> facts = new LinkedHashMap<>();
    facts.put("givens", made.givenCount());
    facts.put("clues", clues);
    facts.put("minimal", result.minimal());
    int size = made.grid().size();
    output.accept(
        new Made(
            file.write(),
            size
                + "x"
                + size
                + ", "
                + Numbers.counted(made.givenCount(), "given")
                + (clues == 0 ? "" : " and " + Numbers.counted(clues, "clue"))
                + (result.minimal() ? "." : "; some stayed because they were too hard to decide."),
            facts));
  }
}
