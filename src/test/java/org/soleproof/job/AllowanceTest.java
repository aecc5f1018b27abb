package org.soleproof.job;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.soleproof.proof.Goal;

class AllowanceTest {
  private static final Goal COUNT = Goal.count(Long.MAX_VALUE);

  @Test
  void rivalsHaveACoreAtFirstAndLessAndLessOfIt() {
    var allowance = new Allowance(Goal.DECIDE, true);
    assertThat(allowance.secondsBy(10, 0, 0)).isEqualTo(10);
    assertThat(allowance.secondsBy(3600, 0, 0)).isBetween(60.0, 360.0);
  }

  @Test
  void aCountThatIsGettingOnLosesAFewPercentAtMost() {
    var byBranches = new Allowance(COUNT, false);
    var bySolutions = new Allowance(COUNT, false);
    for (int second = 1; second <= 100; second++) {
      assertThat(byBranches.secondsBy(second, 0, second / 100.0)).isLessThan(3);
      assertThat(bySolutions.secondsBy(second, second * 50_000L, 0)).isLessThan(3);
    }
  }

  @Test
  void aTrickleOfSolutionsIsProgressOnlyForASpecialistThatMustFindThemAll() {
    assertThat(new Allowance(COUNT, true).secondsBy(10, 3, 0)).isLessThan(0.3);
    assertThat(new Allowance(COUNT, false).secondsBy(10, 3, 0)).isEqualTo(10);
    assertThat(new Allowance(Goal.count(100), true).secondsBy(10, 3, 0)).isEqualTo(10);
  }

  @Test
  void progressThatHasStalledCountsForNothing() {
    var allowance = new Allowance(COUNT, false);
    assertThat(allowance.secondsBy(1, 1_000_000, 0.99)).isLessThan(0.1);
    assertThat(allowance.secondsBy(2, 1_000_000, 0.99)).isEqualTo(2);
  }
}
