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
import java.util.stream.Stream;
import org.soleproof.backend.Backend;
import org.soleproof.backend.BackendUnavailableException;
import org.soleproof.backend.Backends;
import org.soleproof.backend.LoweredBackend;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.cnf.Dimacs;
import org.soleproof.cnf.Formula;
import org.soleproof.document.FileFaults;
import org.soleproof.document.WriteFailed;
import org.soleproof.family.DesignFile;
import org.soleproof.format.Source;
import org.soleproof.process.Scratch;
import org.soleproof.proof.Goal;
import org.soleproof.proof.ModelProver;
import org.soleproof.proof.Outcome;
import org.soleproof.proof.Prover;
import org.soleproof.proof.Subject;
import org.soleproof.refutation.ProofFile;
import org.soleproof.refutation.ProofFormat;
import org.soleproof.refutation.Refuter;
import org.soleproof.result.Evidence;
import org.soleproof.result.Symmetry;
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
   * @param backendNamed whether the search's backend was asked for, and so should write the proof
   * @param release this release's number
   */
  public record Order(
      DesignFile design,
      Source source,
      String encoding,
      Symmetry symmetry,
      boolean backendNamed,
      Path folder,
      String release) {}

  private final Order order;
  private final Subject subject;
  private final Backend writer;
  private final Refuter refuter;
  private final Recorder recorder;
  private final Prover prover;

  /** Wraps the prover of the order's encoding. Its folder must be new or empty. */
  public Certifier(ModelProver search, Order order) {
    this.order = order;
    subject = search.subject();
    // A search tree is both the quickest proof to find and the quickest to check.
    writer =
        Stream.concat(
                order.backendNamed() ? Stream.of(search.backend()) : Stream.of(),
                Stream.of("cover", "sat4j").map(Backends::named))
            .filter(
                backend ->
                    refuterOf(backend).filter(able -> able.canRefute(subject.model())).isPresent())
            .findFirst()
            .orElseThrow();
    refuter = refuterOf(writer).orElseThrow();
    recorder = new Recorder(search.backend());
    prover = search.on(recorder);
  }

  private static Optional<Refuter> refuterOf(Backend backend) {
    // A proof is of the formula that the whole model gives, which a refuter makes for itself.
    Backend own = backend instanceof LoweredBackend lowered ? lowered.plugIn() : backend;
    return own instanceof Refuter able ? Optional.of(able) : Optional.empty();
  }

  @Override
  public Outcome prove(Goal goal, Run run) {
    Outcome outcome = prover.prove(goal, run);
    run.stopAtFound(Long.MAX_VALUE);
    try {
      return outcome.stop().isPresent() ? outcome : outcome.restingOn(certify(run));
    } catch (Stopped stopped) {
      return outcome.withdrawn(
          new Stopped(
              stopped.why(),
              "the search says '"
                  + goal.inWords(outcome)
                  + "', but no certificate was made, because "
                  + stopped.reason()));
    }
  }

  @Override
  public long leastSolutions(long found) {
    return prover.leastSolutions(found);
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
        if (refuter.isExternal()) {
          throw new Stopped(
              writer.name()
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
              + writer.name()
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
    ListedOrbits census = ListedOrbits.of(subject, recorder.answers(), run);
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
            (format.isPresent() ? writer : recorder).name(),
            checksums);
    draft.writeJson(Manifest.FILE, manifest);
    return manifest;
  }

  private ProofFormat writeProof(ListedOrbits census, Path draft, Run run)
      throws IOException, Stopped {
    var file = new ProofFile(draft.resolve("proof"), ProofFile.LIMIT);
    ProofFormat format = refuter.refute(subject.model(), census.blocked(), file, run);
    Files.move(file.path(), draft.resolve(format.proofFile()));
    Dimacs.write(
        format.formula(subject.model(), census.blocked()), draft.resolve(format.formulaFile()));
    return format;
  }
}
