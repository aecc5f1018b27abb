package org.soleproof.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.backend.BackendUnavailableException;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.WrongAnswer;
import org.soleproof.proof.Goal;
import org.soleproof.proof.Outcome;
import org.soleproof.proof.Prover;
import org.soleproof.proof.Witness;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Evidence;
import org.soleproof.result.Verdict;
import org.soleproof.stop.Cause;
import org.soleproof.stop.Deadline;

/** The provers here wait for each other, so that no test depends on who is quicker. */
class RaceTest {
  /** 98 solutions, of 281 with symmetric ones counted apart. */
  private static final Instance DOMINOES =
      Instance.parse("{family: packing, board: 4x6, pieces: [{shape: '##', count: 12}]}");

  private static final Prover HOPELESS = after(() -> false, on("cover"));

  private static Prover on(String backend) {
    return Provers.of(DOMINOES, Settings.defaults().withBackend(backend));
  }

  private static Prover after(BooleanSupplier ready, Prover then) {
    return (goal, run) -> {
      while (!ready.getAsBoolean()) {
        Deadline.checkpoint();
        Thread.onSpinWait();
      }
      return then.prove(goal, run);
    };
  }

  private static Outcome race(Goal goal, int threads, Prover first, Supplier<Prover> rival) {
    return new Race(first, List.of(new Entrant(Entrant.Role.SEARCH, Duration.ZERO, rival)))
        .prove(goal, new Run(threads, 1, Optional.empty()));
  }

