package org.soleproof;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.soleproof.backend.Stopped;
import org.soleproof.family.DesignFile;
import org.soleproof.generator.GeneratorInput;
import org.soleproof.generator.GeneratorRunner;
import org.soleproof.result.UndecidedException;

/** Says what puzzles are to be made. Its parameters are the options of {@code soleproof design}. */
public final class GeneratorBuilder {
  private final String family;
  private final Map<String, List<Object>> parameters = new LinkedHashMap<>();
  private Optional<GeneratorInput> input = Optional.empty();

  GeneratorBuilder(String family) {
    this.family = family;
  }

  /**
   * Sets a parameter.
   *
   * @param name the option without its dashes, such as {@code size}
   * @param values each is taken as its text; a flag needs none, and a parameter that cannot be
   *     repeated takes the last
   */
  public GeneratorBuilder with(String name, Object... values) {
    parameters.put(name, List.of(values));
    return this;
  }

  /** Starts from the content of a file: a picture, a word list or a puzzle. */
  public GeneratorBuilder from(byte[] content) {
    input = Optional.of(new GeneratorInput("the input", content.clone()));
    return this;
  }

  /** Starts from a Latin or a Slitherlink puzzle, to which clues are added. */
  public GeneratorBuilder from(Design start) {
    return from(start.export(DesignFile.FORMAT).getBytes(UTF_8));
  }

  /**
   * Makes the puzzles, with the options' seed, threads and time limit. Each has been proved unique
   * from its text.
   *
   * @throws org.soleproof.result.BadInputException if a parameter is faulty, or no such puzzle can
   *     exist
   * @throws UndecidedException if a limit is reached
   */
  public List<Design> run(Options options) {
    List<Design> made = new ArrayList<>();
    run(options, made::add);
    return List.copyOf(made);
  }

  /** Gives the consumer each puzzle as it is made, so that those before a limit are not lost. */
  public void run(Options options, Consumer<Design> consumer) {
    try {
      GeneratorRunner.of(family, parameters, input)
          .run(
              options.settings().refusingEvidence("a generator's work").limits(),
              made -> consumer.accept(new Design(made.design())));
    } catch (Stopped stopped) {
      throw new UndecidedException("the generator did not finish: " + stopped.reason(), stopped);
    }
  }
}
