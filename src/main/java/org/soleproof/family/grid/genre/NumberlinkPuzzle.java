package org.soleproof.family.grid.genre;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.soleproof.backend.Backends;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.family.Searchable;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.GridPuzzle;
import org.soleproof.family.grid.encoding.GridModel;
import org.soleproof.family.grid.encoding.PathTerms;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.model.Answer;
import org.soleproof.proof.DirectSearch;
import org.soleproof.result.Symmetry;

/**
 * Looks first among the few {@linkplain PathTerms#requireTaut taut} solutions. If there is none,
 * there is no solution at all. If the only one uses every cell, no other solution could be made
 * into it.
 */
final class NumberlinkPuzzle extends GridPuzzle implements Searchable, DirectSearch {
  private static final String BACKEND = "lcg";

  private final Layer ends;

  NumberlinkPuzzle(Genre genre, Sheet sheet) {
    super(genre, sheet);
    ends = sheet.spec().clues().get(0);
  }

  @Override
  public Optional<DirectSearch> directSearch(Symmetry symmetry) {
    Map<Integer, Long> uses =
        sheet().values(ends).values().stream()
            .collect(Collectors.groupingBy(number -> number, Collectors.counting()));
    boolean paired =
        !uses.containsKey(Alphabet.UNKNOWN) && uses.values().stream().allMatch(count -> count == 2);
    return paired && sheet().symmetries(symmetry).isEmpty() ? Optional.of(this) : Optional.empty();
  }

  @Override
  public String name() {
    return "taut-paths";
  }

  @Override
  public Set<String> backends() {
    return Set.of(BACKEND);
  }

  @Override
  public void list(Run run, Sink sink) throws Stopped {
    Set<Filling> taut = new HashSet<>();
    if (!each(
        PathTerms::requireTaut,
        run,
        marks -> taut.add(marks) && sink.accept(solution(marks), BigInteger.ONE))) {
      return;
    }
    if (taut.size() > 1 || !taut.stream().allMatch(this::usesEveryCell)) {
      each(
          PathTerms::require,
          run,
          marks -> taut.contains(marks) || sink.accept(solution(marks), BigInteger.ONE));
    }
  }

  private boolean usesEveryCell(Filling marks) {
    return new CellGrid(sheet()).cells(cell -> marks.count(cell.sides()) == 0).isEmpty();
  }

  /** Passes on the solutions while more are wanted, and says whether more still are. */
  private boolean each(Consumer<PathTerms> rules, Run run, Predicate<Filling> taker)
      throws Stopped {
    var model =
        new GridModel(sheet(), terms -> rules.accept(new PathTerms(terms, ends)), Symmetry.NONE);
    try (Session session = Backends.named(BACKEND).open(model.model(), run)) {
      for (Optional<Answer> answer = session.next(); answer.isPresent(); answer = session.next()) {
        if (!taker.test(model.decode(answer.get()))) {
          return false;
        }
        session.block(answer.get());
      }
    }
    return true;
  }
}
