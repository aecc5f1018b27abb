package org.soleproof.game.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Stopped;
import org.soleproof.cli.Terminal;
import org.soleproof.cli.option.LimitOptions;
import org.soleproof.document.FileFaults;
import org.soleproof.document.Spelling;
import org.soleproof.game.Match;
import org.soleproof.game.Parlance;
import org.soleproof.game.TwoPlayerGame;
import org.soleproof.game.Winner;
import org.soleproof.view.Prose;

/** One game between a person at the terminal and the search. */
final class GameDialogue {
  /** More moves than this are not listed. */
  private static final int MOST_LISTED = 64;

  private final TwoPlayerGame game;
  private final Parlance words;
  private final Terminal terminal;
  private final LimitOptions limits;
  private final Match<?> match;
  private final BufferedReader keyboard;

  GameDialogue(TwoPlayerGame game, Terminal terminal, LimitOptions limits) throws Stopped {
    this.game = game;
    this.terminal = terminal;
    this.limits = limits;
    words = game.parlance();
    match = Match.of(game, limits.newRun());
    keyboard = new BufferedReader(new InputStreamReader(terminal.in(), UTF_8));
  }

  void play(Optional<Winner> side) throws Stopped {
    Winner value = match.value(limits.newRun());
    Winner person = side.orElse(value == Winner.FIRST ? Winner.SECOND : Winner.FIRST);
    String marks =
        words != Parlance.WORDS
            ? ""
            : ", and your words are in " + (person == Winner.FIRST ? "[brackets]" : "(brackets)");
    say(
        game.inWords(),
        "With best play: " + value.inWords() + ". You are " + person.title() + marks + ".",
        "Type a " + words.noun + " to " + words.verb + " it; Ctrl-D or quit ends the game.");
    while (match.result().isEmpty()) {
      if (match.mover() == person) {
        showBoard();
        Optional<String> move = ask();
        if (move.isEmpty()) {
          say("", "The game was left unfinished.");
          return;
        }
        match.play(move.get());
      } else {
        String move = match.bestMove(limits.newRun());
        say("", "Soleproof " + words.verb + "s " + move + ".");
        match.play(move);
      }
    }
    showBoard();
    Winner winner = match.result().orElseThrow();
    say(
        winner == Winner.DRAW
            ? "The game is drawn."
            : winner == person ? "You win." : "Soleproof wins.");
  }

  private Optional<String> ask() throws Stopped {
    List<String> legal = match.moves();
    say(
        words.available
            + ": "
            + String.join(" ", legal.subList(0, Math.min(legal.size(), MOST_LISTED)))
            + (legal.size() > MOST_LISTED ? " and " + (legal.size() - MOST_LISTED) + " more" : ""));
    while (true) {
      terminal.print("Your " + words.noun + ": ");
      String typed = readLine();
      if (typed == null) {
        return Optional.empty();
      }
      String name = Normalizer.normalize(typed.strip(), Normalizer.Form.NFC);
      Optional<String> move =
          legal.contains(name)
              ? Optional.of(name)
              : legal.stream().filter(name::equalsIgnoreCase).findFirst();
      boolean known = game.openings().stream().anyMatch(name::equalsIgnoreCase);
      if (move.isPresent() || (!known && name.equalsIgnoreCase("quit"))) {
        return move;
      }
      say(
          known
              ? name + " is " + words.unavailable + "."
              : "That is not one of the " + words.noun + "s" + Spelling.advice(name, legal));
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
    terminal.print("\n" + Prose.lines(match.show()) + "\n");
  }

  private void say(String... lines) {
    terminal.print(Prose.lines(List.of(lines)));
  }
}
