package org.soleproof.certificate;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.soleproof.backend.Backend;
import org.soleproof.backend.BackendUnavailableException;
import org.soleproof.backend.Backends;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.cnf.Dimacs;
import org.soleproof.cnf.Formula;
import org.soleproof.document.FileFaults;
import org.soleproof.document.WriteFailed;
import org.soleproof.family.DesignFile;
import org.soleproof.family.Encoding;
import org.soleproof.family.Source;
import org.soleproof.model.Model;
import org.soleproof.process.Scratch;
import org.soleproof.proof.ModelProver;
import org.soleproof.proof.Prover;
import org.soleproof.proof.Results;
import org.soleproof.proof.Rules;
import org.soleproof.refutation.ProofFile;
import org.soleproof.refutation.ProofFormat;
import org.soleproof.refutation.Refuter;
import org.soleproof.result.Count;
import org.soleproof.result.Evidence;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;
import org.soleproof.result.Verdict;
import org.soleproof.result.Verification;
import org.soleproof.stop.Cancelled;

/**
 * Searches as usual, has the blocked formula refuted afresh with a proof, and writes the
 * certificate. It appears in its folder only after it has been verified.
 */
public final class Certifier implements Prover {
  static final int MAX_SOLUTIONS = 1000;

  /**
   * What to certify.
   *
   * @param backend its name, or {@code auto}
   * @param release this release's number
   */
  public record Order(
      DesignFile design,
      Source source,
      String encoding,
      Symmetry symmetry,
      String backend,
      Path folder,
      String release) {}

  private final Order order;
  private final Encoding encoding;
  private final Backend refuter;
  private final Recorder recorder;
  private final Prover prover;

  /**
   * Encodes the puzzle.
   *
   * @throws BadInputException if the folder is in use
   */
  public Certifier(Order order, Rules rules) {
    this.order = order;
    FileFaults.requireUnused(order.folder());
    encoding = order.design().puzzle().encode(order.encoding(), order.symmetry());
    Model model = encoding.model();
    Backend finder = Backends.choose(order.backend(), model);
    // A search tree is both the quickest proof to find and the quickest to check.
    Stream<Backend> candidates =
        Stream.concat(
            order.backend().equals(Backends.AUTO) ? Stream.of() : Stream.of(finder),
            Stream.of("cover", "sat4j").map(Backends::named));
    refuter =
        candidates
            .filter(backend -> backend instanceof Refuter able && able.canRefute(model))
            .findFirst()
            .orElseThrow();
    recorder = new Recorder(finder);
    prover = new ModelProver(encoding.subject(rules), recorder);
  }

  @Override
  public Verdict check(Run run) {
    Verdict verdict = prover.check(run);
    try {
      return verdict instanceof Verdict.Unknown
          ? verdict
          : Results.withEvidence(verdict, certify(run));
    } catch (Stopped stopped) {
      return Results.undecided(verdict, notCertified(Results.inWords(verdict), stopped));
    }
  }

  @Override
  public Count count(Run run, long max, Optional<Consumer<Solution>> consumer) {
    Count count = prover.count(run, max, consumer);
    run.stopAtFound(Long.MAX_VALUE);
    try {
      return count instanceof Count.Unknown ? count : Results.withEvidence(count, certify(run));
    } catch (Stopped stopped) {
      return Results.undecided(count, notCertified(Results.inWords(count), stopped));
    }
  }

  @Override
  public long leastSolutions(long found) {
    return prover.leastSolutions(found);
  }

  private static String notCertified(String answer, Stopped stopped) {
    return "the search says '"
        + answer
        + "', but no certificate was made, because "
        + stopped.reason();
  }

