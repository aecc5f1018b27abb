package org.soleproof.family.moves.sequential;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Polygon;
import org.soleproof.picture.Xy;

/** A groove for each piece, with the positions running down the page. */
final class SequentialDrawing {
  private static final double RADIUS = 0.36;

  private SequentialDrawing() {}

  /** Adds the grooves, and returns the drawing. */
  static Drawing board(Drawing drawing, Sequential puzzle) {
    for (int position = 1; position <= puzzle.positions(); position++) {
      drawing.text(new Xy(0, position), String.valueOf(position), 0.36, Pen.GREY);
    }
    for (int piece = 1; piece <= puzzle.pieces(); piece++) {
      drawing.area(
          Polygon.box(piece - 0.44, 0.5, 0.88, puzzle.positions()), Pen.GRID.filled(Pen.PAPER));
      for (int position = 1; position <= puzzle.positions(); position++) {
        drawing.circle(new Xy(piece, position), 0.05, Pen.solid(Pen.FAINT));
      }
      int goal = puzzle.goal().get(piece - 1);
      if (goal != Sequential.ANYWHERE) {
        drawing.circle(new Xy(piece, goal), RADIUS, Pen.line(Pen.GREY, 0.03).withDashes());
      }
    }
    return drawing;
  }

  /** Adds a piece, counted from 1, and returns the drawing. */
  static Drawing piece(Drawing drawing, int piece, int position) {
    var centre = new Xy(piece, position);
    drawing.circle(centre, RADIUS, Pen.line(Pen.INK, 0.04).filled(Pen.shade(piece - 1)));
    drawing.boldText(centre, String.valueOf(piece), 0.38, Pen.INK);
    return drawing;
  }

  static Drawing at(Sequential puzzle, List<Integer> positions) {
    return Drawing.inPrint(
        drawing -> {
          board(drawing, puzzle);
          for (int piece = 1; piece <= positions.size(); piece++) {
            piece(drawing, piece, positions.get(piece - 1));
          }
        });
  }

  static List<String> rules(Sequential puzzle) {
    List<String> rules = new ArrayList<>();
    rules.add("Bring the pieces to the dashed circles. Lower pieces are those with lower numbers.");
    for (int from = 1; from < puzzle.positions(); from++) {
      Sequential.Step step = puzzle.steps().get(from - 1);
      List<String> needs = new ArrayList<>(needs("lower", step.nextLower(), step.lower(), puzzle));
      needs.addAll(needs("higher", step.nextHigher(), step.higher(), puzzle));
      rules.add(
          "A piece can step between "
              + from
              + " and "
              + (from + 1)
              + (needs.isEmpty()
                  ? " at any time."
                  : " while " + String.join(", and ", needs) + "."));
    }
    return rules;
  }

  private static List<String> needs(
      String side, Set<Integer> next, Set<Integer> rest, Sequential puzzle) {
    List<String> needs = new ArrayList<>();
    boolean apart = !next.equals(rest);
    if (apart && next.size() < puzzle.positions()) {
      needs.add("the next " + side + " piece stands " + inWords(next));
    }
    if (rest.size() < puzzle.positions()) {
      needs.add(
          "all " + side + " pieces" + (apart ? " but the next" : "") + " stand " + inWords(rest));
    }
    return needs;
  }

  private static String inWords(Set<Integer> positions) {
    return positions.isEmpty()
        ? "nowhere"
        : positions.stream().sorted().map(String::valueOf).collect(joining(" or ", "at ", ""));
  }
}
