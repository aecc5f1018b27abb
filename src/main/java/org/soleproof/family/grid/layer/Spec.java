package org.soleproof.family.grid.layer;

import java.util.List;
import java.util.Optional;

/**
 * What a genre's puzzles are made of. Files, links, pictures and symmetries follow from this. Start
 * with {@link #of}, and add the rest with the other methods.
 *
 * @param rules one sentence each, as a solver is told them
 * @param holes whether the board may have holes, which a link lists after the clues
 * @param apart whether no two clues may touch the same cell
 */
public record Spec(
    String title,
    List<String> rules,
    List<Layer> clues,
    Layer answer,
    Optional<LinkForm> link,
    List<Variant> variants,
    boolean holes,
    boolean apart) {
  /**
   * The genre on puzz.link.
   *
   * @param types its names there, of which the first is written
   * @param codecs one for each layer of clues
   */
  public record LinkForm(List<String> types, List<Codec> codecs) {}

  /**
   * A further rule that a puzzle may have.
   *
   * @param key true or false in a design file
   * @param flag its letter in a link
   */
  public record Variant(String key, char flag, String rule) {}

  public Spec {
    if (link.isPresent() && link.get().codecs().size() != clues.size()) {
      throw new IllegalArgumentException(title + " needs one codec for each layer of clues");
    }
  }

  public static Spec of(String title, List<Layer> clues, Layer answer, String... rules) {
    return new Spec(
        title, List.of(rules), clues, answer, Optional.empty(), List.of(), false, false);
  }

  public Spec withLink(List<String> types, Codec... codecs) {
    Optional<LinkForm> form = Optional.of(new LinkForm(types, List.of(codecs)));
    return new Spec(title, rules, clues, answer, form, variants, holes, apart);
  }

  public Spec withVariants(Variant... all) {
    return new Spec(title, rules, clues, answer, link, List.of(all), holes, apart);
  }

  public Spec withHoles() {
    return new Spec(title, rules, clues, answer, link, variants, true, apart);
  }

  public Spec withCluesApart() {
    return new Spec(title, rules, clues, answer, link, variants, holes, true);
  }
}