  private Evidence certify(Run run) throws Stopped {
    run.reportDone(0, 1);
    Path folder = order.folder();
    boolean existed = Files.exists(folder);
    try (Scratch draft = Scratch.inside(Files.createDirectories(folder))) {
      Manifest manifest = write(new Folder(draft.path()), run);
      Verification verification = Verifier.verify(draft.path(), run);
      if (verification instanceof Verification.Unknown unknown) {
        throw run.stopRequest().orElse(new Stopped(unknown.reason()));
      }
      if (verification instanceof Verification.Rejected rejected) {
        if (((Refuter) refuter).isExternal()) {
          throw new Stopped(
              refuter.name()
                  + " wrote a proof that is wrong, or in a format that Soleproof does not read ("
                  + rejected.reason()
                  + ")");
        }
        throw new Rejection(rejected.reason());
      }
      publish(manifest, draft.path(), folder);
      return new Evidence.Certified(manifest.backend(), folder);
    } catch (Rejection rejection) {
      throw new IllegalStateException(
          "the certificate from "
              + refuter.name()
              + " fails its own check: "
              + rejection.getMessage(),
          rejection);
    } catch (Formula.TooLargeException e) {
      throw new BackendUnavailableException("no certificate can be made: " + e.getMessage());
    } catch (IOException e) {
      RuntimeException fault = FileFaults.unwritable(folder, e);
      if (fault instanceof WriteFailed) {
        throw new Stopped(String.valueOf(fault.getMessage()));
      }
      throw fault;
    } catch (Cancelled | OutOfMemoryError e) {
      throw Stopped.of(e);
    } finally {
      if (!existed) {
        // This removes it only if it is empty.
        folder.toFile().delete();
      }
    }
  }

  /** The manifest goes last, since it is what makes a folder a certificate. */
  private static void publish(Manifest manifest, Path draft, Path folder) throws IOException {
    List<Path> moved = new ArrayList<>();
    try {
      for (String file : manifest.sha256().keySet()) {
        moved.add(Files.move(draft.resolve(file), folder.resolve(file)));
      }
      Files.move(draft.resolve(Manifest.FILE), folder.resolve(Manifest.FILE));
    } catch (IOException e) {
      moved.forEach(file -> file.toFile().delete());
      throw e;
    }
  }

  private Manifest write(Folder draft, Run run) throws IOException, Rejection, Stopped {
    Source source = order.source();
    Census census = Census.of(order.design().puzzle(), encoding, recorder.answers(), run);
    var puzzle =
        new Manifest.PuzzleFile(
            "puzzle" + source.suffix(), source.entry() + 1, source.game().orElse(""));
    Files.write(draft.path().resolve(puzzle.file()), source.bytes().get());
    draft.writeJson(Manifest.SOLUTIONS_FILE, census.listed());
    Optional<ProofFormat> format =
        recorder.exhausted()
            ? Optional.of(writeProof(census, draft.path(), run))
            : Optional.empty();
    Map<String, String> checksums = new TreeMap<>();
    for (String file : requireNonNull(draft.path().toFile().list())) {
      checksums.put(file, draft.read(file, Folder::sha256));
    }
    String family = order.design().family();
    var manifest =
        new Manifest(
            Manifest.FORMAT,
            Manifest.VERSION,
            "soleproof " + order.release(),
            puzzle,
            Manifest.word(order.symmetry()),
            new Manifest.Encoder(
                family, order.encoding(), EncoderLedger.RELEASED.versionOf(family)),
            census.claim(format.isPresent()),
            format.map(Manifest::word).orElse(Manifest.NO_PROOF),
            (format.isPresent() ? refuter : recorder).name(),
            checksums);
    draft.writeJson(Manifest.FILE, manifest);
    return manifest;
  }

  private ProofFormat writeProof(Census census, Path draft, Run run) throws IOException, Stopped {
    var file = new ProofFile(draft.resolve("proof"), ProofFile.LIMIT);
    ProofFormat format = ((Refuter) refuter).refute(encoding.model(), census.blocked(), file, run);
    Files.move(file.path(), draft.resolve(format.proofFile()));
    Dimacs.write(
        format.formula(encoding.model(), census.blocked()), draft.resolve(format.formulaFile()));
    return format;
  }
}
