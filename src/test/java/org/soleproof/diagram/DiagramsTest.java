package org.soleproof.diagram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.geom.Line2D;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.document.Place;
import org.soleproof.model.Ints;
import org.soleproof.picture.Xy;

class DiagramsTest {
  private static final Place PLACE = new Place("graphs", 1);
  private final Run run = new Run(1, 1, Optional.empty());

  @Test
  void automorphismsEqualBruteForce() throws Stopped {
    var random = new Random(1);
    for (int round = 0; round < 200; round++) {
      Diagram diagram = RandomDiagrams.of(random.nextInt(2, 8), 2, random.nextInt(2, 5), random);
      Set<Integer> pinned = round % 3 == 0 ? Set.of(random.nextInt(diagram.size())) : Set.of();
      Automorphisms group = Automorphisms.of(diagram, Ints.copyOf(pinned), run);
      List<Ints> members = group.members().stream().map(Ints::of).toList();
      List<Ints> expected = RandomDiagrams.automorphisms(diagram, pinned);
      assertThat(Set.copyOf(members)).as("%s", diagram).isEqualTo(Set.copyOf(expected));
      assertThat(group.order()).isEqualTo(expected.size());
      int[] before = group.predecessors();
      assertThat(members)
          .filteredOn(
              labels ->
                  IntStream.range(0, before.length)
                      .allMatch(
                          node -> before[node] < 0 || labels.get(before[node]) < labels.get(node)))
          .hasSize(1);
    }
  }

  @ParameterizedTest
  @CsvSource({"3, 5616", "7, 5630688", "11, 212427600"})
  void aPlaneHasItsProjectiveGroup(int prime, BigInteger order) throws Stopped {
    assertThat(Automorphisms.of(RandomDiagrams.plane(prime), Ints.EMPTY, run).order())
        .isEqualTo(order);
  }

  @Test
  void theNamedDiagramsAreTheKnownConfigurations() throws Stopped {
    List<Integer> orders = new ArrayList<>();
    for (String name : NamedDiagram.NAMES) {
      NamedDiagram named = NamedDiagram.called(name).orElseThrow();
      Diagram diagram = named.diagram();
      assertThat(diagram.lines()).hasSize(diagram.size()).allMatch(line -> line.size() == 3);
      assertThat(diagram.neighbours()).allMatch(others -> others.cardinality() == 6);
      orders.add(Automorphisms.of(diagram, Ints.EMPTY, run).order().intValueExact());
      // No earlier one is alike, whatever the labels.
      var relabelled =
          new Diagram(
              diagram.nodes(),
              diagram.lines().stream()
                  .map(line -> line.map(node -> (node + 1) % diagram.size()))
                  .toList());
      assertThat(NamedDiagram.like(relabelled, run).orElseThrow().named().name()).isEqualTo(name);
      DiagramLayout layout = DiagramLayout.of(diagram);
      assertThat(layout.spacing()).isGreaterThan(15);
      assertThat(layout.isTangled()).as(name).isFalse();
      assertThat(diagram.lines())
          .as(name)
          .filteredOn(line -> !layout.isStraight(line))
          .hasSize(Set.of("fano", "moebius-kantor", "ten-24").contains(name) ? 1 : 0);
    }
    assertThat(orders).containsExactly(168, 48, 108, 9, 12, 120, 24, 12, 10, 6, 4, 4, 3, 3, 2);
  }

  @Test
  void everyLineIsTracedThroughItsNodes() {
    var random = new Random(2);
    for (Diagram diagram :
        List.of(
            RandomDiagrams.plane(2), RandomDiagrams.plane(3), RandomDiagrams.of(9, 3, 3, random))) {
      DiagramLayout layout = DiagramLayout.of(diagram);
      assertThat(layout.spacing()).isGreaterThan(5);
      for (Ints line : diagram.lines()) {
        List<Xy> trace = layout.trace(line);
        assertThat(line.stream().mapToObj(layout.spots()::get))
            .allMatch(
                spot ->
                    IntStream.range(1, trace.size())
                        .anyMatch(
                            i ->
                                Line2D.ptSegDist(
                                        trace.get(i - 1).x(),
                                        trace.get(i - 1).y(),
                                        trace.get(i).x(),
                                        trace.get(i).y(),
                                        spot.x(),
                                        spot.y())
                                    <= 1));
      }
    }
  }

  @Test
  void graph6IsReadAsNautyWritesIt() throws Stopped {
    assertThat(Graph6.read("DQc", PLACE).lines())
        .containsExactlyInAnyOrder(Ints.of(0, 2), Ints.of(0, 4), Ints.of(1, 3), Ints.of(3, 4));
    Diagram petersen = Graph6.read(">>graph6<<IheA@GUAo", PLACE);
    assertThat(Automorphisms.of(petersen, Ints.EMPTY, run).order()).isEqualTo(120);
    Diagram large = Graph6.read("~??~" + "?".repeat(325) + "G", PLACE);
    assertThat(large.lines()).containsExactly(Ints.of(61, 62));
  }

  @ParameterizedTest
  @CsvSource({
    "DQ, 3 characters",
    ":Fa@x^, sparse6",
    "D Q, only the characters",
    "~?, cut short",
    "~~??????, limit"
  })
  void faultyGraph6IsRefused(String code, String cause) {
    assertThatThrownBy(() -> Graph6.read(code, PLACE))
        .hasMessageContainingAll("graphs, line 1", cause);
  }
}
