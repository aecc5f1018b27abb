package org.soleproof.export;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.soleproof.cnf.Dimacs;
import org.soleproof.cnf.Formula;
import org.soleproof.family.Encoding;
import org.soleproof.model.Model;
import org.soleproof.picture.Printable;
import org.soleproof.result.BadInputException;

/** The formats that every puzzle with a model can be written in. */
public final class ModelExport {
  public static final List<String> FORMATS = List.of("dimacs", "minizinc", "dlx");

  private ModelExport() {}

  /**
   * Writes a model.
   *
   * @param format one of {@link #FORMATS}
   * @throws BadInputException with the cause alone, if the format cannot say all of the model
   */
  public static String write(String format, String title, Encoding encoding) {
    List<String> notes = new ArrayList<>(List.of(title));
    int symmetries = encoding.model().symmetries().size();
    if (symmetries > 0) {
      notes.add(
          "Solutions that differ by one of the "
              + (symmetries + 1)
              + " symmetries are all here, each on its own.");
    }
    encoding.breaking().ifPresent(breaking -> notes.add("Symmetry is broken: " + breaking + "."));
    try {
      return switch (format) {
        case "dimacs" -> dimacs(notes, encoding);
        case "minizinc" -> MiniZincWriter.write(notes, encoding);
        case "dlx" -> DlxWriter.write(notes, encoding);
        default -> throw new UnsupportedOperationException(format);
      };
    } catch (Formula.TooLargeException e) {
      throw new BadInputException(String.valueOf(e.getMessage()), e);
    }
  }

  /** Why the programs that read a format may fail on this model. It is made only if that can be. */
  public static List<String> warnings(String format, Supplier<Encoding> encoding) {
    return format.equals("dlx") ? DlxWriter.warnings(encoding.get().model()) : List.of();
  }

  private static String dimacs(List<String> notes, Encoding encoding) {
    Model model = encoding.model();
    var text = new StringBuilder();
    notes.forEach(note -> text.append(comment("c", note)));
    text.append(
        comment(
            "c", "Legend. A solution is told by these variables alone; all others are helpers."));
    answerAtoms(model)
        .forEach(atom -> text.append(comment("c", atom + " " + encoding.legend().apply(atom))));
    try {
      Dimacs.write(Formula.clauses(model, List.of()), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  static IntStream answerAtoms(Model model) {
    return IntStream.rangeClosed(1, model.atomCount())
        .filter(atom -> model.variableOf(atom).answer());
  }

  /** One line, whatever a designer has put in the text. */
  static String comment(String mark, String text) {
    return mark + " " + Printable.of(text).replace('\u2028', ' ').replace('\u2029', ' ') + "\n";
  }
}
