package org.soleproof.family.latin.reasoning;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.model.Ints;
import org.soleproof.stop.Deadline;

/** Which cells see each other, which is to say that a house or a clue makes them differ. */
final class Sight {
  /** Cells that all differ. */
  record Unit(String name, Ints cells) {}

  private final List<Unit> units;
  private final BitSet[] peers;

  Sight(int cells, List<Unit> units) {
    this.units = List.copyOf(units);
    peers = Stream.generate(BitSet::new).limit(cells).toArray(BitSet[]::new);
    for (Unit unit : units) {
      Deadline.checkpoint();
      unit.cells().stream().forEach(cell -> unit.cells().stream().forEach(peers[cell]::set));
    }
    IntStream.range(0, cells).forEach(cell -> peers[cell].clear(cell));
  }

  List<Unit> units() {
    return units;
  }

  int cells() {
    return peers.length;
  }

  /** A helper variable sees nothing. */
  boolean sees(int one, int other) {
    return one < peers.length && peers[one].get(other);
  }

  boolean allSee(Ints cells) {
    return IntStream.range(0, cells.size())
        .allMatch(i -> IntStream.range(0, i).allMatch(j -> sees(cells.get(i), cells.get(j))));
  }

  /** The cells that see all of those whose indexes are in the set. */
  BitSet seeing(Ints cells, int chosen) {
    var common = (BitSet) peers[cells.get(SmallSets.first(chosen))].clone();
    for (int left = chosen & (chosen - 1); left != 0; left &= left - 1) {
      common.and(peers[cells.get(SmallSets.first(left))]);
    }
    return common;
  }

  int[] peersOf(int cell) {
    return peers[cell].stream().toArray();
  }
}
