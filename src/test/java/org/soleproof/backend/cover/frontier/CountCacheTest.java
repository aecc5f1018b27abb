package org.soleproof.backend.cover.frontier;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CountCacheTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 11, 40, CountCache.MAX_KEY_BITS})
  void recallsCountsOfAnySizeUnderKeysOfAnyWidth(int keyBits) {
    var memory = new CountCache(keyBits);
    var frontier = new Frontier(0, new long[1]);
    var random = new Random(keyBits);
    Map<Long, Long> counts = new HashMap<>();
    for (int i = 0; i < 500; i++) {
      long key = random.nextLong() >>> (64 - keyBits);
      assertThat(memory.recall(frontier, key))
          .isEqualTo(counts.getOrDefault(key, CountCache.UNKNOWN));
      memory.remember(
          frontier,
          key,
          counts.computeIfAbsent(key, unused -> random.nextLong() >>> (1 + random.nextInt(63))));
    }
    counts.forEach((key, count) -> assertThat(memory.recall(frontier, key)).isEqualTo(count));
    memory.forget(List.of(frontier));
    counts
        .keySet()
        .forEach(key -> assertThat(memory.recall(frontier, key)).isEqualTo(CountCache.UNKNOWN));
  }
}
