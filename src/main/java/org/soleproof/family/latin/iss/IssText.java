package org.soleproof.family.latin.iss;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.soleproof.document.Place;
import org.soleproof.format.Passage;

/**
 * Cuts ISS's text into tokens. Blank lines part it into pieces, each a token list or a shorthand.
 */
final class IssText {
  private static final int DEEPEST = 15;
  private static final int MOST_TOKENS = 50_000;
  private static final Set<String> ENCLOSING = Set.of("Or", "And", "Replicate");

  /**
   * A token has a tilde, or is one of the few without arguments. No grid of letters is like that.
   */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<!\\S)\\.++([A-Za-z]*+~|(Anti|Chaos|Disjoint|Doppel|Dutch|Global|NoBoxes|Region|Shape|Strict|Windoku|Replicate|And|Or)[A-Za-z]*+(?![^.\\s]))");

  private record Piece(String text, Place place) {
    boolean isTokens() {
      return TOKEN.matcher(text).lookingAt();
    }
  }

  private IssText() {}

  /**
   * Whether it holds tokens, or shorthands that no list of one puzzle a line could be. A sudoku
   * beside tokens or a layout is claimed even if the rest is faulty, since alone it is another
   * puzzle.
   */
  static boolean isFile(Passage passage) {
    String text = passage.text();
    if ((text.length() > IssShorthands.LONGEST && text.indexOf('~') < 0)
        || text.stripLeading().startsWith("{")) {
      return false;
    }
    List<Piece> pieces = pieces(passage);
    if (pieces.stream().anyMatch(Piece::isTokens)) {
      return true;
    }
    List<String> lines = pieces.stream().flatMap(piece -> piece.text().lines()).toList();
    return (pieces.size() == 1
            && IssShorthands.isOwn(pieces.get(0).text())
            && lines.stream().noneMatch(line -> line.length() == 81))
        || pairsALayout(pieces.stream().map(Piece::text).toList())
        || pairsALayout(lines.stream().filter(line -> line.length() > IssBoard.LARGEST).toList());
  }

  private static boolean pairsALayout(List<String> texts) {
    return texts.stream().anyMatch(IssShorthands::isOwnLayout)
        && texts.stream()
            .anyMatch(text -> !IssShorthands.isOwnLayout(text) && IssShorthands.fits(text));
  }

  private static List<Piece> pieces(Passage passage) {
    List<Piece> pieces = new ArrayList<>();
    var text = new StringBuilder();
    int first = 0;
    boolean inTokens = false;
    List<String> lines = Stream.concat(passage.text().lines(), Stream.of("")).toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).strip();
      if (!line.isEmpty() && !line.startsWith("#") && !line.startsWith("```")) {
        Matcher token = TOKEN.matcher(line);
        if (!inTokens && token.find()) {
          text.append(line, 0, token.start());
          if (!text.isEmpty()) {
            pieces.add(
                new Piece(
                    text.toString(),
                    passage
                        .place()
                        .below(token.start() > 0 && text.length() == token.start() ? i : first)));
          }
          text.setLength(0);
          line = line.substring(token.start());
          inTokens = true;
        }
        first = text.isEmpty() ? i : first;
        text.append(line).append('\n');
      } else if (!text.isEmpty()) {
        pieces.add(new Piece(text.toString(), passage.place().below(first)));
        text.setLength(0);
        inTokens = false;
      }
    }
    return pieces;
  }

  static List<IssToken> tokens(Passage passage) {
    List<IssToken> all = new ArrayList<>();
    Deque<IssToken> open = new ArrayDeque<>();
    int count = 0;
    for (Piece piece : pieces(passage)) {
      String text =
          piece.isTokens() ? piece.text() : IssShorthands.tokens(piece.text(), piece.place());
      int line = 0;
      for (String item : Stream.of(text.split("\\.", -1)).skip(1).toList()) {
        List<String> fields = List.of(item.replaceAll("\\s+", "").split("~", -1));
        var token =
            new IssToken(
                fields.get(0).isEmpty() ? "Given" : fields.get(0),
                fields.subList(1, fields.size()),
                new ArrayList<>(),
                piece.place().below(line));
        line += (int) item.chars().filter(c -> c == '\n').count();
        if (++count > MOST_TOKENS || open.size() > DEEPEST) {
          throw token
              .place()
              .error(
                  "this is past the limit of "
                      + MOST_TOKENS
                      + " constraints, or of "
                      + DEEPEST
                      + " within each other");
        }
        if (!token.type().equals("End")) {
          (open.isEmpty() ? all : open.element().children()).add(token);
        } else if (open.poll() == null) {
          throw token.error("ends no .Or, .And or .Replicate");
        }
        if (ENCLOSING.contains(token.type())) {
          open.push(token);
        }
      }
    }
    if (!open.isEmpty()) {
      throw open.element().error("has no .End");
    }
    if (all.isEmpty()) {
      throw passage.place().error("there is no puzzle in this text of Interactive Sudoku Solver's");
    }
    return all;
  }
}
