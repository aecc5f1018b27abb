package org.soleproof.export;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.soleproof.Design;
import org.soleproof.Programs;
import org.soleproof.Soleproof;
import org.soleproof.family.Encoding;
import org.soleproof.model.Answer;
import org.soleproof.model.BruteForce;
import org.soleproof.model.Constraint;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.RandomModels;
import org.soleproof.result.Solution;

/** Other programs must find the same solutions in an export as we do in its model. */
class ModelExportTest {
  private static final List<String> DESIGNS = List.of("packing/untouchable-trio", "galaxies/cross");

  @TempDir Path folder;

  private static Encoding numbered(Model model) {
    return new Encoding(model, answer -> new Solution(List.of(), Map.of(), Map.of()))
        .withLegend(atom -> "\"" + atom + "\\(");
  }

  private static Answer answer(Stream<String> legends) {
    return new Answer(
        Ints.copyOf(legends.map(legend -> Integer.valueOf(legend.replaceAll("\\D", ""))).toList()));
  }

  @Test
  void cadicalCountsTheSolutionsThatTheLegendTellsApart() throws IOException {
    Programs.require("cadical");
    for (String name : DESIGNS) {
      Design design = Soleproof.load(Path.of("instances", name + ".yaml"));
      String text = design.export("dimacs");
      Set<String> legend =
          text.lines()
              .filter(line -> line.matches("c \\d+ .*"))
              .map(line -> line.split(" ", -1)[1])
              .collect(toSet());
      int found = 0;
      for (String out = solve(text); out.contains("s SATISFIABLE"); out = solve(text)) {
        text +=
            Stream.of(out.split("\\s+", -1))
                .filter(word -> legend.contains(word.replace("-", "")))
                .map(word -> -Integer.parseInt(word) + " ")
                .collect(joining("", "", "0\n"));
        found++;
      }
      assertThat(found).isEqualTo(design.count().rawCount().intValue());
    }
  }

  private String solve(String cnf) throws IOException {
    return Programs.output(
        "cadical", "-q", "-f", Files.writeString(folder.resolve("a.cnf"), cnf).toString());
  }

  @Test
  void miniZincFindsEveryAnswer() throws IOException {
    Programs.require("minizinc");
    List<Model> models = new ArrayList<>();
    for (long seed = 0; seed < 20; seed++) {
      models.add(seed < 16 ? RandomModels.general(seed) : RandomModels.connected(seed));
    }
    RandomModels.kinds().forEach(kind -> models.add(RandomModels.of(kind, 3)));
    for (Model model : models) {
      String text = new MiniZincFormat().write(List.of("a title\nof two lines"), numbered(model));
      assertThat(
              miniZinc(text).stream()
                  .map(solution -> answer(solution.lines().filter(line -> line.startsWith("\""))))
                  .collect(toSet()))
          .as(text)
          .isEqualTo(BruteForce.answers(model));
    }
    assertThat(
            miniZinc(
                Soleproof.load(Path.of("instances/packing/untouchable-trio.yaml"))
                    .export("minizinc")))
        .hasSize(4)
        .allMatch(solution -> solution.contains("V on row"));
  }

  private List<String> miniZinc(String text) throws IOException {
    String out =
        Programs.output(
            "minizinc",
            "--solver",
            "gecode",
            "-a",
            Files.writeString(folder.resolve("a.mzn"), text).toString());
    assertThat(out).containsAnyOf("==========", "=====UNSATISFIABLE=====");
    List<String> parts = List.of(out.split("----------\n", -1));
    return parts.subList(0, parts.size() - 1);
  }

  @Property(tries = 200, seed = "1")
  void dlxHasTheSameCovers(@ForAll long seed) {
    Model model = RandomModels.cover(seed);
    Assume.that(model.constraints().stream().noneMatch(Constraint.Overlaps.class::isInstance));
    List<String> lines =
        new DlxFormat()
            .write(List.of("title"), numbered(model))
            .lines()
            .dropWhile(line -> line.startsWith("|"))
            .toList();
    String[] kinds = lines.get(0).split(" \\| ", -1);
    Map<String, String> bounds = new HashMap<>();
    for (String item : kinds[0].split(" ", -1)) {
      bounds.put(
          item.replaceFirst(".*\\|", ""),
          item.contains("|") ? item.replaceFirst("\\|.*", "") : "1:1");
    }
    Set<String> primary = Set.copyOf(bounds.keySet());
    Stream.of(kinds)
        .skip(1)
        .flatMap(secondary -> Stream.of(secondary.split(" ", -1)))
        .forEach(item -> bounds.put(item, "0:1"));
    List<List<String>> options =
        IntStream.range(0, lines.size() / 2)
            .mapToObj(i -> List.of(lines.get(2 * i + 2).split(" ", -1)))
            .toList();
    assertThat(options).allMatch(option -> !Collections.disjoint(option, primary));
    Set<Answer> covers = new HashSet<>();
    for (int set = 0; set < 1 << options.size(); set++) {
      BitSet taken = BitSet.valueOf(new long[] {set});
      List<String> used = taken.stream().mapToObj(options::get).flatMap(List::stream).toList();
      if (bounds.entrySet().stream()
          .allMatch(
              item ->
                  isWithin(
                      Collections.frequency(used, item.getKey()),
                      item.getValue().split(":", -1)))) {
        covers.add(answer(taken.stream().mapToObj(i -> lines.get(2 * i + 1))));
      }
    }
    assertThat(covers).isEqualTo(BruteForce.answers(model));
  }

  private static boolean isWithin(int count, String[] bounds) {
    return Integer.parseInt(bounds[0]) <= count && count <= Integer.parseInt(bounds[1]);
  }

  @Test
  void dlxRefusesWhatIsNoCover() {
    assertThatThrownBy(
            () -> Soleproof.load(Path.of("instances/galaxies/hard-10x10.yaml")).export("dlx"))
        .hasMessageContaining("not an exact cover");
  }
}
