package org.soleproof.result;

import java.util.List;

/** What rechecking a certificate has shown. */
public sealed interface Verification {
  /**
   * Every check was passed.
   *
   * @param name the design's own name, or else that of the folder
   * @param convention which solutions count as one, in a sentence
   * @param claim what is certified, in a few words
   * @param count the same in numbers: {@link Count.Exact}, {@link Count.None} or {@link
   *     Count.AtLeast}
   * @param encodingRechecked always true: a certificate whose encoding cannot be rechecked is
   *     {@link Unknown}
   * @param checked what was checked, in sentences
   * @param trusted what must still be taken on trust
   */
  record Accepted(
      String name,
      String family,
      Symmetry symmetry,
      String convention,
      String claim,
      Count count,
      boolean encodingRechecked,
      List<String> checked,
      List<String> trusted)
      implements Verification {
    public Accepted {
      checked = List.copyOf(checked);
      trusted = List.copyOf(trusted);
    }
  }

  /** The certificate shows nothing. Its claim may still be true. */
  record Rejected(String reason) implements Verification {}

  /** Time or memory ran out, the check was interrupted, or this release cannot make it. */
  record Unknown(String reason) implements Verification {}
}
