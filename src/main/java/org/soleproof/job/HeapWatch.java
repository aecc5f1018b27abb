package org.soleproof.job;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.util.List;

/** Tells when a collection has left the heap nearly full, before the collector starts to thrash. */
final class HeapWatch {
  private static final double TIGHT = 0.85;

  /** Only the pools of long-lived objects take a threshold; the others are meant to fill up. */
  private final List<MemoryPoolMXBean> pools =
      ManagementFactory.getMemoryPoolMXBeans().stream()
          .filter(pool -> pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported())
          .toList();

  private double seen = fullness();

  /** Each collection is told of once, and none from before this watch: that was other work's. */
  boolean isNewlyTight() {
    double before = seen;
    seen = fullness();
    return seen != before && seen > TIGHT;
  }

  private double fullness() {
    double fullest = 0;
    for (MemoryPoolMXBean pool : pools) {
      MemoryUsage left = pool.getCollectionUsage();
      if (left != null && left.getMax() > 0) {
        fullest = Math.max(fullest, (double) left.getUsed() / left.getMax());
      }
    }
    return fullest;
  }
}
