package org.soleproof.family.moves;

import java.util.Iterator;
import java.util.function.Function;
import org.soleproof.family.moves.search.StateSpace;
import org.soleproof.proof.Witness;

/**
 * A space whose ways can be told as a solution.
 *
 * @param teller gives the moves along some states, the first of which is the start, and where they
 *     end
 */
public record NamedSpace(StateSpace states, Function<Iterator<long[]>, Witness> teller) {}
