package org.soleproof.report;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.soleproof.advice.AdviceWording;
import org.soleproof.advice.Adviser;
import org.soleproof.backend.Run;
import org.soleproof.family.Assembly;
import org.soleproof.family.Drawable;
import org.soleproof.family.moves.MoveList;
import org.soleproof.family.moves.MovePuzzle;
import org.soleproof.family.moves.MoveSurvey;
import org.soleproof.family.moves.Scene;
import org.soleproof.family.moves.takeapart.TakeApart;
import org.soleproof.job.Instance;
import org.soleproof.page.Svg;
import org.soleproof.page.Templates;
import org.soleproof.picture.Numbers;
import org.soleproof.proof.Disassembler;
import org.soleproof.result.Scope;
import org.soleproof.result.Solution;
import org.soleproof.result.Verdict;
import org.soleproof.view.JsonText;

/** The part of a report that plays the solutions' moves, and draws the states. */
final class MovesSection {
  private static final int MOST_PLAYED = 10_000;
  private static final int MOST_STATES_DRAWN = 2_000;

  /** A move for the page's player: its pieces, and its steps in the figure's own space. */
  private record Step(String text, List<String> pieces, List<List<Double>> way, boolean out) {}

  private final Instance design;
  private final Map<String, Object> values = new HashMap<>();
  private final List<Map<String, Object>> players = new ArrayList<>();

  private MovesSection(Instance design) {
    this.design = design;
    values.putAll(
        Map.of("players", players, "states", "", "graph", "", "viewer", "", "takeApart", false));
    values.put("player", Templates.resource(MovesSection.class, "moves.js"));
  }

  /** Whether a study is about moves, which advice knows nothing of. */
  static boolean concerns(Study study) {
    return study.design().as(MovePuzzle.class).isPresent()
        || study.design().scope(study.settings()).equals(Optional.of(Scope.STRAIGHT_SLIDES));
  }

  /** Adds its values to the page's, and replaces those that would say too little. */
  static void addTo(Map<String, Object> page, Study study) {
    var section = new MovesSection(study.design());
    List<Solution> solutions = study.verdict().solutions();
    Optional<MovePuzzle> puzzle = study.design().as(MovePuzzle.class);
    for (Solution solution : solutions) {
      String title =
          solutions.size() == 1
              ? "The solution"
              : section.players.isEmpty() ? "First solution" : "Second solution";
      puzzle.ifPresentOrElse(
          flat -> section.play(flat, solution, title), () -> section.takeApart(solution, title));
    }
    if (puzzle.isPresent()) {
      section.survey(puzzle.get(), study.verdict());
      page.put("solutions", false);
      if (study.verdict() instanceof Verdict.Unique
          || study.verdict() instanceof Verdict.Multiple) {
        page.put(
            "sentence",
            "The shortest solution has "
                + puzzle.get().length(MoveList.of(solutions.get(0)).size())
                + (solutions.size() == 1
                    ? ", and it is the only one."
                    : ", and there are several."));
      }
    }
    if (puzzle.isEmpty()) {
      page.put(
          "sentence",
          AdviceWording.sentence(study.verdict()) + " " + Scope.STRAIGHT_SLIDES.sentence());
    }
    section.values.put("played", !solutions.isEmpty());
    page.put("moves", section.values);
  }

  private void play(MovePuzzle puzzle, Solution solution, String title) {
    Scene scene = puzzle.scene();
    Map<String, Object> player =
        addPlayer(
            title,
            solution,
            move -> {
              Scene.Shift shift = puzzle.shift(move);
              return new Step(
                  move,
                  List.of(shift.piece()),
                  shift.steps().stream().map(step -> leg(step.x(), step.y(), 0)).toList(),
                  false);
            });
    player.put("board", Svg.of(scene.board(), title));
    player.put(
        "pieces",
        scene.pieces().entrySet().stream()
            .map(
                piece ->
                    Map.of(
                        "label", piece.getKey(), "svg", Svg.of(piece.getValue(), piece.getKey())))
            .toList());
  }

  private void takeApart(Solution solution, String title) {
    Disassembler disassembler = design.as(Assembly.class).orElseThrow().disassembler();
    Map<String, Object> player =
        addPlayer(
            title + ", level " + TakeApart.levelOf(MoveList.of(solution)),
            solution,
            move -> {
              Disassembler.Slide slide = disassembler.slide(move);
              return new Step(
                  move, slide.labels(), List.of(leg(slide.x(), slide.y(), slide.z())), slide.out());
            });
    player.put(
        "bodies",
        JsonText.of(
            BodyView.of(
                design.as(Drawable.class).flatMap(drawn -> drawn.solid(solution)).orElseThrow())));
    values.put("takeApart", true);
    values.put("viewer", Templates.resource(MovesSection.class, "solid.js"));
  }

  private Map<String, Object> addPlayer(
      String title, Solution solution, Function<String, Step> reader) {
    List<String> all = MoveList.of(solution);
    List<String> moves = all.subList(0, Math.min(all.size(), MOST_PLAYED));
    Map<String, Object> player = new HashMap<>(Map.of("board", "", "bodies", ""));
    player.put(
        "title", title + (all.size() > MOST_PLAYED ? ": its first " + MOST_PLAYED + " moves" : ""));
    player.put("last", String.valueOf(moves.size()));
    player.put("steps", JsonText.of(moves.stream().map(reader).toList()));
    player.put("list", String.join(", ", moves));
    players.add(player);
    return player;
  }

  private void survey(MovePuzzle puzzle, Verdict verdict) {
    if (verdict instanceof Verdict.Unknown) {
      return;
    }
    var run = new Run(1, 1, Optional.of(Adviser.PATIENCE));
    MoveSurvey survey = puzzle.survey(run, MovePuzzle.ENOUGH_STATES);
    values.put(
        "states",
        survey.statesInWords()
            + (survey.shortestSolutions().compareTo(BigInteger.ONE) > 0
                ? " There are "
                    + Numbers.grouped(survey.shortestSolutions())
                    + " shortest solutions."
                : ""));
    if (survey.complete() && survey.states() <= MOST_STATES_DRAWN) {
      puzzle
          .graph(run)
          .ifPresent(graph -> values.put("graph", Svg.of(graph, "The states and moves")));
    }
  }

  private static List<Double> leg(double x, double y, double z) {
    return List.of(x, y, z);
  }
}
