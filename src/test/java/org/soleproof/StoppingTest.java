package org.soleproof;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.result.Count;
import org.soleproof.result.Evidence;
import org.soleproof.result.Verdict;

/** Each search here would run for days, so it can return only by being stopped. */
class StoppingTest {
  private static final Design ENDLESS =
      Soleproof.parse(
          "{family: packing, board: 10x10, holes: any, pieces: [hexominoes.1, hexominoes.9, pentominoes, tetrominoes]}");

  @ParameterizedTest
  @ValueSource(strings = {"sieve", "frontier", "sat4j", "choco", "cpsat"})
  void aTimeLimitGivesUnknown(String backend) {
    Options options = Options.defaults().withBackend(backend).withTimeout(Duration.ofMillis(700));
    assertThat(ENDLESS.count(options))
        .isInstanceOfSatisfying(
            Count.Unknown.class, count -> assertThat(count.reason()).contains("time limit"));
    Verdict verdict =
        Soleproof.parse("{family: packing, board: 14x15, pieces: hexominoes}").check(options);
    assertThat(verdict)
        .isInstanceOfSatisfying(
            Verdict.Unknown.class, unknown -> assertThat(unknown.reason()).contains("time limit"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"sieve", "frontier", "sat4j", "choco", "cpsat"})
  void anInterruptGivesUnknownAndStaysSet(String backend) {
    Thread caller = Thread.currentThread();
    Count count =
        ENDLESS.count(
            Options.defaults().withBackend(backend).withProgress(progress -> caller.interrupt()));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(count)
        .isInstanceOfSatisfying(
            Count.Unknown.class, unknown -> assertThat(unknown.reason()).contains("interrupted"));
    // The one idle timer that starts all tickers is meant to stay.
    assertThat(Thread.getAllStackTraces().keySet())
        .filteredOn(thread -> !thread.getName().equals("soleproof-starter"))
        .noneMatch(thread -> thread.getName().startsWith("soleproof"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"sieve", "frontier", "sat4j", "choco", "cpsat"})
  void aMaximumEndsACount(String backend) {
    Design loose =
        Soleproof.parse("{family: packing, board: 12x12, holes: any, pieces: tetrominoes}");
    var three = BigInteger.valueOf(3);
    assertThat(loose.count(Options.defaults().withBackend(backend).withMax(3)))
        .isEqualTo(new Count.AtLeast(three, three, new Evidence.Searched(backend)));
  }

  @Test
  void aListedCountTooLargeToHoldIsUnknownAndNotWrong() {
    Count count = Soleproof.parse("{family: latin, size: 12}").count();
    assertThat(count).isInstanceOf(Count.Unknown.class);
    assertThat(count.rawCount()).isEqualTo(Long.MAX_VALUE);
  }
}
