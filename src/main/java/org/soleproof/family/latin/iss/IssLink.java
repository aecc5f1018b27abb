package org.soleproof.family.latin.iss;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.soleproof.family.DesignFile;
import org.soleproof.family.Puzzle;
import org.soleproof.family.latin.rules.LatinData;
import org.soleproof.format.Export;
import org.soleproof.format.Format;
import org.soleproof.format.Links;
import org.soleproof.format.Passage;

/** ISS's text in a link. */
public final class IssLink implements Format {
  private static final String SITE = "https://sigh.github.io/Interactive-Sudoku-Solver/";
  private static final Pattern TEXT =
      Pattern.compile("(?i)Interactive-Sudoku-Solver[^?]*+\\?(?:[^&#]*+&)*?q=([^&#]*+)");

  @Override
  public String name() {
    return "iss-link";
  }

  @Override
  public Extent extent() {
    return Extent.LINK;
  }

  @Override
  public boolean recognises(Passage passage) {
    return passage.text().contains("q=") && TEXT.matcher(passage.text()).find();
  }

  @Override
  public DesignFile read(Passage passage) {
    String query = TEXT.matcher(passage.text()).results().findFirst().orElseThrow().group(1);
    return IssReader.read(
        new Passage(passage.place(), Links.unescaped(query.replace('+', ' ')), Optional.empty()));
  }

  @Override
  public boolean writes(Puzzle puzzle) {
    return puzzle.as(LatinData.class).isPresent();
  }

  @Override
  public String write(Export export) {
    String text = IssFile.text(export).replaceAll("(?m)^(\\..*)\n", "$1");
    return SITE
        + "?q="
        + URLEncoder.encode(text, StandardCharsets.UTF_8).replace("%7E", "~").replace("+", "%20")
        + "\n";
  }

  @Override
  public List<String> losses(Export export) {
    return export.require(LatinData.class).relabelLoss();
  }
}
