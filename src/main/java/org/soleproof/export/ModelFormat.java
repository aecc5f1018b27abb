package org.soleproof.export;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.soleproof.cnf.Formula;
import org.soleproof.family.Encoding;
import org.soleproof.family.Puzzle;
import org.soleproof.format.Export;
import org.soleproof.format.Format;
import org.soleproof.model.Model;
import org.soleproof.picture.Printable;
import org.soleproof.result.BadInputException;

/** A format that every puzzle with a model can be written in. */
abstract class ModelFormat implements Format {
  /** Writes a model under these comments. */
  abstract String write(List<String> notes, Encoding encoding);

  @Override
  public Extent extent() {
    return Extent.FILE;
  }

  @Override
  public Content content() {
    return Content.MODEL;
  }

  @Override
  public boolean writes(Puzzle puzzle) {
    return !puzzle.encodings().isEmpty();
  }

  @Override
  public String write(Export export) {
    Encoding encoding = export.encoding();
    List<String> notes = new ArrayList<>();
    notes.add(
        export.title()
            + ": "
            + export.file().family()
            + ", in the encoding '"
            + export.encodingName()
            + "'");
    int symmetries = encoding.model().symmetries().size();
    if (symmetries > 0) {
      notes.add(
          "Solutions that differ by one of the "
              + (symmetries + 1)
              + " symmetries are all here, each on its own.");
    }
    encoding.breaking().ifPresent(breaking -> notes.add("Symmetry is broken: " + breaking + "."));
    try {
      return write(notes, encoding);
    } catch (Formula.TooLargeException e) {
      throw new BadInputException(String.valueOf(e.getMessage()), e);
    }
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
