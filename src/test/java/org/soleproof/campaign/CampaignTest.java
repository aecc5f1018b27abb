package org.soleproof.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.soleproof.Design;
import org.soleproof.Soleproof;
import picocli.CommandLine;

class CampaignTest {
  /** A reader that overlooks one rule. */
  private static Design misread(String text) {
    return Soleproof.parse(text.replace("flip: false", "flip: true"));
  }

  private record Outcome(int status, String output) {}

  private static Outcome run(Campaign campaign, String arguments) {
    var output = new StringWriter();
    var writer = new PrintWriter(output, true);
    int status =
        new CommandLine(campaign).setOut(writer).setErr(writer).execute(arguments.split(" ", -1));
    return new Outcome(status, output.toString());
  }

  @Test
  void everyFamilyAgreesWithBruteForce() {
    var campaign = new Campaign(Soleproof::parse);
    Outcome outcome = run(campaign, "--designs " + 60 * Families.names().size());
    assertThat(outcome.status()).as(outcome.output()).isZero();
    assertThat(outcome.output()).containsPattern("ran out of time: \\d{1,2}\\b");
    assertThat(campaign.tallies()).containsOnlyKeys(Families.names());
    campaign
        .tallies()
        .forEach(
            (family, tally) ->
                assertThat(List.of(tally.share(0), tally.share(1), tally.share(2)))
                    .as("the shares of the three verdicts in " + family)
                    .doesNotContain(0L));
  }

  @Test
  void aPlantedFaultIsFoundShrunkAndRepeated() {
    Outcome outcome =
        run(new Campaign(CampaignTest::misread), "--family packing --designs 100 --threads 1");
    assertThat(outcome.status()).isOne();
    String failure = outcome.output().substring(0, outcome.output().indexOf("---"));
    assertThat(failure).contains("and brute force", "flip: false");

    String arguments = failure.lines().findFirst().orElseThrow().substring("# ".length());
    assertThat(run(new Campaign(CampaignTest::misread), arguments).output()).startsWith(failure);
    assertThat(run(new Campaign(Soleproof::parse), arguments).status()).isZero();

    long seed = Long.parseLong(arguments.replaceAll(".*--seed (\\d+).*", "$1"));
    assertThat(cellsIn(failure.replaceAll("(?m)^#.*", "")))
        .isLessThan(cellsIn(Trial.draw("packing", seed).sample().text()));
    assertThat(misread(failure).count().rawCount())
        .isNotEqualTo(Soleproof.parse(failure).count().rawCount());
  }

  private static long cellsIn(String design) {
    return design.chars().filter(mark -> mark == '#').count();
  }

  @Test
  void anUnknownFamilyIsRefused() {
    Outcome outcome = run(new Campaign(Soleproof::parse), "--family chess");
    assertThat(outcome.status()).isEqualTo(CommandLine.ExitCode.USAGE);
    assertThat(outcome.output()).contains("the families are", "galaxies");
  }
}
