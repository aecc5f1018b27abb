package org.soleproof.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ConnectivityTest {
  @Property(tries = 300, seed = "1")
  void aValuationAgreesWithBruteForce(@ForAll long seed) {
    Model model = RandomModels.connected(seed);
    Assume.that(!model.hasHelpers());
    Constraint graph = model.constraints().get(0);
    Set<Answer> connected = BruteForce.answers(model);
    assertThat(Valuation.decides(graph, model)).isTrue();
    for (Answer answer : BruteForce.answers(Rewrites.restricted(model, List.of()))) {
      assertThat(new Valuation(model, answer).satisfies(graph))
          .isEqualTo(connected.contains(answer));
    }
  }
}
