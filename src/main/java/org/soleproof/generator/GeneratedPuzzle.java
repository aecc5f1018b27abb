package org.soleproof.generator;

import java.util.Optional;
import org.soleproof.job.Instance;
import org.soleproof.proof.Outcome;

/**
 * A generated puzzle, read back from its text.
 *
 * @param proof that it is unique; present if the generator promises so
 */
public record GeneratedPuzzle(Generated generated, Instance design, Optional<Outcome> proof) {}
