package org.soleproof.family.grid;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.soleproof.campaign.Answer;
import org.soleproof.campaign.Edits;
import org.soleproof.campaign.Question;
import org.soleproof.campaign.Sample;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.geometry.Isometry;

/** A tiny puzzle of any genre, for the campaign. */
public record GenreSample(TinySheet tiny) implements Sample {
  @Override
  public String text() {
    return tiny.text();
  }

  @Override
  public List<Question> questions() {
    Set<Filling> solutions = tiny.solutions();
    return Question.counts(
        symmetry -> Answer.ofCounts(tiny.orbits(solutions, symmetry), solutions.size()));
  }

  @Override
  public Map<String, String> variants(Random random) {
    Map<String, String> variants = new TreeMap<>();
    for (Isometry motion : Edits.shuffled(tiny.sheet().board().symmetries(), random)) {
      tiny.turned(motion)
          .ifPresent(
              image ->
                  variants.put(
                      motion.isRotation() ? "board turned" : "board mirrored", image.text()));
    }
    return variants;
  }

  @Override
  public Stream<Sample> smaller() {
    return Edits.withoutOne(tiny.sheet().clues())
        .map(
            left ->
                new GenreSample(
                    new TinySheet(tiny.genre(), tiny.sheet().withClues(left).tidied())));
  }
}
