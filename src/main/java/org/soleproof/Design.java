package org.soleproof;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.soleproof.backend.BackendUnavailableException;
import org.soleproof.backend.Backends;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Ticker;
import org.soleproof.certificate.Certifier;
import org.soleproof.document.Spelling;
import org.soleproof.export.ModelExport;
import org.soleproof.family.DesignFile;
import org.soleproof.family.Encoding;
import org.soleproof.family.Provers;
import org.soleproof.family.Puzzle;
import org.soleproof.family.Source;
import org.soleproof.picture.TerminalPainter;
import org.soleproof.proof.Disassembler;
import org.soleproof.proof.Prover;
import org.soleproof.proof.Rules;
import org.soleproof.proof.TakeApartProver;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Count;
import org.soleproof.result.Evidence;
import org.soleproof.result.Measures;
import org.soleproof.result.Scope;
import org.soleproof.result.Separability;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;
import org.soleproof.result.UndecidedException;
import org.soleproof.result.Verdict;

/**
 * A puzzle that has been read. It is safe to share between threads.
 *
 * <p>A search runs until it is done, its time is up or the calling thread is interrupted; in the
 * last two cases the result is unknown, and an interrupt stays set. A search throws {@link
 * BadInputException} if the options do not suit the design or the machine.
 */
public final class Design {

  private final DesignFile file;
  private final Puzzle puzzle;
  private final String origin;
  private final Source input;

  Design(DesignFile file, String origin) {
    this(file, origin, Source.of(file));
  }

  Design(DesignFile file, String origin, Source input) {
    this.input = input;
    this.file = file;
    this.puzzle = file.puzzle();
    this.origin = origin;
  }

  /** The design's own name, or else that of its file. */
  public String name() {
    return file.name().orElse(origin);
  }

  public String family() {
    return file.family();
  }

  public Optional<String> author() {
    return file.author();
  }

  public Optional<String> source() {
    return file.source();
  }

  /** Messages about what was allowed but may be a slip. */
  public List<String> warnings() {
    return file.warnings();
  }

  /**
   * What the input holds that may be a rule, and was left out. If there is any, every answer is
   * about the design without it.
   */
  public List<String> ignored() {
    return file.ignored();
  }

  /** The names that {@link Options#withEncoding} takes, the best first. */
  public List<String> encodings() {
    return puzzle.encodings();
  }

  /** Which solutions count as one under these options. */
  public Symmetry symmetry(Options options) {
    return options.symmetry().orElse(puzzle.defaultSymmetry());
  }

  /** {@link #symmetry} in a sentence. */
  public String convention(Options options) {
    return puzzle.convention(symmetry(options));
  }

  /** For a packing, whether these options prove fit alone, or try slides too. */
  public Optional<Scope> scope(Options options) {
    return puzzle.provesFitAlone()
        ? Optional.of(options.takeApart() ? Scope.STRAIGHT_SLIDES : Scope.FIT)
        : Optional.empty();
  }

  /**
   * This design, with solutions counted as one when they differ only by renaming symbols.
   *
   * @throws BadInputException if its family has no symbols to rename
   */
  public Design relabelled() {
    Puzzle merged =
        puzzle
            .relabelled()
            .orElseThrow(
                () ->
                    new BadInputException(
                        origin + ": a " + family() + " design has no symbols to relabel"));
    return new Design(file.with(merged), origin);
  }

  public Verdict check() {
    return check(Options.defaults());
  }

  /** Decides whether there is exactly one solution, and stops at the second. */
  public Verdict check(Options options) {
    if (options.secondBackend().isPresent()) {
      return options.newDeadline().around(new CrossCheck(this, puzzle, options)::check);
    }
    return search(
        options,
        Prover::check,
        Verdict.None::new,
        (reason, evidence) -> new Verdict.Unknown(reason, List.of(), evidence));
  }

  public Count count() {
    return count(Options.defaults());
  }

  public Count count(Options options) {
    return tally(options, Optional.empty());
  }

  /** Gives the consumer each solution as it is found, one at a time, and counts them. */
  public Count solve(Options options, Consumer<Solution> consumer) {
    return tally(options, Optional.of(consumer));
  }

  /** Counts a packing's assemblies and those that come apart, and finds the highest level. */
  public Separability takeApart(Options options) {
    return separate(options, Optional.empty());
  }

  /** Also gives the consumer each assembly that comes apart, with its moves. */
  public Separability takeApart(Options options, Consumer<Solution> consumer) {
    return separate(options, Optional.of(consumer));
  }

  /** Draws a solution as plain text. */
  public String draw(Solution solution) {
    return draw(solution, Optional.empty(), false);
  }

  /**
   * Draws a solution as text.
   *
   * @param rival another solution; what differs from it is marked with {@code *}
   * @param colour whether to use a terminal's colours
   */
  public String draw(Solution solution, Optional<Solution> rival, boolean colour) {
    return TerminalPainter.paint(puzzle.draw(solution, rival), colour);
  }

  /** The names that {@link #export} takes. */
  public List<String> formats() {
    return Stream.concat(
            puzzle.formats().stream(),
            encodings().isEmpty() ? Stream.of() : ModelExport.FORMATS.stream())
        .toList();
  }

  /**
   * Writes the design in another format.
   *
   * @throws BadInputException if it is not one of {@link #formats()}, or cannot say all of this
   *     design
   */
  public String export(String format) {
    return export(format, Measures.DEFAULT);
  }

  /**
   * The same. The formats that hold a model take its encoding and symmetry from the options.
   *
   * @throws UndecidedException if their time limit is reached, memory runs out or the thread is
   *     interrupted
   */
  public String export(String format, Options options) {
    try {
      return options.newRun().enforce(() -> write(format, options, Measures.DEFAULT));
    } catch (Stopped stopped) {
      throw new UndecidedException(origin + ": nothing is exported: " + stopped.reason(), stopped);
    }
  }

