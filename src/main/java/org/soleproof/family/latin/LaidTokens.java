package org.soleproof.family.latin;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.document.Place;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.network.Houses;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.game.laying.Layable;
import org.soleproof.geometry.Site;
import org.soleproof.model.Ints;
import org.soleproof.picture.Numbers;

/**
 * The tokens of a Latin or Graeco-Latin square, for a game in which they are laid in turn. A token
 * has a symbol for each square. No house may get a symbol too often, and no two squares a pair of
 * symbols.
 */
final class LaidTokens implements Layable {
  private final LatinGrid grid;
  private final Symbols symbols;
  private final List<Ints> houses;
  private final List<List<Integer>> tokens;
  private final List<Way> ways = new ArrayList<>();
  private final Map<List<?>, Integer> resources = new HashMap<>();
  private final Ints.Builder capacities = new Ints.Builder();

  LaidTokens(Latin latin, Place place) {
    grid = latin.grid();
    symbols = grid.symbols();
    if (!grid.isClassic() || !latin.clues().isEmpty() || latin.givenCount() > 0) {
      throw place.error(
          "a game needs an empty square whose rows hold every symbol, with no givens and no clues");
    }
    if (Math.pow(symbols.count(), grid.squares()) * grid.area() > MOST_WAYS) {
      throw place.error(
          "the tokens can be laid in more ways than a game's limit of "
              + Numbers.grouped(MOST_WAYS));
    }
    houses = Houses.of(grid);
    List<List<Integer>> all = List.of(List.of());
    for (int square = 0; square < grid.squares(); square++) {
      all =
          all.stream()
              .flatMap(
                  token ->
                      symbols.all().stream()
                          .mapToObj(
                              symbol -> Stream.concat(token.stream(), Stream.of(symbol)).toList()))
              .toList();
    }
    tokens = all;
    for (int token = 0; token < tokens.size(); token++) {
      for (int cell = 0; cell < grid.area(); cell++) {
        ways.add(
            new Way(
                nameOf(tokens.get(token))
                    + ":"
                    + Site.cell(cell % grid.size(), cell / grid.size()).name(),
                token,
                takes(tokens.get(token), cell),
                Ints.EMPTY,
                false));
      }
    }
  }

  private String nameOf(List<Integer> token) {
    return token.stream()
        .map(symbols.names()::get)
        .collect(
            Collectors.joining(
                symbols.names().stream().allMatch(name -> name.length() == 1) ? "" : "-"));
  }

  private Ints takes(List<Integer> token, int cell) {
    var takes = new Ints.Builder();
    takes.add(resource(List.of(cell), 1));
    for (int square = 0; square < token.size(); square++) {
      int symbol = token.get(square);
      for (Ints house : houses) {
        if (house.sortedContains(cell)) {
          takes.add(resource(List.of(house, square, symbol), symbols.copies(symbol)));
        }
      }
      for (int other = 0; other < square; other++) {
        takes.add(
            resource(
                List.of(square, symbol, other, token.get(other)),
                symbols.copies(symbol) * symbols.copies(token.get(other))));
      }
    }
    return takes.build();
  }

  private int resource(List<?> name, int capacity) {
    return resources.computeIfAbsent(
        name,
        unused -> {
          capacities.add(capacity);
          return capacities.size() - 1;
        });
  }

  @Override
  public String noun() {
    return "token";
  }

  @Override
  public List<Pile> piles() {
    return tokens.stream()
        .map(
            token ->
                new Pile(
                    List.of(nameOf(token)),
                    token.stream()
                        .mapToInt(symbols::copies)
                        .reduce(token.size() == 1 ? grid.size() : 1, Math::multiplyExact)))
        .toList();
  }

  @Override
  public List<Way> ways() {
    return ways;
  }

  @Override
  public Ints capacities() {
    return capacities.build();
  }

  private List<Integer> tokenOf(int way) {
    return tokens.get(way / grid.area());
  }

  @Override
  public boolean mayLie(List<Integer> laid) {
    int last = laid.get(laid.size() - 1);
    List<Integer> token = tokenOf(last);
    boolean fits =
        laid.stream().filter(way -> way % grid.area() == last % grid.area()).count() == 1;
    for (int square = 0; fits && square < token.size(); square++) {
      List<Integer> alike = sharing(laid, token, square);
      int copies = symbols.copies(token.get(square));
      fits =
          houses.stream()
              .allMatch(
                  house ->
                      alike.stream().filter(way -> house.sortedContains(way % grid.area())).count()
                          <= copies);
      for (int other = 0; fits && other < square; other++) {
        fits = sharing(alike, token, other).size() <= copies * symbols.copies(token.get(other));
      }
    }
    return fits;
  }

  private List<Integer> sharing(List<Integer> laid, List<Integer> token, int square) {
    return laid.stream().filter(way -> tokenOf(way).get(square).equals(token.get(square))).toList();
  }

  @Override
  public List<String> show(List<Integer> laid) {
    int width = tokens.stream().map(this::nameOf).mapToInt(String::length).max().orElseThrow();
    List<String> cells = new ArrayList<>(Collections.nCopies(grid.area(), "."));
    laid.forEach(way -> cells.set(way % grid.area(), nameOf(tokenOf(way))));
    return IntStream.range(0, grid.size())
        .mapToObj(
            row ->
                cells.subList(row * grid.size(), (row + 1) * grid.size()).stream()
                    .map(cell -> " ".repeat(width + 2 - cell.length()) + cell)
                    .collect(Collectors.joining()))
        .toList();
  }
}
