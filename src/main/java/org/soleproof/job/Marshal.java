package org.soleproof.job;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Run;

/** Says who runs in each turn of a {@link Heat}. One thread calls it. */
final class Marshal {
  /** To load and compile a rival's code is not worth it for less time than this. */
  private static final double SECONDS_TO_START = 0.2;

  private final List<Lane> lanes;
  private final Run first;
  private final Allowance allowance;
  private @Nullable HeapWatch heap;
  private double before;
  private boolean firstWaits;

  Marshal(List<Lane> lanes, Run first, Allowance allowance) {
    this.lanes = lanes;
    this.first = first;
    this.allowance = allowance;
  }

  void nextTurn() {
    Duration elapsed = first.elapsed();
    double now = elapsed.toNanos() / 1e9;
    double left = allowance.secondsBy(now, first.found(), first.fractionDone());
    for (Lane lane : lanes) {
      lane.charge(now - before);
      left -= lane.seconds();
      if (lane.entrant().role() == Entrant.Role.ARGUMENT && anyFound()) {
        lane.drop();
      }
    }
    before = now;
    spareMemory();

    List<Lane> due =
        lanes.stream()
            .filter(lane -> !lane.isOut() && lane.entrant().delay().compareTo(elapsed) <= 0)
            .sorted(Comparator.comparingDouble(Lane::seconds))
            .toList();
    // On one thread, the rivals have every other turn.
    int seats = first.threads() > 1 ? first.threads() - 1 : firstWaits ? 0 : 1;
    int taken = 0;
    for (Lane lane : due) {
      boolean go = taken < seats && deserves(lane, left);
      lane.letRun(go);
      taken += go ? 1 : 0;
    }
    firstWaits = first.threads() == 1 && taken > 0;
    first.hold(firstWaits);
  }

  private boolean anyFound() {
    return first.found() > 0 || lanes.stream().anyMatch(lane -> lane.leastSolutions() > 0);
  }

  private boolean deserves(Lane lane, double secondsLeft) {
    return lane.entrant().role() == Entrant.Role.SURVEY
        ? first.remaining().filter(needed -> needed.compareTo(first.timeLeft()) < 0).isEmpty()
        : secondsLeft > (lane.hasStarted() ? 0 : SECONDS_TO_START);
  }

  /** When the heap is nearly full, the rival that started last makes room. */
  private void spareMemory() {
    for (int i = lanes.size() - 1; i >= 0; i--) {
      Lane lane = lanes.get(i);
      if (lane.hasStarted() && !lane.isOut()) {
        if (heap == null) {
          heap = new HeapWatch();
        }
        if (heap.isNewlyTight()) {
          lane.drop();
        }
        return;
      }
    }
  }
}