  /** The same. The formats that are to scale take these measures. */
  public String export(String format, Measures measures) {
    return write(format, Options.defaults(), measures);
  }

  private String write(String format, Options options, Measures measures) {
    String name = format.toLowerCase(Locale.ROOT);
    if (!formats().contains(name)) {
      throw new BadInputException(
          origin
              + ": a "
              + family()
              + " design cannot be written as '"
              + format
              + "'"
              + (formats().isEmpty() ? "" : Spelling.advice(name, formats())));
    }
    if (ModelExport.FORMATS.contains(name)) {
      return exportModel(name, options);
    }
    try {
      return file.write(name, measures);
    } catch (BadInputException e) {
      throw new BadInputException(origin + ": " + e.getMessage(), e);
    }
  }

  /** Messages about what of the design a format leaves out. */
  public List<String> exportWarnings(String format) {
    return exportWarnings(format, Options.defaults());
  }

  /**
   * The same, and where the model that these options give is too large for the format's readers.
   */
  public List<String> exportWarnings(String format, Options options) {
    String name = format.toLowerCase(Locale.ROOT);
    List<String> ofModel =
        formats().contains(name)
            ? ModelExport.warnings(
                name, () -> puzzle.encode(encodingName(options), symmetry(options)))
            : List.of();
    return Stream.concat(file.losses(name).stream(), ofModel.stream())
        .map(loss -> origin + ": " + loss)
        .toList();
  }

  /**
   * The family's own object, if it is of this type. It is for plug-ins: those types are not public
   * API, and can change.
   */
  public <T> Optional<T> unwrap(Class<T> type) {
    return Stream.of(input, file)
        .filter(type::isInstance)
        .map(type::cast)
        .findFirst()
        .or(() -> puzzle.as(type));
  }

  private String exportModel(String format, Options options) {
    String variant = encodingName(options);
    Encoding encoding = puzzle.encode(variant, symmetry(options));
    try {
      return ModelExport.write(
          format, name() + ": " + family() + ", in the encoding '" + variant + "'", encoding);
    } catch (BadInputException e) {
      throw new BadInputException(origin + ": " + e.getMessage(), e);
    }
  }

  private Count tally(Options options, Optional<Consumer<Solution>> consumer) {
    if (options.secondBackend().isPresent()) {
      var both = new CrossCheck(this, puzzle, options);
      return options.newDeadline().around(() -> both.count(first -> tally(first, consumer)));
    }
    return search(
        options,
        (prover, run) -> prover.count(run, options.max(), consumer),
        Count.None::new,
        (reason, evidence) ->
            new Count.Unknown(BigInteger.ZERO, BigInteger.ZERO, reason, evidence));
  }

  private Separability separate(Options options, Optional<Consumer<Solution>> consumer) {
    Function<Count, Separability> both =
        count -> new Separability(count, count, OptionalInt.empty());
    return search(
        options.withTakeApart(),
        (prover, run) -> ((TakeApartProver) prover).separate(run, options.max(), consumer),
        (reason, evidence) -> both.apply(new Count.None(reason, evidence)),
        (reason, evidence) ->
            both.apply(new Count.Unknown(BigInteger.ZERO, BigInteger.ZERO, reason, evidence)));
  }

  private <R> R search(
      Options options,
      BiFunction<Prover, Run, R> job,
      BiFunction<String, Evidence, R> none,
      BiFunction<String, Evidence, R> unknown) {
    Run run = options.newRun();
    String variant = encodingName(options);
    try {
      return run.enforce(
          () -> {
            var rules = new Rules(puzzle::violation, puzzle.obstacle());
            // Naming a backend always means the model, so that backends can be checked against each
            // other.
            if (rules.obstacle().isPresent()
                && options.backend().equals(Backends.AUTO)
                && options.certificate().isEmpty()) {
              return none.apply(rules.obstacle().get(), new Evidence.Argued());
            }
            Prover prover = prover(options, variant, rules);
            Ticker ticker = options.startTicker(run, prover::leastSolutions);
            try (ticker) {
              return job.apply(prover, run);
            }
          });
    } catch (BackendUnavailableException e) {
      throw new BadInputException(origin + ": " + e.reason(), e);
    } catch (Stopped stopped) {
      return unknown.apply(stopped.reason(), new Evidence.Searched(options.backend()));
    }
  }

  private Prover prover(Options options, String variant, Rules rules) {
    if (options.takeApart()) {
      Disassembler disassembler =
          puzzle
              .disassembler()
              .orElseThrow(
                  () ->
                      new BadInputException(
                          origin
                              + ": only packings can be taken apart, and this is a "
                              + family()
                              + " design"));
      return new TakeApartProver(
          Provers.ofModel(puzzle, options.backend(), options.encoding(), symmetry(options), rules),
          disassembler);
    }
    if (options.certificate().isPresent()) {
      return new Certifier(
          new Certifier.Order(
              file,
              input,
              variant,
              symmetry(options),
              options.backend(),
              options.certificate().get(),
              Soleproof.version()),
          rules);
    }
    return Provers.choose(puzzle, options.backend(), options.encoding(), symmetry(options), rules);
  }

  private String encodingName(Options options) {
    String name = options.encoding().orElse(puzzle.bestEncoding());
    if (!encodings().isEmpty() && !encodings().contains(name)) {
      throw new BadInputException(
          origin + ": there is no encoding '" + name + "'" + Spelling.advice(name, encodings()));
    }
    return name;
  }
}
