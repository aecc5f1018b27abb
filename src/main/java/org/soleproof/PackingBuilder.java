package org.soleproof;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.soleproof.document.Mapping;
import org.soleproof.document.Node;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.document.Sequence;
import org.soleproof.family.DesignFile;
import org.soleproof.job.Instance;
import org.soleproof.result.BadInputException;

/**
 * Builds a packing without a design file. Each method sets the key of the design file that it is
 * named after, and {@link #build} checks them all. A picture is given as its rows, with an empty
 * one between layers.
 */
public final class PackingBuilder {
  private static final Place PACKING = Place.of("the packing");

  private Mapping keys = Mapping.empty(PACKING).with("family", word(PACKING, "packing"));
  private final List<Node> pieces = new ArrayList<>();

  PackingBuilder() {}

  public PackingBuilder name(String name) {
    return with("name", name);
  }

  /** Such as {@code hex} or {@code triangle}. Without it, the cells are squares or cubes. */
  public PackingBuilder lattice(String name) {
    return with("lattice", name);
  }

  public PackingBuilder board(int width, int height) {
    return with("board", width + "x" + height);
  }

  public PackingBuilder board(int width, int height, int depth) {
    return with("board", width + "x" + height + "x" + depth);
  }

  /** A picture, in which {@code #} must be covered and {@code ?} may stay empty. */
  public PackingBuilder board(List<String> picture) {
    return with("board", picture);
  }

  /** Adds named sets or their members, such as {@code tetrominoes} or {@code pentominoes.Y}. */
  public PackingBuilder pieces(String... names) {
    for (String name : names) {
      pieces.add(word(PACKING, name));
    }
    return this;
  }

  /** Adds a piece that is used once. */
  public PackingBuilder piece(String name, List<String> picture) {
    return piece(name, picture, 1, 1);
  }

  /** Adds a piece of which between {@code min} and {@code max} copies are used. */
  public PackingBuilder piece(String name, List<String> picture, int min, int max) {
    Place place = Place.of("the piece " + name);
    pieces.add(
        Mapping.empty(place)
            .with("name", word(place, name))
            .with("count", word(place, min + "-" + max))
            .with("shape", block(place, picture)));
    return this;
  }

  /** Lets any cell stay empty. */
  public PackingBuilder holes() {
    return with("holes", "any");
  }

  /** {@code any}, {@code corners} or {@code none}. */
  public PackingBuilder touch(String rule) {
    return with("touch", rule);
  }

  /** Whether flat pieces may be turned over, as they may by default. */
  public PackingBuilder flip(boolean allowed) {
    return with("flip", String.valueOf(allowed));
  }

  /** Has exactly this many of the pieces used. */
  public PackingBuilder choose(int count) {
    return with("choose", String.valueOf(count));
  }

  /** The letters that are colours in pictures. */
  public PackingBuilder colours(String... letters) {
    keys =
        keys.with(
            "colours",
            new Sequence(
                PACKING, Stream.of(letters).<Node>map(letter -> word(PACKING, letter)).toList()));
    return this;
  }

  /** Sets any other key that takes a word or a number, such as {@code max-holes}. */
  public PackingBuilder with(String key, String value) {
    keys = keys.with(key.toLowerCase(Locale.ROOT), word(PACKING, value));
    return this;
  }

  /** Sets any other key that takes a picture, such as {@code fixed}. */
  public PackingBuilder with(String key, List<String> picture) {
    keys =
        keys.with(key.toLowerCase(Locale.ROOT), block(Place.of("the picture for " + key), picture));
    return this;
  }

  /**
   * The design as it stands. The builder can be changed further and used again.
   *
   * @throws BadInputException if it is faulty or past a limit
   */
  public Design build() {
    Mapping whole = keys.with("pieces", new Sequence(PACKING, List.copyOf(pieces)));
    return new Design(Instance.of(DesignFile.read(whole), PACKING.source()));
  }

  private static Scalar word(Place place, String text) {
    return new Scalar(place, text, Scalar.Style.QUOTED);
  }

  private static Scalar block(Place place, List<String> rows) {
    return new Scalar(place, String.join("\n", rows) + "\n", Scalar.Style.BLOCK);
  }
}