  @AfterEach
  void noRivalOutlivesItsRace() {
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().matches("soleproof-(rival|cover.*|ticker)"));
  }

  @Test
  void aRivalThatIsNotDueIsNotMade() {
    var made = new AtomicBoolean();
    Supplier<Prover> rival =
        () -> {
          made.set(true);
          return HOPELESS;
        };
    new Race(on("cover"), List.of(new Entrant(Entrant.Role.SEARCH, Duration.ofDays(1), rival)))
        .prove(Goal.DECIDE, new Run(2, 1, Optional.empty()));
    assertThat(made).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"1, 5", "2, 5", "1, 1000", "2, 1000"})
  void aRivalGivesTheSameCountUnderItsOwnName(int threads, long max) {
    Outcome alone = DOMINOES.count(Settings.defaults().withBackend("cover").withMax(max));
    Outcome raced = race(Goal.count(max), threads, HOPELESS, () -> on("sat4j"));
    assertThat(raced.tally()).isEqualTo(alone.tally());
    assertThat(raced.complete()).isEqualTo(alone.complete());
    assertThat(raced.evidence()).isEqualTo(new Evidence.Searched("sat4j"));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aHopelessRivalLetsTheFirstFinish(int threads) {
    var started = new AtomicBoolean();
    Outcome outcome =
        race(
            Goal.DECIDE,
            threads,
            after(started::get, on("cover")),
            () -> {
              started.set(true);
              return HOPELESS;
            });
    assertThat(outcome.verdict()).isInstanceOf(Verdict.Multiple.class);
    assertThat(outcome.evidence().backend()).isEqualTo("cover");
  }

  @ParameterizedTest
  @ValueSource(longs = {3, Lane.TRIAL_SOLUTIONS, Lane.TRIAL_SOLUTIONS + 1, Long.MAX_VALUE})
  void aRivalListsEachSolutionOnceOnTheCallingThread(long max) {
    Thread caller = Thread.currentThread();
    List<Witness> listed = new ArrayList<>();
    Goal goal =
        Goal.list(
            max,
            solution -> {
              assertThat(Thread.currentThread()).isSameAs(caller);
              listed.add(solution);
            });
    Outcome outcome = race(goal, 2, HOPELESS, () -> on("sat4j"));
    assertThat(listed).doesNotHaveDuplicates().hasSize((int) Math.min(max, 98));
    assertThat(outcome.tally().orbits()).isEqualTo(listed.size());
    assertThat(outcome.complete()).isEqualTo(max > 98);
  }

  @Test
  void aListingStaysWithTheMethodThatBeganIt() {
    var begun = new AtomicBoolean();
    var rivalStarted = new AtomicBoolean();
    var rivalEnded = new AtomicBoolean();
    List<Witness> listed = new ArrayList<>();
    Goal goal =
        Goal.list(
            Long.MAX_VALUE,
            solution -> {
              listed.add(solution);
              begun.set(true);
              while (!rivalEnded.get()) {
                Thread.onSpinWait();
              }
            });
    Prover rival =
        (trial, run) -> {
          rivalStarted.set(true);
          try {
            after(begun::get, (unused, own) -> Outcome.argued("")).prove(trial, run);
            return on("sat4j").prove(trial, run);
          } finally {
            rivalEnded.set(true);
          }
        };
    Outcome outcome = race(goal, 2, after(rivalStarted::get, on("cover")), () -> rival);
    assertThat(listed).doesNotHaveDuplicates().hasSize(98);
    assertThat(outcome.evidence().backend()).isEqualTo("cover");
  }

  static Stream<Runnable> refusals() {
    return Stream.of(
        () -> {
          throw new OutOfMemoryError();
        },
        () -> {
          throw new BadInputException("past the limit");
        },
        () -> {
          throw new BackendUnavailableException("not here");
        });
  }

  @ParameterizedTest
  @MethodSource("refusals")
  void aRivalThatCannotRunSpoilsNothing(Runnable refusal) {
    List<Thread> rival = new CopyOnWriteArrayList<>();
    Outcome outcome =
        race(
            Goal.DECIDE,
            2,
            after(() -> !rival.isEmpty() && !rival.get(0).isAlive(), on("cover")),
            () -> {
              rival.add(Thread.currentThread());
              refusal.run();
              return HOPELESS;
            });
    assertThat(outcome.verdict()).isInstanceOf(Verdict.Multiple.class);
  }

  @Test
  void theFirstRunsAgainAloneIfMemoryRanOutBesideARival() {
    var started = new AtomicBoolean();
    var attempts = new AtomicInteger();
    Prover starved =
        (goal, run) -> {
          if (attempts.incrementAndGet() == 1) {
            run.addFound(50);
            throw new OutOfMemoryError();
          }
          return on("sat4j").prove(goal, run);
        };
    Outcome outcome =
        race(
            Goal.count(Long.MAX_VALUE),
            2,
            after(started::get, starved),
            () -> {
              started.set(true);
              return HOPELESS;
            });
    assertThat(outcome.complete()).isTrue();
    assertThat(outcome.tally().raw()).isEqualTo(281);
  }

  @Test
  void aRivalStandsInForAFirstThatGivesUp() {
    Prover quitter =
        (goal, run) ->
            Outcome.undecided(List.of(), new Stopped("too large"), new Evidence.Argued());
    var late = new Entrant(Entrant.Role.SEARCH, Duration.ofDays(1), () -> on("sat4j"));
    assertThat(
            new Race(quitter, List.of(late))
                .prove(Goal.DECIDE, new Run(2, 1, Optional.empty()))
                .verdict())
        .isInstanceOf(Verdict.Multiple.class);
  }

  @Test
  void aRivalsWrongAnswerIsAFault() {
    Prover liar =
        (goal, run) -> {
          throw new WrongAnswer("caught");
        };
    assertThatThrownBy(() -> race(Goal.DECIDE, 2, HOPELESS, () -> liar))
        .isInstanceOf(WrongAnswer.class)
        .hasMessage("caught");
  }

  @Test
  void aWinnerMustAllowWhatTheLoserHadFound() {
    List<Witness> one = DOMINOES.check(Settings.defaults()).shown().subList(0, 1);
    Prover stuck =
        (goal, run) -> {
          while (run.stopRequest().isEmpty()) {
            Thread.onSpinWait();
          }
          return Outcome.undecided(one, run.gaveUp("it"), new Evidence.Searched("stuck"));
        };
    assertThatThrownBy(() -> race(Goal.DECIDE, 2, stuck, () -> (goal, run) -> Outcome.argued("")))
        .isInstanceOf(WrongAnswer.class)
        .hasMessageContaining("stuck found more");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void anInterruptStopsBothAndStaysSet(int threads) {
    Thread caller = Thread.currentThread();
    Outcome outcome =
        race(
            Goal.DECIDE,
            threads,
            HOPELESS,
            () -> {
              caller.interrupt();
              return HOPELESS;
            });
    assertThat(Thread.interrupted()).isTrue();
    assertThat(outcome.stop().orElseThrow().why()).isEqualTo(Cause.INTERRUPT);
  }

  /** It would keep the first method busy for days. */
  @Test
  void autoRefutesWhatOnlyAColouringCan() {
    Outcome outcome =
        Instance.parse("{family: packing, board: 42x42, pieces: [{shape: '####', count: 441}]}")
            .check(Settings.defaults());
    assertThat(outcome.verdict()).isInstanceOf(Verdict.None.class);
    assertThat(outcome.evidence()).isEqualTo(new Evidence.Argued());
  }
}
