package org.soleproof.generator;

/**
 * One thing that a generator can be told. Generators that declare the same name must give it the
 * same kind, and none may take the name of one of the {@code design} command's own options.
 *
 * @param name the command line's option without its dashes, such as {@code size}
 * @param label stands for the value in help, such as {@code WxH}
 */
public record Parameter(String name, Kind kind, String label, String description) {
  /** What a parameter takes. */
  public enum Kind {
    /** Nothing: it is given or it is not. */
    FLAG,
    VALUE,
    /** Any number of values. */
    REPEATABLE,
    /** The path of a file that the generator opens, which the editor's server therefore refuses. */
    FILE
  }

  public static Parameter flag(String name, String description) {
    return new Parameter(name, Kind.FLAG, "", description);
  }

  public static Parameter value(String name, String label, String description) {
    return new Parameter(name, Kind.VALUE, label, description);
  }

  public static Parameter repeatable(String name, String label, String description) {
    return new Parameter(name, Kind.REPEATABLE, label, description);
  }

  public static Parameter file(String name, String description) {
    return new Parameter(name, Kind.FILE, "FILE", description);
  }

  /** How the command line and messages spell it. */
  public String option() {
    return "--" + name;
  }
}
