package org.soleproof.cli.command;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.cli.Argument;
import org.soleproof.document.FileFaults;
import org.soleproof.document.Spelling;
import org.soleproof.family.configuration.diagram.NamedDiagram;
import org.soleproof.family.configuration.generator.Lexicon;
import org.soleproof.family.configuration.generator.WordSetGenerator;
import org.soleproof.family.configuration.rules.Recognition;
import org.soleproof.result.BadInputException;
import picocli.CommandLine.Option;

/** The options of {@code design} for word configurations. */
final class WordsBrief implements Brief {
  private static final String SYSTEM_WORDS = "/usr/share/dict/words";

  @Option(
      names = "--phrase",
      paramLabel = "TEXT",
      description = "Find words that form a configuration of this phrase's letters.")
  @Nullable String phrase;

  @Option(
      names = "--words",
      paramLabel = "FILE",
      description = "The word list for --phrase. Default: INPUT, or else " + SYSTEM_WORDS + ".")
  @Nullable String words;

  @Option(
      names = "--diagram",
      paramLabel = "NAME",
      description = "Only words that form this diagram, such as pappus or desargues.")
  @Nullable String diagram;

  @Option(
      names = "--max",
      paramLabel = "N",
      description = "The most sets of words to find. Default: 10.")
  long max = 10;

  @Override
  public boolean isAskedFor(Optional<Input> input) {
    return phrase != null || words != null || diagram != null;
  }

  @Override
  public void make(Optional<Input> input, Run run, Consumer<Made> output) throws Stopped {
    if (phrase == null) {
      throw new BadInputException(
          "words are designed from a phrase; add one, such as --phrase 'Martin Gardner'");
    }
    if (max < 1) {
      throw new BadInputException("--max must be 1 or more");
    }
    Optional<NamedDiagram> target =
        Optional.ofNullable(diagram)
            .map(
                name ->
                    NamedDiagram.called(name)
                        .orElseThrow(
                            () ->
                                new BadInputException(
                                    "--diagram cannot be '"
                                        + name
                                        + "'"
                                        + Spelling.advice(name, NamedDiagram.NAMES))));
    var lexicon = new Lexicon(phrase);
    String source = input.map(Input::name).orElse(words == null ? SYSTEM_WORDS : words);
    try (InputStream list = open(input, source)) {
      lexicon.read(list, source, run);
    } catch (IOException e) {
      throw FileFaults.unreadable(source, e);
    }
    WordSetGenerator.design(lexicon, target, max, run, set -> output.accept(made(set)));
  }

  private InputStream open(Optional<Input> input, String source) {
    if (input.isPresent() && words != null) {
      throw new BadInputException(
          "both "
              + source
              + " and --words give a word list; keep one, and put quotes round a phrase with spaces");
    }
    if (input.isPresent()) {
      return new ByteArrayInputStream(input.get().bytes());
    }
    if (source.equals("-")) {
      throw new BadInputException("for a word list on standard input, give - without --words");
    }
    if (words == null && !new File(SYSTEM_WORDS).exists()) {
      throw new BadInputException(
          "this system has no " + SYSTEM_WORDS + "; name a word list with --words");
    }
    return FileFaults.open(Argument.path(source));
  }

  private static Made made(WordSetGenerator.WordSet set) {
    String choices =
        set.choices().stream()
            .map(anagrams -> String.join("/", anagrams))
            .collect(Collectors.joining(" "));
    Recognition form = set.recognition();
    Map<String, Object> facts = new LinkedHashMap<>();
    facts.put("choices", choices);
    facts.put("description", form.description());
    form.diagram().ifPresent(name -> facts.put("diagram", name));
    facts.put("automorphisms", form.automorphisms());
    return new Made(set.text(), choices + ": " + form.description() + ".", facts);
  }
}
