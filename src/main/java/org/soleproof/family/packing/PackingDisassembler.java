package org.soleproof.family.packing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.document.Place;
import org.soleproof.family.moves.MoveList;
import org.soleproof.family.moves.takeapart.Body;
import org.soleproof.family.moves.takeapart.Grouping;
import org.soleproof.family.moves.takeapart.Slides;
import org.soleproof.family.moves.takeapart.TakeApart;
import org.soleproof.family.moves.takeapart.TakeApartRules;
import org.soleproof.family.packing.encoding.Placements;
import org.soleproof.family.packing.encoding.Placements.Kind;
import org.soleproof.family.packing.rules.Layout;
import org.soleproof.family.packing.rules.Packing;
import org.soleproof.family.packing.rules.Packing.Piece;
import org.soleproof.geometry.Faces;
import org.soleproof.geometry.Lattice;
import org.soleproof.geometry.Lattices;
import org.soleproof.geometry.Point;
import org.soleproof.geometry.Vector;
import org.soleproof.model.Answer;
import org.soleproof.model.Model;
import org.soleproof.model.Permutation;
import org.soleproof.picture.Picture;
import org.soleproof.proof.Disassembler;
import org.soleproof.result.Solution;

/** All that joins packings to the search over moves. */
final class PackingDisassembler implements Disassembler {
  static final String MOVES_OVERLAY = MoveList.OVERLAY;

  private final Placements placements;
  private final boolean prisms;
  private final TakeApart search;
  private final List<Grouping> groupingOfKind = new ArrayList<>();
  private final Map<String, Grouping> groupingOfName = new HashMap<>();
  private final @Nullable Body[] bodyOfAtom;

  /** Throws an error about the place if the packing cannot be taken apart. */
  PackingDisassembler(Placements placements, Place place) {
    this.placements = placements;
    Packing packing = placements.packing();
    Lattice lattice = packing.board().lattice().solid();
    prisms = !lattice.equals(Lattice.CUBE);
    if (prisms && !lattice.equals(Lattices.PRISM)) {
      throw place.error(
          "only cubes and prisms can be taken apart, not the " + lattice.name() + " lattice");
    }
    long fewest =
        packing.choose().orElse(0) + packing.pieces().stream().mapToLong(Piece::min).sum();
    if (fewest > TakeApart.MOST_PIECES) {
      throw place.error(
          "taking apart is limited to "
              + TakeApart.MOST_PIECES
              + " pieces, and there are "
              + fewest);
    }
    search = new TakeApart(prisms ? Slides.PRISMS : Slides.CUBES);
    bodyOfAtom = new Body[placements.all().size() + 1];
    for (Kind kind : placements.kinds()) {
      var grouping = new Grouping(groupingOfKind.size(), kind.groups());
      groupingOfKind.add(grouping);
      kind.pieces().forEach(piece -> groupingOfName.put(piece.name(), grouping));
    }
  }

  @Override
  public boolean comesApart(Answer assembly, Run run) throws Stopped {
    return search.comesApart(bodies(assembly), run);
  }

  /** Not if a piece and its mirror twin are in different groups. */
  @Override
  public boolean treatsImagesAlike(Model model) {
    return groupingOfKind.stream().allMatch(grouping -> grouping.copies().isEmpty())
        || model.symmetries().stream().allMatch(this::keepsGroups);
  }

  private boolean keepsGroups(Permutation symmetry) {
    return IntStream.rangeClosed(1, placements.all().size())
        .filter(atom -> symmetry.imageOf(atom) != Permutation.NO_IMAGE)
        .allMatch(
            atom -> groupingOf(atom).copies().equals(groupingOf(symmetry.imageOf(atom)).copies()));
  }

  @Override
  public int level(Answer assembly, Run run) throws Stopped {
    return search.level(bodies(assembly), run);
  }

  @Override
  public Solution withMoves(Solution assembly, Run run) throws Stopped {
    Map<String, Set<Point>> cells = cellsByLabel(assembly);
    Map<String, Grouping> groupings = groupingsByLabel(assembly);
    List<Body> bodies = new ArrayList<>();
    cells.forEach(
        (label, piece) -> bodies.add(search.body(piece, requireNonNull(groupings.get(label)))));
    Map<String, List<String>> overlays = new HashMap<>(assembly.overlays());
    overlays.put(MoveList.OVERLAY, search.moves(bodies, List.copyOf(cells.keySet()), run));
    return new Solution(assembly.grid(), assembly.labels(), overlays);
  }

  @Override
  public Optional<String> violation(Solution solution) {
    return TakeApartRules.violation(
        prisms, cellsByLabel(solution), groupingsByLabel(solution), MoveList.of(solution));
  }

  @Override
  public Slide slide(String move) {
    TakeApartRules.Move read = TakeApartRules.parse(move, prisms).orElseThrow();
    Packing.Board board = placements.packing().board();
    Lattice lattice = board.lattice().solid();
    Vector step = Faces.centre(lattice, read.step()).minus(Faces.centre(lattice, Point.ORIGIN));
    int across =
        Math.max(board.width() / (prisms ? 2 : 1), Math.max(board.height(), board.depth()));
    Vector way = step.times(read.distance().orElse(across + 1));
    return new Slide(read.labels(), way.x(), way.y(), way.z(), read.distance().isEmpty());
  }

  /** A solution's picture with its moves, if it has any. */
  static Picture drawMoves(Picture assembly, Solution solution) {
    List<String> key = new ArrayList<>(assembly.key());
    key.addAll(TakeApart.describe(MoveList.of(solution)));
    return new Picture(assembly.panels(), key, assembly.regions());
  }

  private static Map<String, Set<Point>> cellsByLabel(Solution solution) {
    Map<String, Set<Point>> cells = new TreeMap<>();
    Layout.of(solution).pieces().forEach((label, piece) -> cells.put(label, piece.keySet()));
    return cells;
  }

  private Map<String, Grouping> groupingsByLabel(Solution solution) {
    Map<String, Grouping> groupings = new HashMap<>();
    solution
        .labels()
        .forEach(
            (label, name) ->
                groupings.put(label, groupingOfName.getOrDefault(name, Grouping.NONE)));
    return groupings;
  }

  private Grouping groupingOf(int atom) {
    return groupingOfKind.get(placements.ofAtom(atom).kind());
  }

  private List<Body> bodies(Answer assembly) {
    List<Body> bodies = new ArrayList<>(assembly.atoms().size());
    for (int atom : assembly.atoms().toArray()) {
      Body body = bodyOfAtom[atom];
      if (body == null) {
        List<Point> cells =
            placements.ofAtom(atom).cells().stream().mapToObj(placements.cells()::get).toList();
        body = search.body(cells, groupingOf(atom));
        bodyOfAtom[atom] = body;
      }
      bodies.add(body);
    }
    return bodies;
  }
}
