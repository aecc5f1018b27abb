package org.soleproof.family.packing;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.soleproof.family.packing.drawing.DualDrawing;
import org.soleproof.family.packing.drawing.PackingDrawing;
import org.soleproof.family.packing.drawing.PackingSolid;
import org.soleproof.family.packing.rules.Layout;
import org.soleproof.family.packing.rules.Packing;
import org.soleproof.family.packing.rules.Packing.Container;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Solid;
import org.soleproof.proof.Witness;
import org.soleproof.result.Solution;

/** Pieces as they lie on the board. */
record PackingSolution(PackingPuzzle puzzle, Layout layout) implements Witness {
  Packing packing() {
    return puzzle.placements().packing();
  }

  @Override
  public Optional<String> violation() {
    return puzzle.rules().violation(layout);
  }

  @Override
  public Solution view() {
    return layout.view(packing().board());
  }

  @Override
  public Drawing draw() {
    return PackingDrawing.solution(packing(), layout);
  }

  /** Equal pieces are told apart by name only where the design says so. */
  @Override
  public Map<String, ?> contents() {
    Set<String> distinct = new HashSet<>();
    packing().pieces().stream()
        .filter(Packing.Piece::distinct)
        .forEach(piece -> distinct.add(piece.name()));
    Map<String, List<?>> contents = new LinkedHashMap<>();
    layout
        .labels()
        .forEach(
            (cell, label) ->
                contents.put(
                    packing().board().nameOf(cell),
                    List.of(
                        layout.pieceAt(cell),
                        Optional.ofNullable(layout.names().get(label))
                            .filter(distinct::contains))));
    return contents;
  }

  @Override
  public Map<String, Drawing> companions() {
    return DualDrawing.of(packing(), layout)
        .map(dual -> Map.of(DualDrawing.CAPTION, dual))
        .orElse(Map.of());
  }

  @Override
  public Optional<Solid> solid() {
    Container board = packing().board();
    return board.depth() > 1 || !board.tiling().isFlat()
        ? Optional.of(PackingSolid.of(packing(), layout))
        : Optional.empty();
  }
}
