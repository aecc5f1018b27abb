package org.soleproof.family.moves.sequential;

import java.util.List;
import java.util.function.Consumer;
import org.soleproof.document.Mapping;
import org.soleproof.family.Family;
import org.soleproof.family.Puzzle;

/** Registers puzzles that are given by a table of rules. */
public final class SequentialFamily implements Family {
  @Override
  public String name() {
    return "sequential";
  }

  @Override
  public List<String> keys() {
    return List.of("pieces", "steps", "start", "goal", "slider", "release");
  }

  @Override
  public Puzzle read(Mapping design, Consumer<String> warnings) {
    return SequentialPuzzle.read(design);
  }
}
