package org.soleproof.family.configuration.generator;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.diagram.NamedDiagram;
import org.soleproof.document.FileFaults;
import org.soleproof.document.Spelling;
import org.soleproof.family.configuration.rules.Recognition;
import org.soleproof.generator.Generated;
import org.soleproof.generator.Generator;
import org.soleproof.generator.GeneratorInput;
import org.soleproof.generator.GeneratorRequest;
import org.soleproof.generator.Parameter;
import org.soleproof.result.BadInputException;

/** Finds sets of words that form a configuration of a phrase's letters. */
public final class ConfigurationGenerator implements Generator {
  private static final String SYSTEM_WORDS = "/usr/share/dict/words";
  private static final Parameter PHRASE =
      Parameter.value(
          "phrase", "TEXT", "find words that form a configuration of this phrase's letters.");
  private static final Parameter WORDS =
      Parameter.file(
          "words", "the word list for --phrase. Default: INPUT, or else " + SYSTEM_WORDS + ".");
  private static final Parameter DIAGRAM =
      Parameter.value(
          "diagram", "NAME", "only words that form this diagram, such as pappus or desargues.");
  private static final Parameter MAX =
      Parameter.value("max", "N", "the most sets of words to find. Default: 10.");

  @Override
  public List<String> families() {
    return List.of("configuration");
  }

  @Override
  public String title() {
    return "Words";
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(PHRASE, WORDS, DIAGRAM, MAX);
  }

  @Override
  public boolean recognises(GeneratorRequest request) {
    return request.has(PHRASE) || request.has(WORDS) || request.has(DIAGRAM);
  }

  @Override
  public void generate(String family, GeneratorRequest request, Run run, PuzzleSink output)
      throws Stopped {
    String phrase =
        request
            .value(PHRASE)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "words are designed from a phrase; add one, such as --phrase 'Martin"
                            + " Gardner'"));
    long max = request.positive(MAX).orElse(10L);
    Optional<NamedDiagram> target =
        request
            .value(DIAGRAM)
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
    Optional<String> words = request.value(WORDS);
    String source = request.input().map(GeneratorInput::name).or(() -> words).orElse(SYSTEM_WORDS);
    try (InputStream list = open(request.input(), words.isPresent(), source)) {
      lexicon.read(list, source, run);
    } catch (IOException e) {
      throw FileFaults.unreadable(source, e);
    }
    WordSetGenerator.design(lexicon, target, max, run, set -> output.accept(made(set)));
  }

  private static InputStream open(Optional<GeneratorInput> input, boolean named, String source) {
    if (input.isPresent() && named) {
      throw new BadInputException(
          "both "
              + source
              + " and --words give a word list; keep one, and put quotes round a phrase with"
              + " spaces");
    }
    if (input.isPresent()) {
      return new ByteArrayInputStream(input.get().bytes());
    }
    if (source.equals("-")) {
      throw new BadInputException("for a word list on standard input, give - without --words");
    }
    if (!named && !new File(SYSTEM_WORDS).exists()) {
      throw new BadInputException(
          "this system has no " + SYSTEM_WORDS + "; name a word list with --words");
    }
    return FileFaults.open(FileFaults.path(source));
  }

  private static Generated made(WordSetGenerator.WordSet set) {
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
    return new Generated(set.text(), choices + ": " + form.description() + ".", facts);
  }
}
