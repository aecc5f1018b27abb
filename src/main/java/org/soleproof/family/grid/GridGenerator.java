package org.soleproof.family.grid;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.document.Place;
import org.soleproof.family.DesignFile;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.SheetBuilder;
import org.soleproof.generator.Generated;
import org.soleproof.generator.Generator;
import org.soleproof.generator.GeneratorRequest;
import org.soleproof.generator.Parameter;
import org.soleproof.geometry.Board;
import org.soleproof.picture.Numbers;
import org.soleproof.result.BadInputException;

/** Makes a puzzle of any genre that has a {@link Genre#clueAt}. */
public final class GridGenerator implements Generator {
  private static final Parameter SIZE =
      Parameter.value(
          "size", "WxH", "a random puzzle of this size, of the genre that --family names.");

  @Override
  public List<String> families() {
    return Genre.all().stream().map(Genre::name).toList();
  }

  @Override
  public String title() {
    return "Other genres";
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(SIZE);
  }

  @Override
  public boolean isFallback() {
    return true;
  }

  @Override
  public boolean startsFromPuzzle() {
    return true;
  }

  @Override
  public void generate(String family, GeneratorRequest request, Run run, PuzzleSink output)
      throws Stopped {
    Genre genre =
        Genre.all().stream().filter(known -> known.name().equals(family)).findFirst().orElseThrow();
    DesignFile start = start(genre, request);
    Sheet made =
        new ClueSetter(genre, start.puzzle().as(GridData.class).orElseThrow().sheet(), run).set();
    output.accept(
        new Generated(
            start.with(genre.puzzle(made)).write(),
            made.spec().title()
                + ", "
                + made.board().width()
                + "x"
                + made.board().height()
                + ", "
                + Numbers.counted(made.clues().size(), "clue")
                + ".",
            Map.of("clues", made.clues().size())));
  }

  private static DesignFile start(Genre genre, GeneratorRequest request) {
    Optional<int[]> sides = request.size(SIZE, Board.LONGEST_SIDE);
    if (sides.isPresent() == request.start().isPresent()) {
      throw new BadInputException(
          "give --size or a puzzle to start from" + (sides.isPresent() ? ", not both" : ""));
    }
    if (sides.isEmpty()) {
      return request.start().orElseThrow();
    }
    var place = new Place(SIZE.option(), Place.NO_LINE);
    var board = new Board(sides.get()[0], sides.get()[1]);
    return DesignFile.of(
        genre.name(),
        genre.puzzle(new SheetBuilder(genre.spec(), board, place).build(List.of(), place)));
  }
}
