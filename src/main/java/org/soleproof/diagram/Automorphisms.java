package org.soleproof.diagram;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.model.Ints;

/** A diagram's automorphisms as a stabiliser chain, whose size does not depend on their number. */
public final class Automorphisms {
  /**
   * One link of the chain: the automorphisms that fix the nodes of all earlier links.
   *
   * @param orbit where they can take the link's node, itself included
   */
  public record Link(int node, Ints orbit, List<int[]> generators) {}

  private final int size;
  private final List<Link> links;

  private Automorphisms(int size, List<Link> links) {
    this.size = size;
    this.links = List.copyOf(links);
  }

  /** The identity alone, on so many nodes. */
  public static Automorphisms none(int size) {
    return new Automorphisms(size, List.of());
  }

  /** Those that leave each pinned node where it is. */
  public static Automorphisms of(Diagram diagram, Ints pinned, Run run) throws Stopped {
    var search = new Isomorphisms(diagram, pinned, diagram, run);
    List<int[]> generators = new ArrayList<>();
    List<Link> links = new ArrayList<>();
    // From the deepest level up, so that the generators so far fix the base nodes above.
    for (int level = search.base().size() - 1; level >= 0; level--) {
      int node = search.base().get(level);
      Colouring colouring = search.colouring(level);
      BitSet orbit = Isomorphisms.orbit(node, generators);
      var unreachable = new BitSet();
      for (int image = 0; image < diagram.size(); image++) {
        if (colouring.at(image) == colouring.at(node)
            && !orbit.get(image)
            && !unreachable.get(image)) {
          Optional<int[]> found = search.extend(level + 1, colouring.singling(image), generators);
          if (found.isPresent()) {
            generators.add(found.get());
            orbit = Isomorphisms.orbit(node, generators);
          } else {
            unreachable.or(Isomorphisms.orbit(image, generators));
          }
        }
      }
      if (orbit.cardinality() > 1) {
        links.add(0, new Link(node, Ints.of(orbit.stream().toArray()), List.copyOf(generators)));
      }
    }
    return new Automorphisms(diagram.size(), links);
  }

  public List<Link> links() {
    return links;
  }

  public BigInteger order() {
    BigInteger order = BigInteger.ONE;
    for (Link link : links) {
      order = order.multiply(BigInteger.valueOf(link.orbit().size()));
    }
    return order;
  }

  /**
   * For each node of the link's orbit, one automorphism that takes the link's node there. The
   * identity is first.
   */
  public List<int[]> transversal(Link link) {
    List<int[]> members = new ArrayList<>(List.of(identity()));
    var reached = new BitSet();
    reached.set(link.node());
    for (int i = 0; i < members.size(); i++) {
      for (int[] generator : link.generators()) {
        int image = generator[members.get(i)[link.node()]];
        if (!reached.get(image)) {
          reached.set(image);
          members.add(compose(generator, members.get(i)));
        }
      }
    }
    return members;
  }

  /** Every member. Look at the {@link #order} first. */
  public List<int[]> members() {
    List<int[]> members = List.of(identity());
    for (Link link : links) {
      List<int[]> steps = transversal(link);
      members =
          members.stream()
              .flatMap(member -> steps.stream().map(step -> compose(member, step)))
              .toList();
    }
    return members;
  }

  /**
   * For each node, the one whose label must be less, or -1. Of the labellings with distinct labels
   * that the automorphisms map onto each other, exactly one obeys all of these (Puget, Breaking
   * symmetries in all different problems, 2005): each link's node has the least label of its orbit.
   */
  public int[] predecessors() {
    int[] predecessors = new int[size];
    Arrays.fill(predecessors, -1);
    for (Link link : links) {
      // An earlier link's demand on the same node follows from this one and its demand on this
      // link.
      link.orbit().stream()
          .filter(node -> node != link.node())
          .forEach(node -> predecessors[node] = link.node());
    }
    return predecessors;
  }

  /** The map that applies {@code inner} and then {@code outer}. */
  public static int[] compose(int[] outer, int[] inner) {
    int[] both = new int[inner.length];
    for (int i = 0; i < both.length; i++) {
      both[i] = outer[inner[i]];
    }
    return both;
  }

  public static int[] inverse(int[] map) {
    int[] inverse = new int[map.length];
    for (int i = 0; i < inverse.length; i++) {
      inverse[map[i]] = i;
    }
    return inverse;
  }

  private int[] identity() {
    int[] identity = new int[size];
    Arrays.setAll(identity, node -> node);
    return identity;
  }

  /** The longest end of the chain that has no more members than this. */
  public Automorphisms subgroupOfAtMost(int members) {
    return order().compareTo(BigInteger.valueOf(members)) <= 0
        ? this
        : new Automorphisms(size, links.subList(1, links.size())).subgroupOfAtMost(members);
  }
}
