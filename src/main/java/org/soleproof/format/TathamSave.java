package org.soleproof.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.family.DesignFile;

/** The saved games of Simon Tatham's puzzles. The player's moves are no clues, and are not read. */
public final class TathamSave implements Format {
  private static final Pattern START =
      Pattern.compile("(?m)^[ \\t]*+SAVEFILE:\\d+:Simon Tatham.s Portable");
  private static final Pattern RECORD = Pattern.compile("([A-Z]+) *:(\\d{1,7}):(.*)");

  @Override
  public String name() {
    return "tatham-save";
  }

  @Override
  public Extent extent() {
    return Extent.FILE;
  }

  @Override
  public boolean recognises(Passage passage) {
    return passage.text().contains("SAVEFILE:") && START.matcher(passage.text()).find();
  }

  @Override
  public List<Supplier<DesignFile>> readEach(Passage passage) {
    List<Supplier<DesignFile>> games = new ArrayList<>();
    Map<String, Scalar> records = new HashMap<>();
    Place place = passage.place();
    for (String line : passage.text().lines().toList()) {
      Matcher record = RECORD.matcher(line.strip());
      if (record.matches()) {
        if (record.group(1).equals("SAVEFILE")) {
          Map<String, Scalar> own = new HashMap<>();
          Place start = place;
          games.add(() -> design(own, start));
          records = own;
        }
        if (record.group(3).length() == Integer.parseInt(record.group(2))) {
          records.put(record.group(1), new Scalar(place, record.group(3), Scalar.Style.PLAIN));
        }
      }
      place = place.below(1);
    }
    return games.isEmpty() ? List.of(() -> design(Map.of(), passage.place())) : games;
  }

  private static DesignFile design(Map<String, Scalar> records, Place start) {
    String game = field(records, "GAME", start).text().toLowerCase(Locale.ROOT).replace(" ", "");
    // PARAMS are those of the next game that the player would start.
    String size = field(records, "CPARAMS", start).text();
    Scalar description = field(records, "DESC", start);
    return new LineFormats()
        .read(new Passage(description.place(), size + ":" + description.text(), Optional.of(game)));
  }

  private static Scalar field(Map<String, Scalar> records, String key, Place start) {
    Scalar value = records.get(key);
    if (value == null) {
      throw start.error(
          "this saved game is cut short or damaged: its line "
              + key
              + " is missing, or has not the length that it states");
    }
    return value;
  }
}
