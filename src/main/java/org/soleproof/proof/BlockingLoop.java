package org.soleproof.proof;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.WrongAnswer;
import org.soleproof.model.Answer;
import org.soleproof.model.Model;

/** Asks a backend for one answer after another, blocking the whole orbit of each. */
final class BlockingLoop {
  private final Model model;
  private final Session session;
  private final Set<Answer> blocked = new HashSet<>();
  private Set<Answer> toBlock = Set.of();

  BlockingLoop(Model model, Session session) {
    this.model = model;
    this.session = session;
  }

  /** An answer of a new orbit, or empty if it is proved that there is none. */
  Optional<Answer> next() throws Stopped {
    toBlock.forEach(session::block);
    blocked.addAll(toBlock);
    Optional<Answer> answer = session.next();
    if (answer.isPresent() && blocked.contains(answer.get())) {
      throw new WrongAnswer("a backend repeated a solution that was blocked");
    }
    toBlock = answer.map(model::images).orElse(Set.of());
    return answer;
  }
}
