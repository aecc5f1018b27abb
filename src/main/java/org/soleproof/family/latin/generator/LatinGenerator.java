package org.soleproof.family.latin.generator;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.DesignFile;
import org.soleproof.family.latin.puzzle.LatinPuzzle;
import org.soleproof.family.latin.reasoning.LatinGrade;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.rules.LatinData;
import org.soleproof.generator.Generated;
import org.soleproof.generator.Generator;
import org.soleproof.generator.GeneratorRequest;
import org.soleproof.generator.Parameter;
import org.soleproof.picture.Numbers;
import org.soleproof.result.BadInputException;

/** Makes a Latin puzzle from a rule set, and what to add, keep and hide. */
public final class LatinGenerator implements Generator {
  private static final Parameter KEEP =
      Parameter.repeatable(
          "keep",
          "WHAT",
          "cells that stay given, such as R1C1-R1C5; or givens or clues, for all that there are.");
  private static final Parameter HIDE =
      Parameter.repeatable("hide", "CELLS", "cells that stay empty.");
  private static final Parameter LAYOUT =
      Parameter.value(
          "layout",
          "KIND",
          "the symmetry of the givens: none (default), half-turn, quarter-turn, mirror, diagonal or"
              + " full.");
  private static final Parameter ADD =
      Parameter.repeatable(
          "add",
          "KIND[,KIND...]",
          "first draw clues of this kind, such as killer, keen, thermometer, arrow, renban,"
              + " skyscraper or 'sum > 10'.");
  private static final Parameter DIFFICULTY =
      Parameter.value(
          "difficulty", "GRADE", "simple, easy, medium, hard or extreme. Default: any.");

  @Override
  public List<String> families() {
    return List.of("latin");
  }

  @Override
  public String title() {
    return "Latin";
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(KEEP, HIDE, LAYOUT, ADD, DIFFICULTY);
  }

  @Override
  public boolean startsFromPuzzle() {
    return true;
  }

  @Override
  public void generate(String family, GeneratorRequest request, Run run, PuzzleSink output)
      throws Stopped {
    DesignFile design =
        request
            .start()
            .orElseThrow(
                () ->
                    new BadInputException(
                        "a Latin puzzle is designed from another, which may be bare rules such as"
                            + " {family: latin, size: 6}"));
    LatinData puzzle = design.puzzle().as(LatinData.class).orElseThrow();
    Optional<LatinGrade> difficulty =
        request
            .keyword(DIFFICULTY, Stream.of(LatinGrade.values()).map(LatinGrade::word).toList())
            .map(word -> LatinGrade.valueOf(word.toUpperCase(Locale.ROOT)));
    LatinDesigner.Result result =
        LatinDesigner.generate(
            puzzle.latin(),
            LatinGeneratorOptions.read(
                puzzle.latin(),
                request.all(KEEP),
                request.all(HIDE),
                request.value(LAYOUT).orElse(GivensLayout.NONE.key()),
                request.all(ADD).stream().flatMap(kinds -> Stream.of(kinds.split(",", 0))).toList(),
                difficulty),
            run);
    Latin made = result.latin();
    DesignFile file = design.with(new LatinPuzzle(made, puzzle.relabel()));
    int clues = (int) made.clues().stream().filter(clue -> !clue.kind().isRule()).count();
    Map<String, Object> facts = new LinkedHashMap<>();
    facts.put("givens", made.givenCount());
    facts.put("clues", clues);
    facts.put("minimal", result.minimal());
    result.grade().ifPresent(grade -> facts.put("grade", grade.word()));
    output.accept(
        new Generated(
            file.write(),
            made.grid().width()
                + "x"
                + made.grid().height()
                + ", "
                + Numbers.counted(made.givenCount(), "given")
                + (clues == 0 ? "" : " and " + Numbers.counted(clues, "clue"))
                + result.grade().map(grade -> ", " + grade.word()).orElse("")
                + difficulty
                    .filter(wanted -> !result.grade().equals(difficulty))
                    .map(wanted -> " (no " + wanted.word() + " one was found)")
                    .orElse("")
                + (result.decided() ? "." : "; some stayed because they were too hard to decide."),
            facts));
  }
}
