package org.soleproof.family.latin.reasoning;

import java.util.function.Function;
import org.soleproof.model.Ints;

/**
 * Why candidates go.
 *
 * @param reads the variables that it rests on
 * @param focus the candidates of those whose absence matters
 * @param source the house or clue that it comes from; empty if it only defines a helper variable
 * @param reason its words, given the marks before it
 */
record Inference(
    LatinTechnique technique,
    Ints reads,
    int focus,
    String source,
    Function<int[], String> reason) {}
