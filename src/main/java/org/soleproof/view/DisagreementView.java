package org.soleproof.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.soleproof.job.Instance;
import org.soleproof.result.DisagreementException;

/** Both sides of a cross-check that has failed. */
public record DisagreementView(Instance design, DisagreementException disagreement)
    implements View, Composite {
  record Fields(@Nullable String error, List<DisagreementException.Side> answers) {}

  @Override
  public List<Object> parts() {
    return List.of(new Fields(disagreement.getMessage(), disagreement.sides()));
  }

  @Override
  public String text(Prose prose) {
    List<String> paragraphs = new ArrayList<>();
    paragraphs.add(
        prose.boldHeadline("NO VERDICT: two backends disagree, so at least one of them is wrong."));
    for (DisagreementException.Side side : disagreement.sides()) {
      paragraphs.add(Prose.line(side.backend() + " says: " + side.answer()));
      side.solutions()
          .forEach(
              solution ->
                  paragraphs.add(prose.draw(design.puzzle().read(solution), Optional.empty())));
    }
    return Prose.paragraphs(paragraphs);
  }
}
