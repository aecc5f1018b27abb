package org.soleproof.family.configuration.game;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.soleproof.Design;
import org.soleproof.backend.Run;
import org.soleproof.campaign.Answer;
import org.soleproof.campaign.Edits;
import org.soleproof.campaign.Question;
import org.soleproof.campaign.Sample;
import org.soleproof.diagram.Diagram;
import org.soleproof.diagram.RandomDiagrams;
import org.soleproof.family.configuration.ConfigurationPuzzle;
import org.soleproof.game.Analysis;
import org.soleproof.game.Winner;

/** A game on up to 8 words, asked for the value of each opening. */
public record GameSample(Game game) implements Sample {
  public static Sample random(Random random) {
    return new GameSample(game(random.nextInt(3, 9), random));
  }

  static Game game(int size, Random random) {
    int shortest = random.nextInt(2, 5);
    return new Game(
        RandomDiagrams.of(size, shortest, shortest + random.nextInt(2), random),
        new GameRules(
            List.of(GameRules.Win.values()).get(random.nextInt(3)),
            random.nextBoolean()
                ? OptionalInt.empty()
                : OptionalInt.of(1 + random.nextInt(size / 2 + 1)),
            List.of(Winner.values()).get(random.nextInt(3))));
  }

  @Override
  public String text() {
    return text(RandomDiagrams.words(game.board()));
  }

  private String text(List<String> words) {
    GameRules rules = game.rules();
    return "family: configuration\nwords: %s\ngame: {win: %s%s%s}\n"
        .formatted(
            words,
            rules.win().keyword(),
            rules.tokens().isEmpty() ? "" : ", tokens: " + rules.tokens().getAsInt(),
            rules.draw() == Winner.DRAW || rules.win() == GameRules.Win.MAKER_BREAKER
                ? ""
                : ", draw: " + rules.draw().keyword());
  }

  @Override
  public List<Question> questions() {
    return List.of(
        new Question(
            "game",
            () -> answer(game.words().stream().map(Minimax.openings(game)::get).toList()),
            GameSample::ask));
  }

  /** The public API has no games. A word starts with its number, however it is listed or spelt. */
  private static Answer ask(Design design, String backend) {
    Game read = design.unwrap(ConfigurationPuzzle.class).orElseThrow().game().orElseThrow();
    Analysis analysis = Analysis.of(read, backend, new Run(1, 1, Optional.of(Question.PATIENCE)));
    return answer(List.copyOf(new TreeMap<>(analysis.openings()).values()));
  }

  private static Answer answer(List<Winner> openings) {
    return new Answer(Collections.frequency(openings, Winner.FIRST), "openings " + openings);
  }

  @Override
  public Map<String, String> variants(Random random) {
    List<String> words = RandomDiagrams.words(game.board());
    return Map.of(
        "words shuffled", text(Edits.shuffled(words, random)),
        "renamed", text(RandomDiagrams.respelt(words, random)));
  }

  @Override
  public Stream<Sample> smaller() {
    Diagram board = game.board();
    GameRules rules = game.rules();
    Stream<Diagram> boards =
        Stream.concat(
            RandomDiagrams.withoutANode(board),
            Edits.withoutOne(board.lines()).map(lines -> new Diagram(board.nodes(), lines)));
    return Stream.concat(
            boards.map(smaller -> new Game(smaller, rules)),
            Stream.of(
                    new GameRules(rules.win(), OptionalInt.empty(), rules.draw()),
                    new GameRules(rules.win(), rules.tokens(), Winner.DRAW))
                .filter(simpler -> !simpler.equals(rules))
                .map(simpler -> new Game(board, simpler)))
        .map(GameSample::new);
  }
}
