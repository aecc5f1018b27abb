package org.soleproof.backend.dimacs;

import java.util.ArrayList;
import java.util.List;
import org.soleproof.backend.BackendUnavailableException;

/**
 * Cuts a command into words. Quotes keep spaces in a word, and nothing else is special: there is no
 * shell.
 */
public final class CommandWords {
  private CommandWords() {}

  static List<String> words(String command) {
    List<String> words = new ArrayList<>();
    var word = new StringBuilder();
    char closer = ' ';
    for (char c : (command + " ").toCharArray()) {
      if (closer == ' ' && Character.isWhitespace(c)) {
        words.add(word.toString());
        word.setLength(0);
      } else if (c == closer) {
        closer = ' ';
      } else if (closer == ' ' && (c == '"' || c == '\'')) {
        closer = c;
      } else {
        word.append(c);
      }
    }
    if (closer != ' ') {
      throw new BackendUnavailableException(
          "the command '" + command + "' has a quote that is not closed");
    }
    words.removeIf(String::isEmpty);
    return words;
  }
}
