package org.soleproof.family.configuration.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Stopped;
import org.soleproof.cli.Terminal;
import org.soleproof.cli.option.LimitOptions;
import org.soleproof.diagram.NamedDiagram;
import org.soleproof.document.FileFaults;
import org.soleproof.document.Spelling;
import org.soleproof.family.configuration.game.Game;
import org.soleproof.family.configuration.game.Match;
import org.soleproof.family.configuration.game.Winner;
import org.soleproof.view.Prose;

/** One game between a person at the terminal and the search. */
final class GameDialogue {
  private final Game game;
  private final Map<String, List<Integer>> letters;
  private final Terminal terminal;
  private final LimitOptions limits;
  private final Match match;
  private final BufferedReader keyboard;

  GameDialogue(
      Game game, Map<String, List<Integer>> letters, Terminal terminal, LimitOptions limits)
      throws Stopped {
    this.game = game;
    this.letters = letters;
    this.terminal = terminal;
    this.limits = limits;
    match = new Match(game, limits.newRun());
    keyboard = new BufferedReader(new InputStreamReader(terminal.in(), UTF_8));
  }

  void play(Optional<Winner> side) throws Stopped {
    Winner value = match.value(limits.newRun());
    Winner person = side.orElse(value == Winner.FIRST ? Winner.SECOND : Winner.FIRST);
    say(
        game.rules().inWords(),
        "With best play: "
            + GameView.result(value)
            + ". You are "
            + GameView.player(person)
            + ", and your words are in "
            + marked("brackets", person)
            + ".",
        "Type a word to claim it; Ctrl-D or quit ends the game.");
    while (match.result().isEmpty()) {
      if (match.mover() == person) {
        showBoard();
        OptionalInt word = ask();
        if (word.isEmpty()) {
          say("", "The game was left unfinished.");
          return;
        }
        match.claim(word.getAsInt());
      } else {
        int word = match.bestMove(limits.newRun());
        say("", "Soleproof claims " + game.words().get(word) + ".");
        match.claim(word);
      }
    }
    showBoard();
    Winner winner = match.result().orElseThrow();
    say(
        winner == Winner.DRAW
            ? "The game is drawn."
            : winner == person ? "You win." : "Soleproof wins.");
  }

  private OptionalInt ask() throws Stopped {
    List<String> free =
        IntStream.range(0, game.words().size())
            .filter(word -> match.owner(word).isEmpty())
            .mapToObj(game.words()::get)
            .toList();
    say("Free: " + String.join(" ", free));
    while (true) {
      terminal.print("Your word: ");
      String typed = readLine();
      if (typed == null) {
        return OptionalInt.empty();
      }
      String name = Normalizer.normalize(typed.strip(), Normalizer.Form.NFC);
      OptionalInt word =
          IntStream.range(0, game.words().size())
              .filter(index -> game.words().get(index).equalsIgnoreCase(name))
              .findFirst();
      if (word.isPresent()
          ? match.owner(word.getAsInt()).isEmpty()
          : name.equalsIgnoreCase("quit")) {
        return word;
      }
      say(
          word.isPresent()
              ? name + " is taken."
              : "That is not one of the words" + Spelling.advice(name, free));
    }
  }

  private @Nullable String readLine() throws Stopped {
    try {
      String line = keyboard.readLine();
      if (Thread.currentThread().isInterrupted()) {
        throw Stopped.interrupted();
      }
      return line;
    } catch (IOException e) {
      throw FileFaults.unreadable("standard input", e);
    }
  }

  private void showBoard() {
    List<String> labels =
        IntStream.range(0, game.words().size())
            .mapToObj(word -> marked(game.words().get(word), match.owner(word).orElse(Winner.DRAW)))
            .toList();
    List<String> rows = new ArrayList<>(NamedDiagram.asText(game.board(), labels));
    if (!rows.isEmpty()) {
      rows.add("");
    }
    letters.forEach(
        (letter, words) -> {
          if (words.size() > 1) {
            rows.add(
                "  "
                    + letter
                    + ": "
                    + words.stream().map(labels::get).collect(Collectors.joining(" ")));
          }
        });
    terminal.print("\n" + Prose.lines(rows) + "\n");
  }

  private static String marked(String word, Winner owner) {
    return owner == Winner.FIRST
        ? "[" + word + "]"
        : owner == Winner.SECOND ? "(" + word + ")" : word;
  }

  private void say(String... lines) {
    terminal.print(Prose.lines(List.of(lines)));
  }
}
