package org.soleproof.family.latin.iss;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.document.Scalar;
import org.soleproof.family.latin.clue.PairTest;
import org.soleproof.family.latin.clue.general.StateMachine;
import org.soleproof.model.Ints;

/** ISS's packed arguments: sets of bits, tables of pairs, and state machines. */
final class IssCodes {
  /** ISS reads no larger machine. */
  static final int MOST_STATES = 4096;

  private static final String DIGITS =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  private static final int DIGIT_BITS = 6;

  private IssCodes() {}

  /** Each character holds six bits, the lowest first. */
  static BitSet bits(String text, IssToken token) {
    var bits = new BitSet();
    for (int i = 0; i < text.length(); i++) {
      int digit = DIGITS.indexOf(text.charAt(i));
      if (digit < 0) {
        throw token.error(
            "has " + Scalar.quote(text.substring(i, i + 1)) + " in its code, which is not Base64");
      }
      for (int bit = 0; bit < DIGIT_BITS; bit++) {
        bits.set(DIGIT_BITS * i + bit, (digit >> bit & 1) != 0);
      }
    }
    return bits;
  }

  static String tableKey(int symbols, PairTest allowed) {
    var text = new StringBuilder();
    for (int first = 0; first < symbols * symbols; first += DIGIT_BITS) {
      int digit = 0;
      for (int at = first; at < Math.min(first + DIGIT_BITS, symbols * symbols); at++) {
        digit |= allowed.test(at / symbols, at % symbols) ? 1 << (at - first) : 0;
      }
      text.append(DIGITS.charAt(digit));
    }
    return text.toString();
  }

  static byte[] bytes(String text, IssToken token) {
    try {
      return Base64.getUrlDecoder().decode(text.replace("=", ""));
    } catch (IllegalArgumentException e) {
      throw token.error("has a code that is not Base64");
    }
  }

  static String text(byte[] bytes) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }

  /** {@code gap} is the symbol of the break between groups. No higher one is ever read. */
  static StateMachine machine(String name, IssToken token, int gap) {
    var in = new BitReader(bytes(token.argument(0), token), token);
    if (in.left() == 0) {
      return new StateMachine(name, List.of("s0"), Ints.of(0), Ints.EMPTY, List.of(List.of()));
    }
    int layout = in.read(2);
    int stateBits = in.read(4) + 1;
    int symbols = in.read(4) + 1;
    int starts = in.read(stateBits);
    int others = in.read(stateBits);
    var accepting = new Ints.Builder();
    for (int state = starts - 1; state >= 0; state--) {
      if (in.read(1) == 1) {
        accepting.add(state);
      }
    }
    IntStream.range(starts, starts + others).forEach(accepting::add);
    int headBits = layout == 0 ? in.read(4) : symbols;
    List<List<StateMachine.Transition>> moves = new ArrayList<>();
    int count = starts + others;
    while (headBits > 0 && in.left() >= headBits && moves.size() <= StateMachine.MAX_STATES) {
      List<StateMachine.Transition> own = new ArrayList<>();
      int head = in.read(headBits);
      for (int i = 0; i < (layout == 0 ? head : symbols); i++) {
        if (layout == 0 || (head >> i & 1) != 0) {
          var move =
              new StateMachine.Transition(
                  layout == 0 ? in.read(widthOf(symbols - 1)) : i, in.read(stateBits));
          count = Math.max(count, move.to() + 1);
          own.addAll(move.symbol() <= gap ? List.of(move) : List.of());
        }
      }
      moves.add(own);
    }
    if (layout > 1 || Math.max(count, moves.size()) > StateMachine.MAX_STATES) {
      throw token.error(
          layout > 1
              ? "has a machine in an unknown layout"
              : "has more states than the limit of " + StateMachine.MAX_STATES);
    }
    moves.addAll(Collections.nCopies(Math.max(0, count - moves.size()), List.of()));
    return new StateMachine(
        name,
        IntStream.range(0, moves.size()).mapToObj(state -> "s" + state).toList(),
        Ints.of(IntStream.range(0, starts).toArray()),
        accepting.build().sorted(),
        moves);
  }

  /** In the layout of lists, where start states come first and then the other accepting ones. */
  static String code(StateMachine machine) {
    List<Integer> starts = machine.starts().stream().distinct().boxed().toList();
    Set<Integer> accepting =
        machine.accepting().stream().boxed().collect(Collectors.toCollection(TreeSet::new));
    Map<Integer, Integer> numbers = new LinkedHashMap<>();
    starts.forEach(state -> numbers.put(state, numbers.size()));
    accepting.forEach(state -> numbers.putIfAbsent(state, numbers.size()));
    int others = numbers.size() - starts.size();
    IntStream.range(0, machine.moves().size())
        .forEach(state -> numbers.putIfAbsent(state, numbers.size()));
    int stateBits = widthOf(numbers.size());
    int symbols =
        machine.moves().stream()
                .flatMap(List::stream)
                .mapToInt(StateMachine.Transition::symbol)
                .max()
                .orElse(0)
            + 1;
    int headBits = widthOf(machine.moves().stream().mapToInt(List::size).max().orElse(0));
    if (numbers.size() > MOST_STATES || symbols > IssBoard.LARGEST || headBits > 15) {
      throw IssWriter.cannotSay(
          "a rule that needs a machine of more than "
              + MOST_STATES
              + " states or "
              + IssBoard.LARGEST
              + " symbols");
    }
    var out = new BitWriter();
    out.write(0, 2)
        .write(stateBits - 1, 4)
        .write(symbols - 1, 4)
        .write(starts.size(), stateBits)
        .write(others, stateBits);
    for (int i = starts.size() - 1; i >= 0; i--) {
      out.write(accepting.contains(starts.get(i)) ? 1 : 0, 1);
    }
    out.write(headBits, 4);
    for (int state : numbers.keySet()) {
      out.write(machine.moves().get(state).size(), headBits);
      machine
          .moves()
          .get(state)
          .forEach(
              move ->
                  out.write(move.symbol(), widthOf(symbols - 1))
                      .write(requireNonNull(numbers.get(move.to())), stateBits));
    }
    return text(out.bytes());
  }

  private static int widthOf(int number) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(number);
  }

  /** Reads each byte from its highest bit. */
  private static final class BitReader {
    private final byte[] bytes;
    private final IssToken token;
    private int at;

    BitReader(byte[] bytes, IssToken token) {
      this.bytes = bytes;
      this.token = token;
    }

    int left() {
      return Byte.SIZE * bytes.length - at;
    }

    int read(int width) {
      if (width > left()) {
        throw token.error("has a machine that is cut short");
      }
      int number = 0;
      for (int end = at + width; at < end; at++) {
        number = number << 1 | (bytes[at / Byte.SIZE] >> (7 - at % Byte.SIZE) & 1);
      }
      return number;
    }
  }

  private static final class BitWriter {
    private final BitSet bits = new BitSet();
    private int at;

    BitWriter write(int number, int width) {
      for (int bit = width - 1; bit >= 0; bit--) {
        bits.set(at++ ^ 7, (number >> bit & 1) != 0);
      }
      return this;
    }

    byte[] bytes() {
      return Arrays.copyOf(bits.toByteArray(), (at + 7) / Byte.SIZE);
    }
  }
}
