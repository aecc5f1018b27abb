package org.soleproof.family.grid.layer;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a genre's puzzles are made of. Files, links, pictures and symmetries follow from this. Start
 * with {@link #of}, and add the rest with the other methods.
 *
 * @param rules one sentence each, as a solver is told them
 */
public record Spec(
    String title,
    List<String> rules,
    List<Layer> clues,
    Layer answer,
    Optional<LinkForm> link,
    Optional<FileForm> file,
    List<Variant> variants,
    Set<Trait> traits) {
  /**
   * The genre on puzz.link.
   *
   * @param types its names there, of which the first is written
   * @param codecs one for each layer of clues
   * @param looks the letters of the flags that change only how a puzzle is shown
   */
  public record LinkForm(List<String> types, List<Codec> codecs, String looks) {}

  /**
   * The genre in the pzprv3 files that puzz.link saves.
   *
   * @param sections in the file's order
   */
  public record FileForm(String type, List<FileSection> sections) {}

  /**
   * A further rule that a puzzle may have.
   *
   * @param key true or false in a design file
   * @param flag its letter in a link
   */
  public record Variant(String key, char flag, String rule) {}

  /** What only some genres have. */
  public enum Trait {
    /** The board may have holes, which a link lists after the clues. */
    HOLES,
    /** No two clues may touch the same cell. */
    APART,
    /** A design file may list shapes. */
    SHAPES
  }

  public Spec {
    if (link.isPresent() && link.get().codecs().size() != clues.size()) {
      throw new IllegalArgumentException(title + " needs one codec for each layer of clues");
    }
  }

  public static Spec of(String title, List<Layer> clues, Layer answer, String... rules) {
    return new Spec(
        title,
        List.of(rules),
        clues,
        answer,
        Optional.empty(),
        Optional.empty(),
        List.of(),
        Set.of());
  }

  public Spec withLink(List<String> types, Codec... codecs) {
    return with(new LinkForm(types, List.of(codecs), ""));
  }

  /** Follows {@link #withLink}. See {@link LinkForm#looks}. */
  public Spec withLooks(String flags) {
    return with(new LinkForm(link.orElseThrow().types(), link.orElseThrow().codecs(), flags));
  }

  private Spec with(LinkForm form) {
    return new Spec(title, rules, clues, answer, Optional.of(form), file, variants, traits);
  }

  /** Takes a section for each layer of clues, but the last ones may have none. */
  public Spec withFile(String type, FileSection... sections) {
    return new Spec(
        title,
        rules,
        clues,
        answer,
        link,
        Optional.of(new FileForm(type, List.of(sections))),
        variants,
        traits);
  }

  public Spec withVariants(Variant... all) {
    return new Spec(title, rules, clues, answer, link, file, List.of(all), traits);
  }

  public Spec withHoles() {
    return with(Trait.HOLES);
  }

  public Spec withCluesApart() {
    return with(Trait.APART);
  }

  public Spec withShapes() {
    return with(Trait.SHAPES);
  }

  private Spec with(Trait trait) {
    Set<Trait> more = EnumSet.of(trait);
    more.addAll(traits);
    return new Spec(title, rules, clues, answer, link, file, variants, more);
  }

  public boolean holes() {
    return traits.contains(Trait.HOLES);
  }

  public boolean apart() {
    return traits.contains(Trait.APART);
  }

  public boolean listsShapes() {
    return traits.contains(Trait.SHAPES);
  }
}
