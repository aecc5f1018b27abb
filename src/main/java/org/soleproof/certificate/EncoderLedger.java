package org.soleproof.certificate;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The history of the encoders. A family's version must rise whenever one of its puzzles gets
 * another formula, or its variables another meaning, and {@code EarlierEncoders} must go on making
 * the formulas of the earlier versions.
 *
 * @param versions by family, the current version; 1 where none is listed
 */
record EncoderLedger(Map<String, Integer> versions, List<Correction> corrections) {
  static final EncoderLedger RELEASED =
      new EncoderLedger(
          Map.of("latin", 2, "packing", 2),
          List.of(
              new Correction(
                  "latin",
                  1,
                  "misread an all-given rule beside a stronger mark, and f-puzzles sums of 0"),
              new Correction(
                  "packing",
                  1,
                  "paired distinct mirror twins by their order in the list, and let rotations turn a slanting layer of balls over")));

  /**
   * What one version got wrong, for some puzzles. Their certificates fail the recheck, and this
   * tells their owners why.
   */
  record Correction(String family, int version, String fault) {}

  int versionOf(String family) {
    return versions.getOrDefault(family, 1);
  }

  Optional<String> faultOf(Manifest.Encoder encoder) {
    return corrections.stream()
        .filter(
            known -> known.family.equals(encoder.family()) && known.version == encoder.version())
        .map(Correction::fault)
        .findFirst();
  }
}
