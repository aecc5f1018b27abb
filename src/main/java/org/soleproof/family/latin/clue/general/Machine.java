package org.soleproof.family.latin.clue.general;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueReader;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.Guesses;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Phrases;
import org.soleproof.model.Ints;

/** A state machine accepts the symbols along a line. */
public final class Machine extends ClueKind {

  private static final int MOST_BREAKS = 1000;

  public Machine() {
    super(
        spec("machine", Form.GROUPS, Reads.SYMBOLS, "A line marked m is accepted by the {clue}")
            .moves(Invariance.ORDERED)
            .value(Value.DETAIL));
  }

  @Override
  protected LatinClue read(LatinClue placed, String text, ClueReader reader) {
    return placed.withDetail(
        reader
            .defined(text, StateMachine.class)
            .orElseThrow(
                () ->
                    reader.error(
                        "there is no machine "
                            + Phrases.quoted(text)
                            + "; define it under the key machines")));
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    StateMachine machine = clue.detail(StateMachine.class);
    int[] word =
        clue.groups().stream()
            .flatMapToInt(
                group ->
                    IntStream.concat(
                        IntStream.of(square.grid().symbols().count()),
                        IntStream.of(square.symbolsAt(group))))
            .skip(1)
            .toArray();
    Set<Integer> states = machine.starts().stream().boxed().collect(Collectors.toSet());
    for (int symbol : word) {
      states =
          states.stream()
              .flatMap(state -> machine.moves().get(state).stream())
              .filter(move -> move.symbol() == symbol)
              .map(StateMachine.Transition::to)
              .collect(Collectors.toSet());
    }
    return machine.accepting().stream().anyMatch(states::contains);
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    StateMachine machine = clue.detail(StateMachine.class);
    int gap = terms.grid().symbols().count();
    int[] breaksAfter = new int[clue.cells().size() + 1];
    clue.breaks().stream().forEach(cells -> breaksAfter[cells]++);
    Ints accepting = machine.accepting().sorted();
    terms.scanGuessing(
        clue.cells(),
        new Guesses<>(
            after(
                machine,
                machine.starts().stream().distinct().boxed().toList(),
                gap,
                breaksAfter[0]),
            (state, position, symbol) ->
                after(
                    machine,
                    after(machine, List.of(state), symbol, 1),
                    gap,
                    breaksAfter[position + 1]),
            accepting::sortedContains));
  }

  /** The states that are reached by reading a symbol so many times. */
  private static List<Integer> after(
      StateMachine machine, List<Integer> states, int symbol, int times) {
    if (times == 0) {
      return states;
    }
    List<Integer> reached = new ArrayList<>(1);
    for (int state : states) {
      for (StateMachine.Transition move : machine.moves().get(state)) {
        if (move.symbol() == symbol) {
          reached.add(move.to());
        }
      }
    }
    return after(
        machine,
        reached.size() < 2 ? reached : reached.stream().distinct().toList(),
        symbol,
        times - 1);
  }

  @Override
  public void draw(LatinClue clue, ClueCanvas canvas) {
    canvas.trace(clue.cells(), "#c39bd3", "m");
  }

  @Override
  protected Optional<String> fault(LatinClue clue, LatinGrid grid) {
    return unless(!clue.cells().isEmpty(), "has no cell")
        .or(
            () ->
                unless(
                    clue.breaks().size() <= MOST_BREAKS,
                    "has more groups than the limit of " + MOST_BREAKS));
  }
}
