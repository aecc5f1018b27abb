package org.soleproof.campaign;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Changed copies of lists, for drawing, disguising and shrinking designs. */
public final class Edits {
  private Edits() {}

  public static <T> T pick(Collection<T> all, Random random) {
    return List.copyOf(all).get(random.nextInt(all.size()));
  }

  public static <T> List<T> shuffled(Collection<T> all, Random random) {
    List<T> copy = new ArrayList<>(all);
    Collections.shuffle(copy, random);
    return copy;
  }

  public static <T> List<T> reversed(List<T> all) {
    List<T> copy = new ArrayList<>(all);
    Collections.reverse(copy);
    return copy;
  }

  /** The numbers from 0 to below the size, in random order. */
  public static List<Integer> permutation(int size, Random random) {
    return shuffled(IntStream.range(0, size).boxed().toList(), random);
  }

  public static <T> List<T> without(List<T> all, int index) {
    List<T> copy = new ArrayList<>(all);
    copy.remove(index);
    return copy;
  }

  public static <K, V> Map<K, V> without(Map<K, V> all, K key) {
    Map<K, V> left = new LinkedHashMap<>(all);
    left.remove(key);
    return left;
  }

  /** The list without each item in turn. */
  public static <T> Stream<List<T>> withoutOne(List<T> all) {
    return IntStream.range(0, all.size()).mapToObj(index -> without(all, index));
  }

  /** The list with each item in turn replaced by each of its substitutes. */
  public static <T> Stream<List<T>> replacingOne(List<T> all, Function<T, Stream<T>> substitutes) {
    return IntStream.range(0, all.size())
        .boxed()
        .flatMap(
            index ->
                substitutes
                    .apply(all.get(index))
                    .map(
                        substitute -> {
                          List<T> copy = new ArrayList<>(all);
                          copy.set(index, substitute);
                          return copy;
                        }));
  }
}
