package org.soleproof.game;

import java.util.List;
import java.util.Optional;
import org.soleproof.document.Place;
import org.soleproof.family.Capability;
import org.soleproof.family.Encoding;
import org.soleproof.family.Puzzle;
import org.soleproof.picture.Picture;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;

/** A design that is a game, and has no solutions to count. */
public record GameOnly(TwoPlayerGame game, Place place) implements Puzzle {
  private BadInputException refusal() {
    return Place.of(place.source())
        .error("this is a game for two, which has a winner and no solutions; use the command game");
  }

  @Override
  public Symmetry defaultSymmetry() {
    return Symmetry.NONE;
  }

  @Override
  public String convention(Symmetry symmetry) {
    return game.inWords();
  }

  @Override
  public List<String> encodings() {
    return List.of();
  }

  @Override
  public Encoding encode(String name, Symmetry symmetry) {
    throw refusal();
  }

  @Override
  public Optional<String> violation(Solution solution) {
    throw refusal();
  }

  @Override
  public Optional<String> obstacle() {
    throw refusal();
  }

  @Override
  public Picture draw(Solution solution, Optional<Solution> rival) {
    throw refusal();
  }

  @Override
  public <T extends Capability> Optional<T> as(Class<T> capability) {
    return capability.isInstance(game) ? Optional.of(capability.cast(game)) : Optional.empty();
  }
}
