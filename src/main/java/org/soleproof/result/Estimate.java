package org.soleproof.result;

import java.math.BigInteger;

/**
 * A guess at a count that was cut short, from random descents of a search tree. It proves nothing.
 * Later releases may add methods.
 *
 * <p>The interval is three standard errors each way, on a logarithmic scale. The descents cannot
 * show what they have missed, so where the count lies outside it, it is mostly higher. No figure is
 * below the number of solutions that were found.
 */
public interface Estimate {
  /** The likeliest number of solutions, with symmetric ones counted once. */
  BigInteger count();

  BigInteger low();

  BigInteger high();

  /** The likeliest number with symmetric ones counted apart. */
  BigInteger rawCount();

  /** How many descents were made. */
  long probes();

  /** How many of them ended in a solution. */
  long hits();
}
