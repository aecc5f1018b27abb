package org.soleproof.family.grid.encoding;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.soleproof.family.grid.layer.Bearing;
import org.soleproof.geometry.Site;
import org.soleproof.model.Constraint;
import org.soleproof.model.Ints;

/** Builds the constraint that some cells are connected, to each other or to anchors. */
public final class SiteGraph {
  /** The vertex that all anchors are joined to. */
  private static final Site GROUND = new Site(Integer.MIN_VALUE, Integer.MIN_VALUE);

  private final Map<Site, Integer> indexes = new LinkedHashMap<>();
  private final Ints.Builder vertices = new Ints.Builder();
  private final List<Constraint.Connected.Edge> edges = new ArrayList<>();

  /** Those of the cells whose literals are true. */
  public SiteGraph(Collection<Site> cells, ToIntFunction<Site> present) {
    cells.forEach(cell -> add(cell, present.applyAsInt(cell)));
  }

  private void add(Site site, int literal) {
    if (literal != Gates.FALSE) {
      indexes.put(site, vertices.size());
      vertices.add(inModel(literal));
    }
  }

  private static int inModel(int literal) {
    return literal == Gates.TRUE ? Constraint.Connected.ALWAYS : literal;
  }

  /** Joins two cells, if the graph has both and the literal is true. */
  public SiteGraph join(Site one, Site other, int literal) {
    Integer from = indexes.get(one);
    Integer to = indexes.get(other);
    if (from != null && to != null && literal != Gates.FALSE) {
      edges.add(new Constraint.Connected.Edge(from, to, inModel(literal)));
    }
    return this;
  }

  public SiteGraph joinNeighbours() {
    return joinAcross(unused -> Gates.TRUE);
  }

  /** Joins neighbours where the literal of the side between them is true. */
  public SiteGraph joinAcross(ToIntFunction<Site> open) {
    for (Site cell : indexes.keySet()) {
      for (Bearing way : List.of(Bearing.RIGHT, Bearing.DOWN)) {
        if (indexes.containsKey(way.next(cell))) {
          join(cell, way.next(cell), open.applyAsInt(way.side(cell)));
        }
      }
    }
    return this;
  }

  /**
   * Each group must then hold one of these cells whose literal is true, and the groups may be
   * apart.
   */
  public SiteGraph anchoredAt(Collection<Site> cells, ToIntFunction<Site> holds) {
    add(GROUND, Gates.TRUE);
    cells.forEach(cell -> join(GROUND, cell, holds.applyAsInt(cell)));
    return this;
  }

  public SiteGraph anchoredAt(Collection<Site> cells) {
    return anchoredAt(cells, unused -> Gates.TRUE);
  }

  public void require(Terms terms) {
    if (vertices.size() > 1) {
      terms.add(new Constraint.Connected(vertices.build(), edges));
    }
  }
}
