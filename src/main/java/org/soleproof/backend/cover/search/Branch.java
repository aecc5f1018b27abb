package org.soleproof.backend.cover.search;

import org.soleproof.model.Ints;

/** The solutions that take some options and shun others, each standing for {@code weight}. */
public record Branch(Ints taken, Ints shunned, long weight) {}
