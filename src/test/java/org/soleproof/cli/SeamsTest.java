package org.soleproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.soleproof.Design;
import org.soleproof.Options;
import org.soleproof.Programs;
import org.soleproof.Soleproof;
import org.soleproof.result.Scope;
import org.soleproof.result.Symmetry;
import org.soleproof.result.Verdict;
import org.soleproof.web.Server;

/** Where two features meet: an option, a rule or a failure of one must reach the other. */
class SeamsTest {
  private static final String TRIO = "instances/packing/untouchable-trio.yaml";
  private static final String DOMINOES =
      "{family: packing, board: 3x2, pieces: [{shape: ['##'], count: 3}]}";
  private static final String SEVERAL =
      "{family: sliding, start: ['A.', 'B.'], goal: ['.A', '.B']}";
  private static final String RINGS = "instances/sequential/chinese-rings.yaml";

  @TempDir Path folder;

  private static Outcome piped(String design, String commandLine) {
    return Outcome.run(design, false, commandLine.split(" ", -1));
  }

  private String report(String design, String options) throws IOException {
    Path page = folder.resolve("report.html");
    piped(design, "report " + options + " -o " + page);
    return Files.readString(page);
  }

  private static String editorsAnswer(String design) throws IOException, InterruptedException {
    try (Server server = Server.start(0)) {
      return HttpClient.newHttpClient()
          .send(
              HttpRequest.newBuilder(server.address().resolve("api/check"))
                  .POST(HttpRequest.BodyPublishers.ofString(design))
                  .build(),
              HttpResponse.BodyHandlers.ofString())
          .body();
    }
  }

  @Test
  void aRawCountLeavesOutMirrorImagesThatDoNotComeApart() throws IOException {
    // Of two mirror twins one lies in a closed box and one beside it, and only one may stay inside.
    String twins =
        """
      family: packing
      board: ['####', '####', '####', '####', '', '####', '#??#', '#??#', '####', '',
              '####', '#??#', '#??#', '####', '', '####', '####', '####', '####', '',
              '....', '.??.', '.??.', '', '....', '.??.', '.??.']
      pieces:
        - group: 1
          shape: ['####', '####', '####', '####', '', '####', '#..#', '#..#', '####', '',
                  '####', '#..#', '#..#', '####', '', '####', '####', '####', '####']
        - {shape: ['##', '#.', '', '.#', '..'], group: 1}
        - {shape: ['##', '#.', '', '..', '#.'], group: 2}
      """;
    Design design = Soleproof.parse(twins);
    Options apart = Options.defaults().withThreads(1).withTakeApart();
    assertThat(design.count(apart).rawCount())
        .isPositive()
        .isEqualTo(design.count(apart.withSymmetry(Symmetry.NONE)).count());
  }

  @Test
  void aDisputedDesignLeavesNoOldVerdictStanding() throws IOException {
    assertThat(report("", TRIO)).contains("exactly one");
    Path page = folder.resolve("report.html");
    String liar = Programs.mockSolver(folder, "echo s UNSATISFIABLE; exit 20");
    assertThat(
            Outcome.run(
                    "", false, "report", TRIO, "--cross-check-with", liar, "-o", page.toString())
                .status())
        .isEqualTo(4);
    assertThat(page).content().doesNotContain("exactly one");
  }

  @Test
  void aFaultyGraphKeepsItsNumberAmongTheCertificates() throws IOException {
    Path graphs = Files.writeString(folder.resolve("graphs.g6"), "Bw\nO??\nBw\n");
    Path certificates = folder.resolve("certificates");
    piped(
        "{family: configuration, words: [AB, BC, CA]}",
        "check - --graphs " + graphs + " --certificate " + certificates);
    assertThat(certificates.toFile().list()).containsExactlyInAnyOrder("1", "3");
  }

  @Test
  void anInterruptedEncoderGivesUnknownAndNotBadInput() {
    Design design = Soleproof.parse("{family: latin, size: 9, boxes: 3x3}");
    Thread.currentThread().interrupt();
    try {
      assertThat(design.check(Options.defaults().withBackend("sat4j")))
          .isInstanceOf(Verdict.Unknown.class);
    } finally {
      Thread.interrupted();
    }
  }

  @Test
  void anAnswersPictureIsFoundUnderTheOptionsGiven() {
    Outcome outcome = piped(DOMINOES, "export - --to svg-answer --encoding misspelt");
    assertThat(outcome.err()).contains("there is no encoding 'misspelt'");
    assertThat(outcome.status()).isEqualTo(2);
  }

  @Test
  void anExportSaysThatItLosesRelabelling() {
    String design = "{family: latin, size: 4, boxes: 2x2, relabel: true}";
    assertThat(piped(design, "export - --to fpuzzles").err()).contains("relabel");
    assertThat(piped(design, "export - --to design").err()).isEmpty();
  }

  @Test
  void adviceSaysUnderWhichSymmetryItHolds() throws IOException {
    assertThat(
            piped(DOMINOES, "advise - --json --symmetry none")
                .json()
                .get(0)
                .path("symmetry")
                .asText())
        .isEqualTo("none");
  }

  @Test
  void theEditorSaysThatAPackingsVerdictIsAboutFit() throws IOException, InterruptedException {
    assertThat(editorsAnswer(DOMINOES)).contains("proves fit alone", "\"certificate\"");
  }

  @Test
  void theEditorOffersNoCertificateWithoutAModel() throws IOException, InterruptedException {
    assertThat(editorsAnswer(Files.readString(Path.of(RINGS))))
        .contains("\"saves\"")
        .doesNotContain("\"certificate\"");
  }

  @Test
  void aDesignWithoutAModelHasNoEncodingsToCompare() throws IOException {
    assertThat(Soleproof.parse(Files.readString(Path.of(RINGS))).encodings()).isEmpty();
    Outcome outcome = Outcome.run("compare " + RINGS + " --backends sat4j --seeds 1");
    assertThat(outcome.err()).contains("no model to compare");
    assertThat(outcome.status()).isEqualTo(2);
  }

  @Test
  void aReportSuggestsNoCertificateThatCannotBeMade() throws IOException {
    assertThat(report("", TRIO)).contains("Not certified", "Not cross-checked");
    assertThat(report("", RINGS)).doesNotContain("Not certified", "Not cross-checked");
    assertThat(report(DOMINOES, "- --take-apart")).doesNotContain("Not certified");
  }

  @Test
  void noRepairsAreMissedWhereNoneAreLookedFor() throws IOException {
    assertThat(piped(SEVERAL, "check - --json").json().get(0).get("verdict").asText())
        .isEqualTo("multiple");
    assertThat(report(SEVERAL, "-")).doesNotContain("No repair was found");
  }

  @Test
  void aGallerySaysWhatItsSweepAsked() {
    piped(DOMINOES, "sweep - --choose 3 --symmetry none --take-apart --store " + folder);
    assertThat(Outcome.run("finds " + folder + " --where any --to gallery").out())
        .contains("count as different", Scope.STRAIGHT_SLIDES.sentence());
    assertThat(Outcome.run("finds " + folder + " --where any --to design").out())
        .startsWith("# Check it with --symmetry none --take-apart\n");
  }

  @Test
  void theCommandThatASweepSuggestsCanBePasted() {
    String store = folder.resolve("two words").toString();
    assertThat(Outcome.run(DOMINOES, false, "sweep", "-", "--choose", "3", "--store", store).out())
        .contains("soleproof finds '" + store + "'");
  }
}
