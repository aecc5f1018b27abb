package org.soleproof.view;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.soleproof.result.Evidence;

/**
 * What an answer rests on.
 *
 * @param evidence the strongest kind that there is
 * @param certificate the folder, if one was written
 */
public record EvidenceView(
    String backend, Kind evidence, @Nullable String certificate, @Nullable CrossCheck crossCheck) {
  /** The kinds of evidence. */
  public enum Kind {
    ARGUED,
    SEARCHED,
    CROSS_CHECKED,
    CERTIFIED;

    @Override
    public String toString() {
      return TermsView.keyword(this);
    }
  }

  /** The second backend, which gave the same answer from this encoding. */
  public record CrossCheck(String backend, String encoding) {}

  private static final String NO_BACKEND = new Evidence.Argued().backend();

  public static EvidenceView of(Evidence evidence) {
    if (evidence instanceof Evidence.CrossChecked both) {
      EvidenceView first = of(both.first());
      return new EvidenceView(
          first.backend,
          first.evidence == Kind.CERTIFIED ? Kind.CERTIFIED : Kind.CROSS_CHECKED,
          first.certificate,
          new CrossCheck(both.secondBackend(), both.secondEncoding()));
    }
    if (evidence instanceof Evidence.Certified certified) {
      return new EvidenceView(
          evidence.backend(), Kind.CERTIFIED, certified.folder().toString(), null);
    }
    return new EvidenceView(
        evidence.backend(),
        evidence instanceof Evidence.Argued ? Kind.ARGUED : Kind.SEARCHED,
        null,
        null);
  }

  /** The last paragraph of a check or a count. A counting argument needs none. */
  String footer(TermsView terms, Prose prose) {
    if (evidence == Kind.ARGUED) {
      return "";
    }
    String first =
        certificate != null
            ? "Certified by " + backend + ", written to " + certificate + " and verified"
            : argued() ? "Argued by counting" : "Searched by " + backend;
    String second =
        crossCheck == null
            ? ""
            : "; cross-checked by "
                + crossCheck.backend
                + " on the encoding '"
                + crossCheck.encoding
                + "'";
    return terms.sentences("\n")
        + "\n"
        + Prose.line(
            first
                + second
                + (evidence == Kind.SEARCHED ? " for " : ", in ")
                + prose.timeInWords()
                + ".");
  }

  /** The evidence for a report. Only where {@code provable} is it said how to get more. */
  public List<String> sentences(VerdictView verdict, boolean provable) {
    List<String> sentences = new ArrayList<>();
    sentences.add(
        argued()
            ? "A counting argument settled it, with no search."
            : "Searched by the backend " + backend + ".");
    if (provable) {
      sentences.add(
          crossCheck == null
              ? "Not cross-checked; --cross-check repeats the work on a second backend."
              : "Cross-checked: the backend "
                  + crossCheck.backend
                  + " gave the same answer, from the encoding "
                  + crossCheck.encoding
                  + ".");
      sentences.add(
          certificate == null
              ? "Not certified; --certificate writes a proof that anyone can recheck."
              : "Certified: the folder "
                  + certificate
                  + " holds the proof, which soleproof verify rechecks without a solver.");
    }
    if (verdict.anyFound()) {
      sentences.add(
          "Each solution shown has passed a rule checker that shares no code with the search.");
    }
    return sentences;
  }

  /** Whether the first answer came from a counting argument, whatever has confirmed it. */
  private boolean argued() {
    return evidence == Kind.ARGUED
        || (evidence == Kind.CROSS_CHECKED && backend.equals(NO_BACKEND));
  }
}
