package org.soleproof.proof;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Tally;
import org.soleproof.backend.WrongAnswer;
import org.soleproof.model.Answer;
import org.soleproof.model.Permutation;

/**
 * Meets one answer of each orbit, from a backend's own enumerator where it has one and else from
 * the blocking loop. An orbit is remembered only until all its members have been accounted for.
 */
final class Orbits {
  /** Takes one answer of each orbit, and ends the listing by throwing. */
  @FunctionalInterface
  interface Visitor {
    /** Says whether the orbit is to be counted in {@link #keptRaw}. */
    boolean visit(Answer answer) throws Stopped;
  }

  private record Seen(long weight, boolean kept) {}

  private final Subject subject;
  private final Run run;
  private final Visitor visitor;

  /** By the least image, each orbit that may have more to come. */
  private final Map<Answer, Seen> unfinished = new HashMap<>();

  private long orbits;
  private long keptRaw;

  Orbits(Subject subject, Run run, Visitor visitor) {
    this.subject = subject;
    this.run = run;
    this.visitor = visitor;
  }

  /** What has been met so far. */
  Tally tally() {
    return new Tally(BigInteger.valueOf(orbits), BigInteger.valueOf(run.found()));
  }

  /** The members of the orbits that the visitor kept. */
  long keptRaw() {
    return keptRaw;
  }

  Tally list(Session session) throws Stopped {
    try {
      if (session.enumerate(this::accept)) {
        requireWholeOrbits();
      } else {
        var loop = new BlockingLoop(subject.model(), session);
        for (var answer = loop.next(); answer.isPresent(); answer = loop.next()) {
          int size = subject.orbit(answer.get()).size();
          run.addFound(size);
          keptRaw += meet(answer.get()) ? size : 0;
        }
      }
    } finally {
      unfinished.clear();
    }
    return tally();
  }

  private void accept(Answer answer, long weight) throws Stopped {
    run.addFound(weight);
    if (isWholeOrbit(answer, weight)) {
      keptRaw += meet(answer) ? weight : 0;
      return;
    }
    Set<Answer> images = subject.model().images(answer);
    Answer least =
        Collections.min(images, (a, b) -> Arrays.compare(a.atoms().toArray(), b.atoms().toArray()));
    Seen before = unfinished.remove(least);
    Seen now =
        before == null
            ? new Seen(weight, meet(answer))
            : new Seen(before.weight + weight, before.kept);
    keptRaw += now.kept ? weight : 0;
    if (now.weight != images.size()) {
      unfinished.put(least, now);
    }
  }

  /** The usual case, told without making the images: none equals the answer, so all differ. */
  private boolean isWholeOrbit(Answer answer, long weight) {
    int[] atoms = answer.atoms().toArray();
    var chosen = new BitSet(subject.model().atomCount() + 1);
    for (int atom : atoms) {
      chosen.set(atom);
    }
    int images = 1;
    for (Permutation symmetry : subject.model().symmetries()) {
      boolean exists = true;
      boolean same = true;
      for (int i = 0; exists && i < atoms.length; i++) {
        int image = symmetry.imageOf(atoms[i]);
        exists = image != Permutation.NO_IMAGE;
        same = same && chosen.get(image);
      }
      if (exists && same) {
        return false;
      }
      images += exists ? 1 : 0;
    }
    return images == weight;
  }

  private boolean meet(Answer answer) throws Stopped {
    orbits++;
    return visitor.visit(answer);
  }

  /** What is left must be orbits in which some images are no solutions. */
  private void requireWholeOrbits() throws Stopped {
    for (var orbit : unfinished.entrySet()) {
      run.checkpoint();
      int size = subject.orbit(orbit.getKey()).size();
      if (size != orbit.getValue().weight) {
        throw new WrongAnswer(
            "a backend listed "
                + orbit.getValue().weight
                + " solutions of an orbit that has "
                + size);
      }
    }
  }
}
