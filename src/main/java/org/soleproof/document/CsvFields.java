package org.soleproof.document;

import de.siegmar.fastcsv.reader.CsvReader;
import java.util.List;

/** Splits a spreadsheet's row, as in RFC 4180. */
public final class CsvFields {
  private CsvFields() {}

  /** The fields of a line that is not empty, without their quotes and the spaces round them. */
  public static List<String> of(String line, char separator) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .allowExtraCharsAfterClosingQuote(true)
        .skipEmptyLines(false)
        .ofSingleCsvRecord(line)
        .getFields()
        .stream()
        .map(String::strip)
        .toList();
  }
}
