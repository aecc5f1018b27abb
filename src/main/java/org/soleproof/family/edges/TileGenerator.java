package org.soleproof.family.edges;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import org.soleproof.backend.Backends;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.document.Place;
import org.soleproof.family.DesignFile;
import org.soleproof.family.cover.CoverPuzzle;
import org.soleproof.family.cover.Supply;
import org.soleproof.generator.Generated;
import org.soleproof.generator.Generator;
import org.soleproof.generator.GeneratorRequest;
import org.soleproof.generator.Parameter;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;
import org.soleproof.picture.Numbers;
import org.soleproof.proof.Goal;
import org.soleproof.proof.ModelProver;
import org.soleproof.proof.Outcome;
import org.soleproof.proof.Subject;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Symmetry;

/**
 * Colours the sides of a board at random and cuts it into tiles. While there is a second solution,
 * it recolours a side at which the two differ.
 */
public final class TileGenerator implements Generator {
  private static final Parameter SIZE = Parameter.value("size", "WxH", "The board. Default: 3x3.");
  private static final Parameter COLOURS =
      Parameter.value(
          "colours",
          "N",
          "How many colours the sides have, up to 22. Default: about as few as can be unique.");
  private static final Parameter HALVES =
      Parameter.flag("halves", "Each colour has two halves, such as a head and a tail.");
  private static final Parameter BORDER =
      Parameter.flag("border", "The rim has a colour of its own.");
  private static final String NAMES = "ABCDEFGHIJKLMNOPQRSTUV";
  private static final String RIM = "X";
  private static final int MOST_TRIES = 5_000;

  @Override
  public List<String> families() {
    return List.of(EdgesFamily.NAME);
  }

  @Override
  public String title() {
    return "Edge matching";
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(SIZE, COLOURS, HALVES, BORDER);
  }

  @Override
  public void generate(String family, GeneratorRequest request, Run run, PuzzleSink output)
      throws Stopped {
    int[] size = request.size(SIZE, EdgesFamily.LONGEST_SIDE).orElse(new int[] {3, 3});
    var board = new Board(size[0], size[1]);
    boolean halves = request.isSet(HALVES);
    boolean border = request.isSet(BORDER);
    long colours =
        request
            .positive(COLOURS)
            .orElse(
                Math.min(
                    NAMES.length(),
                    1
                        + Math.round(
                            Math.sqrt(board.area()) * (border ? 1.1 : 1.5) / (halves ? 2 : 1))));
    if (colours > NAMES.length()) {
      throw new BadInputException("--colours can be at most " + NAMES.length());
    }
    Matching matching = halves ? Matching.HALVES : Matching.SAME;
    var random = new Random(run.seed());
    Map<Site, String> shown = new HashMap<>();
    List<Site> open = board.sites(Site.Kind.SIDE);
    for (int attempt = 0; attempt < MOST_TRIES; attempt++) {
      open.forEach(
          side ->
              shown.put(
                  side,
                  border && !board.surrounds(side)
                      ? RIM
                      : NAMES.charAt(random.nextInt((int) colours))
                          + (halves ? random.nextBoolean() ? "+" : "-" : "")));
      CoverPuzzle<Tiles.Laid> puzzle = cut(board, matching, border, shown, random);
      Subject subject = puzzle.encode(puzzle.encodings().get(0), Symmetry.FULL).subject(puzzle);
      Outcome outcome =
          new ModelProver(subject, Backends.choose(Backends.AUTO, subject.model()))
              .prove(Goal.DECIDE, run)
              .orThrow();
      if (outcome.isUnique()) {
        output.accept(
            new Generated(
                DesignFile.of(family, puzzle).write(),
                Numbers.counted(board.area(), "tile")
                    + " in "
                    + Numbers.counted(colours, "colour")
                    + ".",
                Map.of("colours", colours)));
        return;
      }
      Set<String> differing = outcome.shown().get(0).differences(outcome.shown().get(1));
      List<Site> sides =
          board.sites(Site.Kind.CELL).stream()
              .filter(cell -> differing.contains(cell.name()))
              .flatMap(cell -> cell.sides().stream())
              .toList();
      open = List.of(sides.get(random.nextInt(sides.size())));
    }
    throw new BadInputException(
        "no unique puzzle was found in "
            + Numbers.grouped(MOST_TRIES)
            + " tries; give more --colours");
  }

  /** The tiles are turned and shuffled, so that their list gives nothing away. */
  private static CoverPuzzle<Tiles.Laid> cut(
      Board board, Matching matching, boolean border, Map<Site, String> shown, Random random) {
    List<List<String>> faces = new ArrayList<>();
    for (Site cell : board.sites(Site.Kind.CELL)) {
      int turn = random.nextInt(Board.SIDES);
      faces.add(
          matching.moved(
              cell.sides().stream()
                  .map(
                      side ->
                          matching.colour(
                              requireNonNull(shown.get(side)), side.compareTo(cell) < 0))
                  .toList(),
              side -> (side + turn) % Board.SIDES));
    }
    Collections.shuffle(faces, random);
    return CoverPuzzle.of(
        new Tiles(
            board, matching, Optional.of(RIM).filter(rim -> border), OptionalInt.empty(), faces),
        faces.stream().map(face -> new Supply(matching.token(face), 1, 1)).toList(),
        Place.of("design"));
  }
}
