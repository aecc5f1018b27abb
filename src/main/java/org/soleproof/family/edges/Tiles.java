package org.soleproof.family.edges;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.document.Words;
import org.soleproof.document.YamlText;
import org.soleproof.family.Cuttable;
import org.soleproof.family.cover.CoverDesign;
import org.soleproof.family.cover.PartAtoms;
import org.soleproof.family.cover.Supply;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Isometry;
import org.soleproof.geometry.Site;
import org.soleproof.model.Constraint;
import org.soleproof.model.Ints;
import org.soleproof.model.ModelBuilder;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Numbers;
import org.soleproof.result.Symmetry;

/**
 * Square tiles that fill a board.
 *
 * @param rim what each side on the rim shows, if that matters
 * @param components how many connected sets of strands there are, if that matters
 * @param faces those of the listed tiles
 */
record Tiles(
    Board board,
    Matching matching,
    Optional<String> rim,
    OptionalInt components,
    List<List<String>> faces)
    implements CoverDesign<Tiles.Laid> {
  /** The face that a cell shows. */
  record Laid(Site cell, List<String> face) {}

  List<Site> cells() {
    return board.sites(Site.Kind.CELL);
  }

  @Override
  public String piecesKey() {
    return "tiles";
  }

  @Override
  public String writeKeys() {
    return (board.hasHoles()
            ? YamlText.block("board", rows(cell -> "#"))
            : "board: " + board.width() + "x" + board.height() + "\n")
        + (matching == Matching.STRANDS
            ? ""
            : "match: "
                + matching.name().toLowerCase(Locale.ROOT)
                + "\n"
                + rim.map(side -> "border: " + YamlText.scalar(side) + "\n").orElse(""))
        + (components.isPresent() ? "components: " + components.getAsInt() + "\n" : "");
  }

  @Override
  public String writePiece(int piece) {
    return matching.key()
        + ": "
        + matching.words(faces.get(piece)).stream().map(YamlText::scalar).toList();
  }

  @Override
  public String write(Laid tile) {
    return tile.cell().name() + " " + String.join(" ", matching.words(tile.face()));
  }

  @Override
  public Laid parse(String text, Place place) {
    List<String> words = Words.of(text);
    Site cell =
        cells().stream()
            .filter(each -> words.size() > 1 && each.name().equalsIgnoreCase(words.get(0)))
            .findFirst()
            .orElseThrow(
                () ->
                    place.error(
                        Scalar.quote(text)
                            + " is not a cell of the board followed by a tile as it lies, such as "
                            + write(new Laid(cells().get(0), faces.get(0)))));
    return new Laid(cell, matching.read(words.subList(1, words.size()), place));
  }

  @Override
  public Set<Laid> placements(int piece) {
    Set<Laid> ways = new LinkedHashSet<>();
    for (Site cell : cells()) {
      for (int turn = 0; turn < Board.SIDES; turn++) {
        int turns = turn;
        List<String> face = matching.moved(faces.get(piece), side -> (side + turns) % Board.SIDES);
        if (rim.isEmpty()
            || IntStream.range(0, Board.SIDES)
                .allMatch(
                    side ->
                        board.surrounds(cell.sides().get(side))
                            || face.get(side).equals(rim.get()))) {
          ways.add(new Laid(cell, face));
        }
      }
    }
    return ways;
  }

  /**
   * Each cell takes one tile, and each inner side is a coloured item. Cells are filled along the
   * board's shorter side.
   */
  @Override
  public void constrain(ModelBuilder model, PartAtoms<Laid> atoms) {
    List<Ints> users =
        atoms.users(board.siteCount(), tile -> IntStream.of(board.indexOf(tile.cell())));
    List<String> colours = colours();
    Set<Site> filled = new HashSet<>();
    for (Site cell :
        cells().stream()
            .sorted(Comparator.comparingInt(board.width() > board.height() ? Site::x : Site::y))
            .toList()) {
      model.addInFillOrder(Constraint.Cardinality.exactlyOne(users.get(board.indexOf(cell))));
      filled.add(cell);
      for (int side = 0; side < Board.SIDES; side++) {
        Site other = cell.across(cell.sides().get(side));
        if (filled.contains(other)) {
          List<Ints.Builder> groups =
              Stream.generate(Ints.Builder::new).limit(colours.size()).toList();
          for (boolean far : new boolean[] {false, true}) {
            for (int atom : users.get(board.indexOf(far ? other : cell)).toArray()) {
              groups
                  .get(
                      colours.indexOf(
                          matching.colour(
                              atoms.parts().get(atom - 1).face().get(far ? side ^ 2 : side), far)))
                  .add(atom);
            }
          }
          model.addInFillOrder(
              new Constraint.Coloured(groups.stream().map(Ints.Builder::build).toList()));
        }
      }
    }
    if (rim.isPresent()) {
      reserveInside(model, atoms);
    }
    components.ifPresent(count -> new StrandComponents(board, model, atoms).require(count, users));
  }

  /**
   * Two halves come side by side, so that a turn of the board, which swaps them, keeps the model's
   * items.
   */
  private List<String> colours() {
    return faces.stream()
        .flatMap(List::stream)
        .flatMap(side -> Stream.of(matching.colour(side, false), matching.colour(side, true)))
        .distinct()
        .sorted(
            Comparator.comparing((String colour) -> matching.colour(colour, true).equals(colour)))
        .toList();
  }

  @Override
  public List<UnaryOperator<Laid>> symmetries(Symmetry convention) {
    return board.symmetries().stream()
        .skip(1)
        .filter(motion -> convention == Symmetry.FULL || motion.isRotation())
        .map(this::carrying)
        .toList();
  }

  private UnaryOperator<Laid> carrying(Isometry motion) {
    Site any = cells().get(0);
    List<Site> images = any.sides().stream().map(motion::apply).toList();
    int[] source = motion.apply(any).sides().stream().mapToInt(images::indexOf).toArray();
    return tile ->
        new Laid(motion.apply(tile.cell()), matching.moved(tile.face(), side -> source[side]));
  }

  @Override
  public boolean isCopy(Laid tile, int piece) {
    return TileRules.isTurned(tile.face(), faces.get(piece), matching == Matching.STRANDS);
  }

  @Override
  public Optional<String> violation(List<Laid> tiles) {
    return TileRules.violation(this, tiles);
  }

  @Override
  public OptionalInt partCount() {
    return OptionalInt.of(cells().size());
  }

  @Override
  public Optional<Room> room() {
    return Optional.of(
        new Room(cells().size(), "the board's " + Numbers.counted(cells().size(), "cell")));
  }

  @Override
  public List<String> rules() {
    List<String> rules =
        new ArrayList<>(
            List.of(
                "Lay a tile on every cell. Tiles may be turned, but not turned over.",
                matching.rule));
    rim.filter(side -> matching != Matching.STRANDS)
        .ifPresent(side -> rules.add("Every side on the rim shows " + side + "."));
    components.ifPresent(
        count -> rules.add("The strands make " + Numbers.counted(count, "connected set") + "."));
    return rules;
  }

  @Override
  public List<String> spots(Laid tile) {
    return List.of(tile.cell().name());
  }

  @Override
  public String valueOf(Laid tile, String piece) {
    return matching.token(tile.face());
  }

  @Override
  public List<String> grid(List<Laid> tiles) {
    Map<Site, String> tokens = new HashMap<>();
    tiles.forEach(tile -> tokens.put(tile.cell(), matching.token(tile.face())));
    return rows(cell -> tokens.getOrDefault(cell, "."));
  }

  private List<String> rows(Function<Site, String> token) {
    return IntStream.range(0, board.height())
        .mapToObj(
            y ->
                IntStream.range(0, board.width())
                    .mapToObj(
                        x ->
                            board.cellAt(x, y) == Board.NO_CELL
                                ? "."
                                : token.apply(Site.cell(x, y)))
                    .collect(Collectors.joining(" ")))
        .toList();
  }

  @Override
  public Drawing draw(List<Laid> tiles) {
    return new TileDrawing(this).board(tiles);
  }

  @Override
  public Drawing drawPiece(int piece) {
    return new TileDrawing(this).tile(faces.get(piece));
  }

  @Override
  public Optional<Cuttable> cuttable(List<Supply> supplies) {
    return Optional.of(new TileDrawing(this).cuttable(supplies));
  }

  /**
   * Tiles that cannot lie on the rim need cells inside. That follows from the rest, but a search
   * would find it out late. Where they are few, it is not worth a counter.
   */
  private void reserveInside(ModelBuilder model, PartAtoms<Laid> atoms) {
    Predicate<Site> isInside = cell -> cell.sides().stream().allMatch(board::surrounds);
    long room = cells().stream().filter(isInside).count();
    var others = new Ints.Builder();
    long reserved = 0;
    for (PartAtoms.Kind kind : atoms.kinds()) {
      Ints inside = atoms.where(kind.atoms(), tile -> isInside.test(tile.cell()));
      if (inside.size() == kind.atoms().size()) {
        reserved += kind.min();
      } else {
        inside.stream().forEach(others::add);
      }
    }
    if (2 * reserved > room && reserved <= room) {
      model.add(new Constraint.Cardinality(others.build(), 0, (int) (room - reserved)));
    }
  }
}
