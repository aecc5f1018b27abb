package org.soleproof.view;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.soleproof.certificate.Verifier;
import org.soleproof.proof.Results;
import org.soleproof.result.Count;
import org.soleproof.result.Verification;

/** What rechecking the certificate in a folder has shown. */
public record VerificationView(Path folder, Verification result, List<String> ignored)
    implements View, Composite {
  record Acceptance(String certificate, boolean accepted, @Nullable String reason) {}

  record Shown(String family, String verdict) {}

  record Grounds(
      String symmetry, boolean encodingRechecked, List<String> checked, List<String> trusted) {}

  public static VerificationView of(Path folder, Verification result) {
    return new VerificationView(
        folder,
        result,
        result instanceof Verification.Accepted ? Verifier.ignoredIn(folder) : List.of());
  }

  /**
   * The design that is certified. Of a certificate that shows nothing, only the folder is known.
   */
  public DesignView design() {
    return new DesignView(
        result instanceof Verification.Accepted accepted ? accepted.name() : folder.toString(),
        null,
        ignored.isEmpty() ? null : ignored,
        List.of());
  }

  @Override
  public List<Object> parts() {
    if (!(result instanceof Verification.Accepted accepted)) {
      return List.of(new Acceptance(folder.toString(), false, reason()));
    }
    Count count = accepted.count();
    return List.of(
        new Acceptance(folder.toString(), true, null),
        new Shown(accepted.family(), Results.verdictOf(count.count(), count.complete())),
        CountView.CountFields.of(count),
        new Grounds(
            TermsView.keyword(accepted.symmetry()),
            accepted.encodingRechecked(),
            accepted.checked(),
            accepted.trusted()));
  }

  @Override
  public String text(Prose prose) {
    if (!(result instanceof Verification.Accepted accepted)) {
      return prose.headline(
          (result instanceof Verification.Rejected ? "REJECTED: " : "UNKNOWN: ") + reason() + ".");
    }
    String subject = accepted.name().equals(folder.toString()) ? "the puzzle" : accepted.name();
    return Prose.line(
            folder
                + ": ACCEPTED. It shows that "
                + subject
                + " has "
                + accepted.claim()
                + (ignored.isEmpty() ? "" : ", but what may be a rule was left out")
                + ".")
        + accepted.convention()
        + "\n"
        + list("Checked:", accepted.checked())
        + list("Still taken on trust:", accepted.trusted());
  }

  private static String list(String heading, List<String> items) {
    return "\n" + heading + "\n" + Prose.lines(items.stream().map(item -> "  - " + item).toList());
  }

  private String reason() {
    return result instanceof Verification.Rejected rejected
        ? rejected.reason()
        : ((Verification.Unknown) result).reason();
  }
}
