package org.soleproof.family.grid;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.soleproof.family.DesignFile;
import org.soleproof.family.Puzzle;
import org.soleproof.family.grid.format.TathamGames;
import org.soleproof.format.Export;
import org.soleproof.format.Format;
import org.soleproof.format.Passage;

/** The IDs of the {@link TathamGames}. */
public final class GenreTathamId implements Format {
  @Override
  public String name() {
    return "tatham";
  }

  @Override
  public Extent extent() {
    return Extent.LINE;
  }

  @Override
  public List<String> games() {
    return Stream.of(TathamGames.values()).map(TathamGames::game).toList();
  }

  @Override
  public boolean recognises(Passage passage) {
    return passage.game().isPresent() && games().contains(passage.game().get());
  }

  @Override
  public DesignFile read(Passage passage) {
    TathamGames game = TathamGames.valueOf(passage.game().orElseThrow().toUpperCase(Locale.ROOT));
    Genre genre = Genre.named(game.family());
    return DesignFile.of(
        genre.name(), genre.puzzle(game.read(genre.spec(), passage.text(), passage.place())));
  }

  static Optional<TathamGames> gameOf(Puzzle puzzle) {
    return puzzle.as(GridData.class).flatMap(GenreTathamId::gameOf);
  }

  private static Optional<TathamGames> gameOf(GridData grid) {
    return Stream.of(TathamGames.values())
        .filter(
            game -> Genre.named(game.family()).spec().title().equals(grid.sheet().spec().title()))
        .findFirst();
  }

  @Override
  public boolean writes(Puzzle puzzle) {
    return gameOf(puzzle).isPresent();
  }

  static TathamGames gameOf(Export export) {
    return gameOf(export.require(GridData.class)).orElseThrow();
  }

  @Override
  public String write(Export export) {
    return gameOf(export).write(export.require(GridData.class).sheet()) + "\n";
  }
}
