package org.soleproof.certificate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.cnf.Dimacs;
import org.soleproof.family.Encoding;
import org.soleproof.family.Puzzle;
import org.soleproof.model.Answer;
import org.soleproof.refutation.ProofFormat;

/**
 * Random changes to a certificate. Some are blind. The others are a forger's, who changes the list
 * of answers and then makes the solutions, the claim and the formula agree with it.
 */
record CertificateMutations(Puzzle puzzle, Encoding encoding, Random random) {
  private static final int ATTEMPTS = 30;
  private static final Pattern NUMBER = Pattern.compile("\\d{1,6}");

  void apply(Forger forger) throws IOException, Stopped {
    switch (random.nextInt(8)) {
      case 0 -> changeNumber(forger.file(pick(List.of("puzzle", "certificate", "solutions"))));
      case 1 -> changeNumber(forger.file(pick(List.of("formula", "proof"))));
      case 2 -> forger.editJson(Manifest.FILE, root -> changeManifest((ObjectNode) root));
      default -> forgeList(forger);
    }
  }

  private void changeNumber(Path file) throws IOException {
    String text = Files.readString(file, ISO_8859_1);
    List<MatchResult> numbers = NUMBER.matcher(text).results().toList();
    if (!numbers.isEmpty()) {
      MatchResult number = pick(numbers);
      int changed = Integer.parseInt(number.group()) + pick(List.of(-1, 1));
      Files.writeString(
          file,
          text.substring(0, number.start()) + changed + text.substring(number.end()),
          ISO_8859_1);
    }
  }

  private void changeManifest(ObjectNode root) {
    switch (random.nextInt(4)) {
      case 0 -> root.put("symmetry", pick(List.of("full", "rotations", "none")));
      case 1 -> root.withObjectProperty("encoder").put("encoding", pick(puzzle.encodings()));
      case 2 -> root.withObjectProperty("encoder").put("version", 1);
      default -> root.withObjectProperty("claim").put("complete", random.nextBoolean());
    }
  }

  private void forgeList(Forger forger) throws IOException, Stopped {
    var folder = new Folder(forger.folder());
    // Like a forger, it tries again until a list gets past the rules.
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      try {
        List<Answer> answers = new ArrayList<>();
        for (var listed : folder.readJson(Manifest.SOLUTIONS_FILE, Manifest.Listed[].class)) {
          answers.add(listed.answer());
        }
        if (!answers.isEmpty()) {
          changeAnswers(answers, attempt == 0 && random.nextInt(3) == 0);
        }
        write(
            ListedOrbits.of(encoding.subject(puzzle), answers, new Run(1, 1, Optional.empty())),
            forger);
        return;
      } catch (Rejection e) {
        // The next attempt starts from the same files.
      }
    }
  }

  private void write(ListedOrbits census, Forger forger) throws IOException {
    new Folder(forger.folder()).writeJson(Manifest.SOLUTIONS_FILE, census.listed());
    Dimacs.write(
        ProofFormat.DRAT.formula(encoding.model(), census.blocked()), forger.file("formula"));
    Claim claim = census.claim(random.nextBoolean());
    forger.editJson(
        Manifest.FILE,
        root ->
            root.withObjectProperty("claim")
                .put("verdict", claim.verdict())
                .put("count", claim.count())
                .put("rawCount", claim.rawCount())
                .put("complete", claim.complete()));
  }

  /** Drops an answer, or puts two of its images in its place, perhaps with surplus variables. */
  private void changeAnswers(List<Answer> answers, boolean drop) {
    Answer answer = answers.remove(random.nextInt(answers.size()));
    for (int added = 0; added < (drop ? 0 : 2); added++) {
      Answer image = pick(List.copyOf(encoding.model().images(answer)));
      answers.add(random.nextInt(4) == 0 ? image : withSurplus(image));
    }
  }

  /** Prefers a variable that the decoder overlooks, since the rules cannot see that one. */
  private Answer withSurplus(Answer answer) {
    List<Answer> padded =
        random
            .ints(ATTEMPTS, 1, encoding.model().atomCount() + 1)
            .filter(atom -> !answer.has(atom))
            .mapToObj(atom -> new Answer(answer.atoms().plus(atom)))
            .toList();
    return padded.stream()
        .filter(other -> decodeAlike(answer, other))
        .findFirst()
        .orElse(padded.isEmpty() ? answer : padded.get(0));
  }

  private boolean decodeAlike(Answer one, Answer other) {
    try {
      return encoding.decoder().apply(puzzle, one).equals(encoding.decoder().apply(puzzle, other));
    } catch (RuntimeException refused) {
      return false;
    }
  }

  private <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
