package org.soleproof.backend;

import java.math.BigInteger;

/** A finished count, with symmetric solutions counted once and counted apart. */
public record Tally(BigInteger orbits, BigInteger raw) {
  public static final Tally ZERO = new Tally(BigInteger.ZERO, BigInteger.ZERO);

  /** Solutions that have no symmetric images. */
  public static Tally of(long solutions) {
    return new Tally(BigInteger.valueOf(solutions), BigInteger.valueOf(solutions));
  }
}
