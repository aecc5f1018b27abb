package org.soleproof.family.moves.token;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Plays moves one by one under a kind's rules. */
final class TokenReplay {
  private final TokenRules rules;
  private final Map<String, String> position;
  private final Set<String> used;

  TokenReplay(TokenRules rules, Map<String, String> start) {
    this.rules = rules;
    position = new HashMap<>(start);
    used = new HashSet<>(start.keySet());
  }

  /** What the move has done, or empty if it is illegal. The position is then of no further use. */
  Optional<TokenRules.Change> play(String move) {
    return rules.play(move, Collections.unmodifiableMap(position)).filter(this::apply);
  }

  private boolean apply(TokenRules.Change change) {
    Map<String, String> lifted = new HashMap<>();
    for (var carry : change.carried().entrySet()) {
      String face = position.remove(carry.getKey());
      if (face == null || lifted.put(carry.getValue(), face) != null) {
        return false;
      }
    }
    if (lifted.keySet().stream().anyMatch(position::containsKey)) {
      return false;
    }
    position.putAll(lifted);
    position.putAll(change.turned());
    used.addAll(lifted.keySet());
    return true;
  }

  Map<String, String> position() {
    return position;
  }

  /** The places on which a token has stood. */
  Set<String> used() {
    return used;
  }

  boolean isSolved() {
    return rules.isSolved(position);
  }
}
