package org.soleproof.report;

import org.soleproof.family.Drawable;
import org.soleproof.job.Instance;
import org.soleproof.page.Svg;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Solution;

/** A design's pictures as SVG files. The puzzle's gives nothing away. */
public final class SvgFiles {
  public static final String PUZZLE = "svg";
  public static final String ANSWER = "svg-answer";

  private SvgFiles() {}

  public static String puzzle(Instance design) {
    return Svg.of(drawable(design).drawPuzzle(), design.name());
  }

  public static String answer(Instance design, Solution solution) {
    return Svg.of(drawable(design).drawSolution(solution), design.name() + ": solution");
  }

  private static Drawable drawable(Instance design) {
    return design
        .as(Drawable.class)
        .orElseThrow(
            () ->
                new BadInputException(
                    design.name() + ": a " + design.family() + " design cannot be drawn"));
  }
}
