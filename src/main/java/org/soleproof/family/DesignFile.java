package org.soleproof.family;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.soleproof.document.Mapping;
import org.soleproof.document.Node;
import org.soleproof.document.Scalar;
import org.soleproof.document.YamlText;
import org.soleproof.result.BadInputException;

/**
 * A design with the keys that all families share.
 *
 * @param rules the rules in free text, which are a description only
 * @param ignored what the input holds that may be a rule, and that the puzzle leaves out
 */
public record DesignFile(
    String family,
    Optional<String> name,
    Optional<String> author,
    Optional<String> source,
    Optional<String> rules,
    Puzzle puzzle,
    List<String> warnings,
    List<String> ignored) {
  /** The version of the format that this release writes, and the newest that it reads. */
  public static final int VERSION = 1;

  /** The name of this format, for {@code export}. */
  public static final String FORMAT = "design";

  public static final List<String> COMMON_KEYS =
      List.of("family", "version", "name", "author", "source", "rules", "ignored");

  /** A line that block text keeps as it is. */
  private static final Pattern PLAIN_LINE =
      Pattern.compile("(?![ #`])[\\p{L}\\p{N}\\p{P}\\p{S} ]*+(?<! )");

  public DesignFile {
    warnings = List.copyOf(warnings);
    ignored = List.copyOf(ignored);
  }

  /** A design with no rules in free text. */
  public DesignFile(
      String family,
      Optional<String> name,
      Optional<String> author,
      Optional<String> source,
      Puzzle puzzle,
      List<String> warnings,
      List<String> ignored) {
    this(family, name, author, source, Optional.empty(), puzzle, warnings, ignored);
  }

  /** A design of which nothing was left out. */
  public DesignFile(
      String family,
      Optional<String> name,
      Optional<String> author,
      Optional<String> source,
      Puzzle puzzle,
      List<String> warnings) {
    this(family, name, author, source, puzzle, warnings, List.of());
  }

  /** The same name and credit on another puzzle of the family. */
  public DesignFile with(Puzzle other) {
    return new DesignFile(family, name, author, source, rules, other, warnings, ignored);
  }

  /** The same design, from an input of which these things were left out. */
  public DesignFile ignoring(List<String> leftOut) {
    return new DesignFile(family, name, author, source, rules, puzzle, warnings, leftOut);
  }

  /** A puzzle that came with no name, credit or warning. */
  public static DesignFile of(String family, Puzzle puzzle) {
    return new DesignFile(
        family, Optional.empty(), Optional.empty(), Optional.empty(), puzzle, List.of());
  }

  /** The text of the design file. The puzzle must be {@link Writable}. */
  public String write() {
    Writable keys =
        puzzle
            .as(Writable.class)
            .orElseThrow(
                () -> new BadInputException("this design has no file; save it as one first"));
    return "family: "
        + family
        + "\nversion: "
        + VERSION
        + "\n"
        + line("name", name)
        + line("author", author)
        + line("source", source)
        + rulesText()
        + ignored.stream()
            .map(item -> "  - " + YamlText.scalar(item) + "\n")
            .collect(joining("", ignored.isEmpty() ? "" : "ignored:\n", ""))
        + keys.writeKeys();
  }

  /** A text that {@link #write} gave, less its list of what was ignored. */
  public static String withoutIgnored(String written) {
    return written.replaceFirst("(?md)^ignored:\n(?:  - .*\n)++", "");
  }

  private String rulesText() {
    List<String> lines = List.of(rules.orElse("").split("\n", -1));
    return lines.size() > 1 && lines.stream().allMatch(PLAIN_LINE.asMatchPredicate())
        ? YamlText.block("rules", lines)
        : line("rules", rules);
  }

  private static String line(String key, Optional<String> value) {
    return value.map(text -> key + ": " + YamlText.scalar(text) + "\n").orElse("");
  }

  /** Reads the common keys and hands the rest to the family. */
  public static DesignFile read(Node root) {
    if (!(root instanceof Mapping design)) {
      throw root.place()
          .error(
              "this is not a design, which has one key on each line and starts like 'family: packing'");
    }
    design.scalarAt("version").ifPresent(DesignFile::requireKnownVersion);
    Map<String, Family> families = Families.all();
    Family family =
        requireNonNull(
            families.get(
                design
                    .require("family")
                    .scalar("family")
                    .keyword("family", List.copyOf(families.keySet()))));
    List<String> keys = new ArrayList<>(COMMON_KEYS);
    keys.addAll(family.keys());
    design.allowOnly(keys);
    List<String> warnings = new ArrayList<>();
    Puzzle puzzle = family.read(design, warnings::add);
    return new DesignFile(
        family.name(),
        design.textAt("name"),
        design.textAt("author"),
        design.textAt("source"),
        design.textAt("rules"),
        puzzle,
        warnings,
        ignoredIn(design));
  }

  private static List<String> ignoredIn(Mapping design) {
    return design.get("ignored").stream()
        .filter(node -> !(node instanceof Scalar blank && blank.isMissing()))
        .flatMap(node -> node.items().stream())
        .map(item -> item.scalar("each item of ignored").text().strip())
        .toList();
  }

  private static void requireKnownVersion(Scalar version) {
    if (version.number("version", Integer.MAX_VALUE - 1) != VERSION) {
      throw version
          .place()
          .error(
              "this release reads version "
                  + VERSION
                  + " of the design format, not "
                  + version.quoted());
    }
  }

  /** The same design, with more to say of its input. */
  public DesignFile noting(List<String> moreWarnings, List<String> moreIgnored) {
    return moreWarnings.isEmpty() && moreIgnored.isEmpty()
        ? this
        : new DesignFile(
            family,
            name,
            author,
            source,
            rules,
            puzzle,
            Stream.concat(warnings.stream(), moreWarnings.stream()).toList(),
            Stream.concat(ignored.stream(), moreIgnored.stream()).distinct().toList());
  }
}
