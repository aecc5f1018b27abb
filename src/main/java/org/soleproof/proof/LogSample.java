package org.soleproof.proof;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;

/** The sum and the spread of numbers too large for a double, which are given as logarithms. */
final class LogSample {
  /** Both sums are in units of the largest number so far, which has this logarithm. */
  private double unit = Double.NEGATIVE_INFINITY;

  private double sum;
  private double squares;

  void add(double log) {
    if (log > unit) {
      double shrink = Math.exp(unit - log);
      sum *= shrink;
      squares *= shrink * shrink;
      unit = log;
    }
    double value = Math.exp(log - unit);
    sum += value;
    squares += value * value;
  }

  /** As many equal numbers would tell as much. It is near 1 if one number outweighs the rest. */
  double effectiveSize() {
    return sum == 0 ? 0 : sum * sum / squares;
  }

  /** The logarithm of the mean, with as many zeros added as make up this size. */
  double logMean(long size) {
    return unit + Math.log(sum / size);
  }

  /** The standard error of that mean, as a part of it. */
  double relativeError(long size) {
    return Math.sqrt(Math.max(0, size / effectiveSize() - 1) / (size - 1));
  }

  /** The number that has this logarithm, times a factor, rounded to a whole number. */
  static BigInteger exp(double log, BigInteger factor, MathContext digits) {
    double tens = Math.floor(log / Math.log(10));
    return BigDecimal.valueOf(Math.exp(log - tens * Math.log(10)))
        .scaleByPowerOfTen((int) tens)
        .multiply(new BigDecimal(factor), digits)
        .setScale(0, digits.getRoundingMode())
        .toBigInteger();
  }
}
