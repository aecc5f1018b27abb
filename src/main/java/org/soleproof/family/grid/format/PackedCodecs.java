package org.soleproof.family.grid.format;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.soleproof.family.grid.layer.Codec;
import org.soleproof.family.grid.layer.LinkBody;
import org.soleproof.geometry.Site;

/** The codecs of puzz.link that pack several sites into each character. */
public enum PackedCodecs implements Codec {
  /** Five marks a character. */
  BITS(2, 5),

  /** Three of {@link Alphabet#colours} a character. */
  CIRCLES(3, 3),

  /** Bits for the upright borders, and then fresh ones for the others. */
  BORDERS(2, 5),

  /** Likewise, but left out if there are none. */
  ANY_BORDERS(2, 5);

  private final int radix;
  private final int places;

  PackedCodecs(int radix, int places) {
    this.radix = radix;
    this.places = places;
  }

  private List<List<Site>> parts(List<Site> sites) {
    return this == BITS || this == CIRCLES
        ? List.of(sites)
        : List.of(
            sites.stream().filter(side -> side.y() % 2 == 0).toList(),
            sites.stream().filter(side -> side.y() % 2 != 0).toList());
  }

  @Override
  public Map<Site, Integer> read(LinkBody body, List<Site> sites) {
    Map<Site, Integer> values = new LinkedHashMap<>();
    for (List<Site> part : parts(sites)) {
      for (int first = 0; first < part.size() && body.hasNext(); first += places) {
        int digit = body.digit((int) Math.pow(radix, places));
        for (int at = first + places - 1; at >= first; at--) {
          if (at < part.size() && digit % radix != 0) {
            values.put(part.get(at), digit % radix);
          }
          digit /= radix;
        }
      }
    }
    // An old pzv.jp wrote a fraction after the last pearls.
    if (this == CIRCLES && body.take('.')) {
      if (!body.take('0')) {
        throw body.meaningless();
      }
    }
    return values;
  }

  @Override
  public String write(Map<Site, Integer> values, List<Site> sites) {
    var text = new StringBuilder();
    for (List<Site> part : parts(this == ANY_BORDERS && values.isEmpty() ? List.of() : sites)) {
      for (int first = 0; first < part.size(); first += places) {
        int digit = 0;
        for (int at = first; at < first + places; at++) {
          digit = radix * digit + (at < part.size() ? values.getOrDefault(part.get(at), 0) : 0);
        }
        text.append(Character.forDigit(digit, Character.MAX_RADIX));
      }
    }
    return text.toString();
  }
}
