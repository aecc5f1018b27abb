package org.soleproof.family.moves.lights;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Tally;
import org.soleproof.document.Words;
import org.soleproof.family.Drawable;
import org.soleproof.family.Encoding;
import org.soleproof.family.MalformedSolution;
import org.soleproof.family.Searchable;
import org.soleproof.family.StructuredPuzzle;
import org.soleproof.model.Constraint;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.ModelBuilder;
import org.soleproof.model.Variable;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Numbers;
import org.soleproof.proof.DirectSearch;
import org.soleproof.proof.Witness;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;

/** A puzzle like Lights Out. The order of the presses does not matter, so it has a model. */
public final class LightsPuzzle implements StructuredPuzzle, Searchable, Drawable {
  private final Lights lights;

  LightsPuzzle(Lights lights) {
    this.lights = lights;
  }

  /**
   * The solutions with the fewest presses.
   *
   * @param shown up to two of them; none if there is no solution
   */
  public record Fewest(int presses, long solutions, List<Witness> shown) {}

  /** Goes through all solutions. */
  public Fewest fewestPresses(Run run) throws Stopped {
    var found =
        new Object() {
          int least = Integer.MAX_VALUE;
          long count;
          final List<Witness> shown = new ArrayList<>();
        };
    new PressSystem(lights, run)
        .forEach(
            run,
            presses -> {
              int total = Arrays.stream(presses).sum();
              if (total < found.least) {
                found.least = total;
                found.count = 0;
                found.shown.clear();
              }
              if (total == found.least && ++found.count <= 2) {
                found.shown.add(witness(presses).checked());
              }
              return true;
            });
    return new Fewest(found.least, found.count, found.shown);
  }

  private Witness witness(int[] presses) {
    return new Presses(lights, Arrays.stream(presses).boxed().toList());
  }

  @Override
  public Optional<DirectSearch> directSearch(Symmetry symmetry) {
    requireNone(symmetry);
    return Optional.of(
        new DirectSearch() {
          @Override
          public String name() {
            return "elimination";
          }

          @Override
          public void list(Run run, Sink sink) throws Stopped {
            new PressSystem(lights, run)
                .forEach(run, presses -> sink.accept(witness(presses), BigInteger.ONE));
          }

          @Override
          public Optional<Tally> count(Run run) throws Stopped {
            BigInteger count = new PressSystem(lights, run).count();
            return Optional.of(new Tally(count, count));
          }
        });
  }

  private static void requireNone(Symmetry symmetry) {
    if (symmetry != Symmetry.NONE) {
      throw new BadInputException("mirrored presses always count apart; leave out --symmetry");
    }
  }

  @Override
  public Symmetry defaultSymmetry() {
    return Symmetry.NONE;
  }

  @Override
  public String convention(Symmetry symmetry) {
    return "A solution says how often each button is pressed, from 0 to "
        + (lights.modulus() - 1)
        + ". The order does not matter.";
  }

  @Override
  public List<String> encodings() {
    return List.of("sums");
  }

  /**
   * A variable for each button. What a light receives, with its start, is the modulus times a
   * helper.
   */
  @Override
  public Encoding encode(String name, Symmetry symmetry) {
    requireNone(symmetry);
    int modulus = lights.modulus();
    var builder = new ModelBuilder();
    List<Variable> buttons =
        lights.buttons().stream().map(button -> builder.answerVariable(0, modulus - 1)).toList();
    List<Map<Variable, Integer>> received =
        lights.start().stream()
            .<Map<Variable, Integer>>map(light -> new LinkedHashMap<>())
            .toList();
    for (int button = 0; button < buttons.size(); button++) {
      for (int light : lights.buttons().get(button)) {
        received
            .get(light)
            .merge(
                buttons.get(button),
                1,
                (times, one) -> times + one == modulus ? null : times + one);
      }
    }
    for (int light = 0; light < received.size(); light++) {
      Map<Variable, Integer> terms = received.get(light);
      int start = lights.start().get(light);
      terms.put(
          builder.helperVariable(0, terms.values().stream().mapToInt(Integer::intValue).sum()),
          -modulus);
      builder.add(
          new Constraint.Linear(
              List.copyOf(terms.keySet()), Ints.copyOf(terms.values()), -start, -start));
    }
    Model model = builder.build();
    return Encoding.of(
        model,
        answer -> {
          int[] presses = new int[buttons.size()];
          answer.atoms().stream()
              .forEach(
                  atom ->
                      presses[model.variableOf(atom).index()] =
                          model.variableOf(atom).valueOf(atom));
          return witness(presses);
        },
        atom ->
            lights.nameOf(model.variableOf(atom).index())
                + " is pressed "
                + Numbers.counted(model.variableOf(atom).valueOf(atom), "time"));
  }

  @Override
  public Optional<String> obstacle() {
    return Optional.empty();
  }

  @Override
  public Witness read(Solution view) {
    List<String> words = Words.of(String.join(" ", view.grid()));
    return words.stream().allMatch(word -> word.matches("\\d{1,4}"))
        ? new Presses(lights, words.stream().map(Integer::valueOf).toList())
        : new MalformedSolution(view, "the presses are not numbers");
  }

  @Override
  public List<String> rules() {
    Stream<String> buttons =
        lights.width() > 0
            ? Stream.of("A button advances its own light and those beside it.")
            : IntStream.range(0, lights.buttons().size())
                .mapToObj(
                    button ->
                        "Button "
                            + (button + 1)
                            + " advances the lights "
                            + lights.buttons().get(button).stream()
                                .map(light -> String.valueOf(light + 1))
                                .collect(Collectors.joining(", "))
                            + ".");
    return Stream.concat(
            Stream.of(
                "Bring all lights to 0. After "
                    + (lights.modulus() - 1)
                    + ", a light goes back to 0."),
            buttons)
        .toList();
  }

  @Override
  public Drawing drawPuzzle() {
    return lights.draw(
        lights.start(),
        "#fde68a",
        light -> lights.width() > 0 ? lights.nameOf(light) : "light " + (light + 1));
  }
}
