package org.soleproof.family.moves.sliding;

import java.util.List;
import java.util.function.Consumer;
import org.soleproof.document.Mapping;
import org.soleproof.family.Family;
import org.soleproof.family.Puzzle;

/** Registers sliding-block puzzles. */
public final class SlidingFamily implements Family {
  @Override
  public String name() {
    return "sliding";
  }

  @Override
  public List<String> keys() {
    return List.of("start", "goal", "alike", "count-by", "slide");
  }

  @Override
  public Puzzle read(Mapping design, Consumer<String> warnings) {
    return SlidingPuzzle.read(design, warnings);
  }
}
