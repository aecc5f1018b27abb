package org.soleproof.family.moves.lights;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Numbers;
import org.soleproof.proof.Witness;
import org.soleproof.result.Solution;

/** How often each button is pressed. It checks itself by pressing them. */
record Presses(Lights puzzle, List<Integer> counts) implements Witness {
  @Override
  public Optional<String> violation() {
    if (counts.size() != puzzle.buttons().size()
        || counts.stream().anyMatch(count -> count < 0 || count >= puzzle.modulus())) {
      return Optional.of("each button needs a number of presses below " + puzzle.modulus());
    }
    List<Integer> lights = new ArrayList<>(puzzle.start());
    for (int button = 0; button < counts.size(); button++) {
      for (int light : puzzle.buttons().get(button)) {
        lights.set(light, (lights.get(light) + counts.get(button)) % puzzle.modulus());
      }
    }
    return IntStream.range(0, lights.size())
        .filter(light -> lights.get(light) != 0)
        .mapToObj(light -> "light " + (light + 1) + " ends at " + lights.get(light))
        .findFirst();
  }

  @Override
  public Solution view() {
    return new Solution(puzzle.rows(counts), Map.of(), Map.of());
  }

  @Override
  public Map<String, ?> contents() {
    return IntStream.range(0, counts.size())
        .boxed()
        .collect(Collectors.toMap(puzzle::nameOf, counts::get));
  }

  @Override
  public Drawing draw() {
    Drawing drawing = puzzle.draw(counts, "#bfdbfe", puzzle::nameOf);
    drawing.key(
        List.of(
            "How often each button is pressed: "
                + Numbers.grouped(counts.stream().mapToInt(Integer::intValue).sum())
                + " in all."));
    return drawing;
  }
}
