package org.soleproof.family;

/**
 * Something that only some puzzles can do. Each is an interface that extends this one; a puzzle
 * implements those that it has, and {@link Puzzle#as} is the one way to reach them.
 */
public interface Capability {}
