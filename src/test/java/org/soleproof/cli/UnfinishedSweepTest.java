package org.soleproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A number that the rest of a sweep may raise is never given as if it were final. */
class UnfinishedSweepTest {
  private static final String SWEEP =
      "sweep reports/sweeps/hoff-21.yaml --boards 5x5,6x6 --choose 2 --count --store ";

  @TempDir Path store;

  private static List<String> lowerBounds(JsonNode line) {
    List<String> names = new ArrayList<>();
    line.path("atLeast").forEach(name -> names.add(name.asText()));
    return names;
  }

  @Test
  void totalsSayAtLeastUntilTheSweepIsFinished() throws IOException {
    String half = SWEEP + store + " --shard 1/1000";
    assertThat(Outcome.run(half).out())
        .contains("some board: at least 39.", "Solvable on all: at least 0.", "unique sets so far")
        .containsPattern("6x6 .* at least 0\n");
    JsonNode line = Outcome.run(half + " --json").json().get(0);
    assertThat(lowerBounds(line))
        .contains("count", "uniqueOnAny", "solvableOnAny", "solvableOnAll");
    assertThat(lowerBounds(line.get("boards").get(0))).isEmpty();
    assertThat(lowerBounds(line.get("boards").get(1))).contains("unique", "count");
    assertThat(Outcome.run(SWEEP + store).out()).doesNotContain("at least", "so far");
    assertThat(Outcome.run(SWEEP + store + " --json").out()).doesNotContain("atLeast");
  }

  @Test
  void aTotalThatNoUnknownSetCanRaiseIsFinal() {
    assertThat(Outcome.run(SWEEP.replace("5x5", "2x2") + store + " --shard 1/1000").out())
        .contains("Solvable on some: at least 0. Solvable on all: 0.");
  }

  @Test
  void findsAndGalleriesSayWhatMayStillGrow() throws IOException {
    Outcome.run(SWEEP + store + " --shard 1/1000");
    String finds = "finds " + store;
    assertThat(Outcome.run(finds).out()).contains("24 of at least 39;");
    assertThat(Outcome.run(finds + " --max 50").out()).contains("39 of at least 39;");
    assertThat(Outcome.run(finds + " --board 5x5").out()).contains("24 of 39;");
    assertThat(Outcome.run(finds + " --where solvable --on all").out())
        .isEqualTo("No set is known to meet the query yet.\n");
    assertThat(Outcome.run(finds + " --json").json())
        .hasSize(39)
        .allMatch(find -> lowerBounds(find).equals(List.of("boards")));
    assertThat(Outcome.run(finds + " --to csv --max 1").out()).contains(",unique,1,,");
    assertThat(Outcome.run(finds + " --to gallery --max 1").out())
        .contains("1 of at least 39 finds", ">at least 0<");
    Outcome.run(SWEEP + store);
    for (String format : List.of("--to text", "--to gallery --max 1", "--json")) {
      assertThat(Outcome.run(finds + " " + format).out()).doesNotContain("at least", "atLeast");
    }
  }
}
