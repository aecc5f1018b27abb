package org.soleproof.generator;

import org.soleproof.job.Instance;
import org.soleproof.proof.Outcome;

/**
 * A generated puzzle, read back from its text.
 *
 * @param proof that it is unique
 */
public record GeneratedPuzzle(Generated generated, Instance design, Outcome proof) {}
