package org.soleproof.family.grid.design;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.geometry.Site;

/** The half turn under which a symmetric layout keeps the places of its clues. */
public final class HalfTurn {
  private final Site centre;
  private final int first;

  public HalfTurn(Sheet sheet) {
    // Rows and columns that a link does not count are a frame, which has no image.
    int frame = sheet.spec().link().map(form -> form.codecs().get(0).uncounted()).orElse(0);
    centre = new Site(sheet.board().width() - 1 + frame, sheet.board().height() - 1 + frame);
    first = 2 * frame;
  }

  public Site image(Site site) {
    return site.x() < first || site.y() < first ? site : site.across(centre);
  }

  /** The layers whose places can be symmetric, and are. */
  public List<Layer> keptIn(Sheet sheet) {
    return placed(sheet).stream()
        .filter(
            layer -> {
              Set<Site> sites = sheet.values(layer).keySet();
              return sites.stream().map(this::image).allMatch(sites::contains);
            })
        .toList();
  }

  private static List<Layer> placed(Sheet sheet) {
    return sheet.spec().clues().stream()
        .filter(
            layer ->
                layer.sites() == Sites.CELLS
                    || layer.sites() == Sites.INSIDE
                    || layer.sites() == Sites.BETWEEN)
        .toList();
  }

  /**
   * The layers that must be symmetric: the clues, or in a genre without any, the rooms or blocks.
   */
  public static List<Layer> required(Sheet sheet) {
    List<Layer> clues = placed(sheet).stream().filter(layer -> !layer.isLayout()).toList();
    return clues.isEmpty() ? placed(sheet) : clues;
  }

  /**
   * Repeats at their images the places that a change has added to these layers, or taken from them.
   */
  public Sheet mirrored(Sheet before, Sheet after, List<Layer> layers) {
    Sheet both = after;
    for (Layer layer : layers) {
      Set<Site> old = before.values(layer).keySet();
      Map<Site, Integer> changed = after.values(layer);
      Map<Site, Integer> values = new HashMap<>(changed);
      old.stream()
          .filter(site -> !changed.containsKey(site))
          .map(this::image)
          .forEach(values::remove);
      changed.forEach(
          (site, value) -> {
            if (!old.contains(site)) {
              values.putIfAbsent(image(site), value);
            }
          });
      both = both.with(layer, values);
    }
    return layers.isEmpty() ? both : both.tidied();
  }
}
