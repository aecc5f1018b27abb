package org.soleproof.family.cover;

import static org.soleproof.family.cover.BruteForce.choices;
import static org.soleproof.family.cover.BruteForce.counted;
import static org.soleproof.family.cover.BruteForce.dihedral;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.campaign.Edits;
import org.soleproof.campaign.Sample;

/** Small tilings and towers of cubes. Each key of a design is one line. */
public final class EdgeSamples {
  private EdgeSamples() {}

  private static String turned(String tile) {
    return tile.charAt(3) + tile.substring(0, 3);
  }

  /**
   * A tile is four letters. With halves, a small letter meets its capital; with strands, each tile
   * has one through its x's.
   */
  public static Sample tiles(Random random) {
    int width = random.nextInt(2, 4);
    int sort = random.nextInt(3);
    String letters = List.of("ABC", "AaBb", "xx.").get(sort);
    boolean border = sort == 2 || random.nextBoolean();
    char rim = sort == 2 ? '.' : 'A';
    IntUnaryOperator mate = side -> sort == 1 ? side ^ ' ' : side;
    List<String> planted = new ArrayList<>();
    for (int cell = 0; cell < 2 * width; cell++) {
      char[] sides = new char[4];
      boolean[] outer = {cell < width, cell % width == width - 1, cell >= width, cell % width == 0};
      for (int side = 0; side < 4; side++) {
        sides[side] =
            border && outer[side] ? rim : letters.charAt(random.nextInt(letters.length()));
      }
      sides[0] =
          outer[0] || random.nextInt(12) == 0
              ? sides[0]
              : (char) mate.applyAsInt(planted.get(cell - width).charAt(2));
      sides[3] = outer[3] ? sides[3] : (char) mate.applyAsInt(planted.get(cell - 1).charAt(1));
      planted.add(new String(sides));
    }
    int spare = border && random.nextInt(3) == 0 ? 2 : 1;
    int components = sort == 2 && spare == 1 && random.nextBoolean() ? random.nextInt(1, 3) : -1;
    UnaryOperator<String> least =
        tile ->
            Stream.iterate(tile, EdgeSamples::turned).limit(4).sorted().findFirst().orElseThrow();
    List<String> stock = planted.stream().map(least).toList();
    Set<String> faces =
        planted.stream()
            .flatMap(tile -> Stream.iterate(tile, EdgeSamples::turned).limit(4))
            .collect(Collectors.toSet());
    Set<List<String>> solutions =
        choices(
                Collections.nCopies(planted.size(), faces),
                laid -> {
                  int cell = laid.size() - 1;
                  String tile = laid.get(cell);
                  return laid.stream().map(least).filter(least.apply(tile)::equals).count()
                          <= (long) spare * Collections.frequency(stock, least.apply(tile))
                      && (cell < width
                          ? !border || tile.charAt(0) == rim
                          : tile.charAt(0) == mate.applyAsInt(laid.get(cell - width).charAt(2))
                              && (!border || tile.charAt(2) == rim))
                      && (cell % width == 0
                          ? !border || tile.charAt(3) == rim
                          : tile.charAt(3) == mate.applyAsInt(laid.get(cell - 1).charAt(1)))
                      && (!border || cell % width < width - 1 || tile.charAt(1) == rim);
                })
            .filter(laid -> components < 0 || components == components(laid, width))
            .collect(Collectors.toSet());
    UnaryOperator<List<String>> mirror =
        laid ->
            IntStream.range(0, laid.size())
                .mapToObj(cell -> laid.get(cell / width * width + width - 1 - cell % width))
                .map(tile -> "" + tile.charAt(0) + tile.charAt(3) + tile.charAt(2) + tile.charAt(1))
                .toList();
    UnaryOperator<List<String>> turn =
        laid ->
            width == 2
                ? IntStream.of(2, 0, 3, 1).mapToObj(laid::get).map(EdgeSamples::turned).toList()
                : Edits.reversed(laid).stream().map(tile -> turned(turned(tile))).toList();
    int turns = width == 2 ? 4 : 2;
    Function<String, String> key =
        tile ->
            sort == 2
                ? "paths: ["
                    + IntStream.range(0, 4)
                        .filter(side -> tile.charAt(side) == 'x')
                        .mapToObj(side -> "NESW".substring(side, side + 1))
                        .collect(Collectors.joining())
                    + "]"
                : "sides: "
                    + tile.chars()
                        .mapToObj(
                            side ->
                                Character.toString(Character.toUpperCase(side))
                                    + (sort == 0 ? "" : side < 'a' ? "+" : "-"))
                        .collect(Collectors.joining(" "));
    String text =
        "family: edges\nboard: "
            + width
            + "x2\n"
            + (sort == 2
                ? ""
                : "match: "
                    + (sort == 1 ? "halves" : "same")
                    + (border ? "\nborder: A" + (sort == 1 ? "+" : "") : "")
                    + "\n")
            + (components < 0 ? "" : "components: " + components + "\n")
            + "tiles: "
            + planted.stream()
                .map(tile -> "{" + key.apply(tile) + (spare > 1 ? ", count: 0-2}" : "}"))
                .toList()
            + "\n";
    return counted(text, solutions, dihedral(turn, turns, mirror), index -> index < turns);
  }

  private static long components(List<String> laid, int width) {
    int[] set = IntStream.range(0, laid.size()).toArray();
    for (int step = 0; step < laid.size() * laid.size(); step++) {
      int cell = step % laid.size();
      for (int other :
          new int[] {
            laid.get(cell).charAt(1) == 'x' ? cell + 1 : cell,
            laid.get(cell).charAt(2) == 'x' ? cell + width : cell
          }) {
        set[cell] = Math.min(set[cell], set[other]);
        set[other] = set[cell];
      }
    }
    return IntStream.range(0, laid.size())
        .filter(cell -> laid.get(cell).contains("x") && set[cell] == cell)
        .count();
  }

  /** Each cube has a top of its own or is drawn again, so that no two are alike. */
  public static Sample tower(Random random) {
    List<String> cubes =
        IntStream.range(0, 4)
            .mapToObj(
                cube ->
                    random
                        .ints(6, 0, 4)
                        .mapToObj(colour -> "RGBW".substring(colour, colour + 1))
                        .collect(Collectors.joining()))
            .toList();
    if (cubes.stream().map(cube -> cube.chars().sorted().boxed().toList()).distinct().count()
        < cubes.size()) {
      return tower(random);
    }
    UnaryOperator<String> mirror = ring -> new StringBuilder(ring).reverse().toString();
    List<Set<String>> rings =
        cubes.stream()
            .map(
                cube ->
                    Stream.of("0123", "0425", "1435")
                        .map(
                            faces ->
                                faces
                                    .chars()
                                    .mapToObj(face -> cube.substring(face - '0', face - '0' + 1))
                                    .collect(Collectors.joining()))
                        .flatMap(
                            ring ->
                                dihedral(EdgeSamples::turned, 4, mirror).stream()
                                    .map(motion -> motion.apply(ring)))
                        .collect(Collectors.toSet()))
            .toList();
    Set<List<String>> solutions =
        choices(
                rings,
                tower ->
                    IntStream.range(0, 4)
                        .allMatch(
                            side ->
                                tower.stream().map(ring -> ring.charAt(side)).distinct().count()
                                    == tower.size()))
            .collect(Collectors.toSet());
    return counted(
        "family: edges\ncubes: " + cubes + "\n",
        solutions,
        dihedral(
            tower -> tower.stream().map(EdgeSamples::turned).toList(),
            4,
            tower -> tower.stream().map(mirror).toList()),
        index -> true);
  }
}
