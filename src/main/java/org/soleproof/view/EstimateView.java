package org.soleproof.view;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import org.soleproof.picture.Numbers;
import org.soleproof.result.Estimate;

/** A guess at a count that was cut short. */
public record EstimateView(
    BigInteger count,
    BigInteger low,
    BigInteger high,
    BigInteger rawCount,
    long probes,
    long hits) {
  private static final BigInteger LONGEST_WRITTEN_OUT = BigInteger.TEN.pow(12);

  static EstimateView of(Estimate estimate) {
    return new EstimateView(
        estimate.count(),
        estimate.low(),
        estimate.high(),
        estimate.rawCount(),
        estimate.probes(),
        estimate.hits());
  }

  String text() {
    return "ESTIMATE, not a count: about "
        + brief(count)
        + ", probably between "
        + brief(low)
        + " and "
        + brief(high)
        + ".\nOf "
        + Numbers.counted(probes, "random descent")
        + ", "
        + Numbers.grouped(hits)
        + " reached a solution. The range is three standard errors each way;\n"
        + "if it is wrong, the true number is most likely higher.\n";
  }

  private static String brief(BigInteger number) {
    if (number.compareTo(LONGEST_WRITTEN_OUT) < 0) {
      return Numbers.grouped(number);
    }
    BigDecimal rounded = new BigDecimal(number, new MathContext(3, RoundingMode.UP));
    int tens = rounded.precision() - rounded.scale() - 1;
    return rounded.movePointLeft(tens).toPlainString() + "e" + tens;
  }
}
