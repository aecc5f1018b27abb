package org.soleproof.family.latin.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.model.Ints;

/**
 * What each row holds. Equal symbols are one symbol, known by its index; the numbers come first,
 * ascending.
 */
public final class Symbols {
  /** The index that stands for an empty cell. */
  public static final int BLANK = -1;

  private static final int LONGEST_NUMBER = 4;

  private final List<String> row;
  private final List<String> names;
  private final Map<String, Integer> indexes = new HashMap<>();
  private final int[] copies;
  private final int[] numbers;

  public Symbols(List<String> row) {
    this.row = List.copyOf(row);
    var numeric = new TreeMap<Integer, String>();
    Set<String> others = new LinkedHashSet<>();
    for (String name : row) {
      if (spellsNumber(name)) {
        numeric.put(Integer.valueOf(name), name);
      } else {
        others.add(name);
      }
    }
    List<String> sorted = new ArrayList<>(numeric.values());
    sorted.addAll(others);
    names = List.copyOf(sorted);
    numbers = Ints.copyOf(numeric.keySet()).toArray();
    copies = new int[names.size()];
    for (int i = 0; i < copies.length; i++) {
      indexes.put(names.get(i), i);
      copies[i] = Collections.frequency(row, names.get(i));
    }
  }

  /** The numbers from 1 to the size. */
  public static Symbols digits(int size) {
    return range(1, size);
  }

  public static Symbols range(int lowest, int highest) {
    List<String> row = new ArrayList<>();
    for (int digit = lowest; digit <= highest; digit++) {
      row.add(Integer.toString(digit));
    }
    return new Symbols(row);
  }

  private static boolean spellsNumber(String name) {
    String digits = name.startsWith("-") ? name.substring(1) : name;
    for (int i = 0; i < digits.length(); i++) {
      if (digits.charAt(i) < '0' || digits.charAt(i) > '9') {
        return false;
      }
    }
    return !digits.isEmpty()
        && digits.length() <= LONGEST_NUMBER
        && Integer.valueOf(name).toString().equals(name);
  }

  /** As the designer listed them, with repeats. */
  public List<String> row() {
    return row;
  }

  /** By index. */
  public List<String> names() {
    return names;
  }

  /** The names of some, between spaces. */
  public String text(Ints indexes) {
    return indexes.stream().mapToObj(names::get).collect(Collectors.joining(" "));
  }

  /** How many different symbols there are. */
  public int count() {
    return copies.length;
  }

  /** The symbol of this name, or {@link #BLANK}. */
  public int indexOf(String name) {
    return indexes.getOrDefault(name, BLANK);
  }

  public int copies(int symbol) {
    return copies[symbol];
  }

  public boolean isNumber(int symbol) {
    return symbol < numbers.length;
  }

  public int number(int symbol) {
    return numbers[symbol];
  }

  public boolean hasRepeats() {
    return count() < row.size();
  }

  /** Whether all are numbers, with no gap between them. */
  public boolean areConsecutive() {
    return numbers.length == count() && numbers[count() - 1] - numbers[0] == count() - 1;
  }

  /** Whether they are a run of numbers from 0 or 1, each listed once. */
  public boolean areRange() {
    return !hasRepeats() && areConsecutive() && (numbers[0] == 0 || numbers[0] == 1);
  }

  /** The last number. There must be one. */
  public int highest() {
    return numbers[numbers.length - 1];
  }

  /** The indexes of them all. */
  public Ints all() {
    return Ints.of(IntStream.range(0, count()).toArray());
  }

  /** Whether they are the numbers from 1 to the size. */
  public boolean areDigits() {
    return areRange() && numbers[0] == 1;
  }
}
