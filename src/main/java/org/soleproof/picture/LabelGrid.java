package org.soleproof.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One panel of a {@link Drawing}, such as a layer of a box: its spots' labels, by column and row.
 */
public final class LabelGrid {
  /** How the spots lie. */
  public enum Arrangement {
    SQUARES,

    /** The odd rows lie half a cell to the right. */
    HEXAGONS,

    /** The first points up, and they take turns along each row and column. */
    TRIANGLES,

    /** On no grid. They are put in one row, and each is shown under its name. */
    NODES
  }

  private final String title;
  private final Arrangement cells;
  private final Label[][] labels;
  private int boxWidth = Integer.MAX_VALUE;
  private int boxHeight = Integer.MAX_VALUE;

  LabelGrid(String title, Arrangement cells, int columns, int rows) {
    this.title = title;
    this.cells = cells;
    labels = new Label[rows][columns];
    for (Label[] row : labels) {
      Arrays.fill(row, Label.NONE);
    }
  }

  public void put(int column, int row, Label label) {
    labels[row][column] = label;
  }

  /** Sets boxes of this size apart from each other. */
  public void boxes(int width, int height) {
    boxWidth = width;
    boxHeight = height;
  }

  String title() {
    return title;
  }

  Arrangement cells() {
    return cells;
  }

  /** The labels as they are set out on a page that is this many characters wide. */
  List<List<Label>> rows(int pageWidth) {
    if (cells == Arrangement.NODES) {
      return underNames(List.of(labels[0]), pageWidth);
    }
    List<List<Label>> rows = new ArrayList<>();
    for (int y = 0; y < labels.length; y++) {
      if (y > 0 && y % boxHeight == 0) {
        rows.add(List.of());
      }
      List<Label> row = new ArrayList<>();
      for (int x = 0; x < labels[y].length; x++) {
        if (x > 0 && x % boxWidth == 0) {
          row.add(Label.NONE);
        }
        row.add(labels[y][x]);
      }
      rows.add(row);
    }
    return rows;
  }

  private static List<List<Label>> underNames(List<Label> nodes, int pageWidth) {
    List<Label> names = new ArrayList<>();
    int widest = 0;
    for (Label node : nodes) {
      String name = Printable.of(node.spot());
      names.add(Label.plain(name));
      widest = Math.max(widest, Math.max(name.length(), node.text().length()));
    }
    int abreast = Math.max(1, pageWidth / (widest + 2));
    List<List<Label>> rows = new ArrayList<>();
    for (int first = 0; first < nodes.size(); first += abreast) {
      int end = Math.min(first + abreast, nodes.size());
      if (first > 0) {
        rows.add(List.of());
      }
      rows.add(names.subList(first, end));
      rows.add(nodes.subList(first, end));
    }
    return rows;
  }
}
