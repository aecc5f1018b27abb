package org.soleproof.family.packing.burrtools;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.soleproof.family.DesignFile;
import org.soleproof.family.packing.rules.Packing;
import org.soleproof.family.packing.rules.Packing.Cell;
import org.soleproof.family.packing.rules.Packing.Piece;
import org.soleproof.family.packing.rules.PackingLimits;
import org.soleproof.geometry.Lattice;
import org.soleproof.geometry.Point;
import org.soleproof.picture.Pen;
import org.soleproof.picture.XmlText;
import org.soleproof.result.BadInputException;

/** Writes a packing as a BurrTools file with one problem. */
public final class XmpuzzleWriter {
  private final XmlText xml = new XmlText();
  private final Packing packing;
  private final Lattice lattice;
  private final List<Character> colours;

  private XmpuzzleWriter(Packing packing) {
    this.packing = packing;
    lattice = packing.board().lattice().solid();
    colours = List.copyOf(packing.colours());
    if (colours.size() > Voxels.COLOURS.length()) {
      throw new BadInputException(
          "BurrTools has only "
              + Voxels.COLOURS.length()
              + " colours, and this design needs "
              + colours.size());
    }
  }

  /** Writes a packing in its {@link BurrToolsForm}, with the design's name and credit. */
  public static String write(Packing packing, DesignFile design) {
    var writer = new XmpuzzleWriter(packing);
    writer.xml.open("puzzle", "version", 2);
    writer.xml.leaf("gridType", "", "type", Voxels.typeOf(writer.lattice));
    writer.colours();
    writer.shapes();
    writer.problem(design.name().orElse(""));
    writer.xml.leaf(
        "comment",
        Stream.of(design.name(), design.author().map(author -> "by " + author), design.source())
            .flatMap(Optional::stream)
            .collect(joining("\n")));
    writer.xml.close();
    return writer.xml.finish();
  }

  private void colours() {
    xml.open("colors");
    for (int i = 0; i < colours.size(); i++) {
      int rgb = Integer.parseInt(Pen.shade(i).substring(1), 16);
      xml.leaf("color", "", "red", rgb >> 16, "green", rgb >> 8 & 0xFF, "blue", rgb & 0xFF);
    }
    xml.close();
  }

  private void shapes() {
    xml.open("shapes");
    for (Piece piece : packing.pieces()) {
      Map<Point, Cell> cells = new HashMap<>();
      piece.shape().inCorner().forEach((cell, colour) -> cells.put(cell, new Cell(colour, true)));
      voxel(piece.name(), cells);
    }
    voxel("board", packing.board().cells());
    xml.close();
  }

  private void voxel(String name, Map<Point, Cell> ours) {
    Map<Point, Cell> shifted = new HashMap<>();
    ours.forEach((point, cell) -> shifted.put(point.plus(Voxels.shift(lattice)), cell));
    Map<Point, Cell> cells = lattice.inCorner(shifted);
    Point box = Point.boxRound(cells.keySet());
    PackingLimits.requireWritable(box, name);
    var text = new StringBuilder();
    for (int i = 0; i < box.x() * box.y() * box.z(); i++) {
      Cell cell = cells.get(new Point(i % box.x(), i / box.x() % box.y(), i / box.x() / box.y()));
      text.append(cell == null ? '_' : cell.required() ? '#' : '+');
      if (cell != null && cell.colour() != Packing.PLAIN) {
        text.append(colours.indexOf(cell.colour()) + 1);
      }
    }
    xml.leaf(
        "voxel",
        text.toString(),
        "x",
        box.x(),
        "y",
        box.y(),
        "z",
        box.z(),
        "type",
        0,
        "name",
        name);
  }

  private void problem(String name) {
    xml.open("problems");
    List<Object> attributes = new ArrayList<>(List.of("name", name, "state", 0));
    packing.board().maxHoles().ifPresent(most -> attributes.addAll(List.of("maxHoles", most)));
    xml.open("problem", attributes.toArray());
    xml.open("shapes");
    for (int id = 0; id < packing.pieces().size(); id++) {
      piece(id, packing.pieces().get(id));
    }
    xml.close();
    xml.leaf("result", "", "id", packing.pieces().size());
    xml.open("bitmap");
    for (int piece = 0; piece < colours.size(); piece++) {
      for (int result = 0; result < colours.size(); result++) {
        if (packing.board().allows(colours.get(piece), colours.get(result))) {
          xml.leaf("pair", "", "piece", piece, "result", result);
        }
      }
    }
    xml.close();
    xml.close();
    xml.close();
  }

  private void piece(int id, Piece piece) {
    List<Object> attributes = new ArrayList<>(List.of("id", id));
    attributes.addAll(
        piece.min() == piece.max()
            ? List.of("count", piece.max())
            : List.of("min", piece.min(), "max", piece.max()));
    if (piece.groups().isEmpty()) {
      xml.leaf("shape", "", attributes.toArray());
    } else {
      xml.open("shape", attributes.toArray());
      piece
          .groups()
          .forEach((group, copies) -> xml.leaf("group", "", "group", group, "count", copies));
      xml.close();
    }
  }
}
