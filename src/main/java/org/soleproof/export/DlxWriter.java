package org.soleproof.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.soleproof.cnf.CoverForm;
import org.soleproof.cnf.Formula;
import org.soleproof.family.Encoding;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.result.BadInputException;

/**
 * The input of Knuth's exact-cover programs, with one option for each atom. A file without
 * multiplicities suits DLX1, and any other needs DLX3.
 */
final class DlxWriter {
  private final List<String> primary = new ArrayList<>();
  private final List<String> secondary = new ArrayList<>();
  private final List<List<String>> options = new ArrayList<>();
  private final int[] primariesOf;
  private final BitSet forbidden = new BitSet();

  private boolean multiplicities;
  private long primaryRoom;
  private int slackItems;

  private DlxWriter(int atoms) {
    primariesOf = new int[atoms + 1];
  }

  static String write(List<String> notes, Encoding encoding) {
    return of(encoding.model()).text(notes, encoding);
  }

  /** The limits of the program for this model that its file would pass. */
  static List<String> warnings(Model model) {
    DlxWriter writer = of(model);
    return (writer.multiplicities ? DlxLimits.DLX3 : DlxLimits.DLX1).passedBy(writer.demand());
  }

  private static DlxWriter of(Model model) {
    Formula formula = Formula.cardinalities(model, List.of());
    if (model.hasHelpers() || formula.variables() > model.atomCount()) {
      throw noCover();
    }
    var writer = new DlxWriter(model.atomCount());
    IntStream.rangeClosed(0, model.atomCount())
        .forEach(atom -> writer.options.add(new ArrayList<>()));
    CoverForm form = CoverForm.of(formula);
    form.items().forEach(writer::add);
    for (int other : form.others().toArray()) {
      int[] literals = formula.literals(other);
      if (Arrays.stream(literals).anyMatch(literal -> literal > 0)) {
        throw noCover();
      }
      Ints members = Ints.of(Arrays.stream(literals).map(Math::abs).distinct().toArray());
      writer.add(new CoverForm.Bound(members, 0, members.size() - 1));
    }
    // The programs never take an option that has no primary item.
    ModelFormat.answerAtoms(model)
        .filter(atom -> writer.primariesOf[atom] == 0)
        .forEach(atom -> writer.addPrimary(Ints.of(atom), 0, 1));
    if (writer.primary.isEmpty()) {
      writer.addPrimary(Ints.EMPTY, 0, 1);
    }
    return writer;
  }

  private static BadInputException noCover() {
    return new BadInputException(
        "its model is not an exact cover, which is all that dlx can say; use dimacs or minizinc");
  }

  private void add(CoverForm.Bound item) {
    if (item.min() > item.max()) {
      addPrimary(Ints.EMPTY, 1, 1);
    } else if (item.max() == 0) {
      item.members().stream().forEach(forbidden::set);
    } else if (item.min() == 0 && item.max() == 1) {
      name(secondary, "", item.members());
    } else {
      addPrimary(item.members(), item.min(), item.max());
    }
  }

  private void addPrimary(Ints members, int min, int max) {
    boolean once = min == 1 && max == 1;
    name(primary, once ? "" : min + ":" + max + "|", members);
    members.stream().forEach(atom -> primariesOf[atom]++);
    multiplicities |= !once;
    primaryRoom += max;
    slackItems += min < max ? 1 : 0;
  }

  private DlxLimits.Demand demand() {
    int[] written =
        IntStream.range(1, options.size())
            .filter(atom -> !forbidden.get(atom) && primariesOf[atom] > 0)
            .toArray();
    IntUnaryOperator size = atom -> options.get(atom).size();
    long taken =
        Math.min(
            mostTaken(written, primaryRoom, atom -> primariesOf[atom]),
            mostTaken(
                written, secondary.size(), atom -> size.applyAsInt(atom) - primariesOf[atom]));
    long items = (long) primary.size() + secondary.size();
    long entries = Arrays.stream(written).map(size).asLongStream().sum();
    // Closing an item that is not full takes a level too.
    return new DlxLimits.Demand(
        items, itemLine().length(), items + 1 + entries + written.length, taken + slackItems);
  }

  /** A bound on the options that can be taken together, if each uses up some of this room. */
  private static long mostTaken(int[] atoms, long room, IntUnaryOperator use) {
    int least = Arrays.stream(atoms).map(use).min().orElse(0);
    return least == 0 ? atoms.length : Math.min(atoms.length, room / least);
  }

  private String itemLine() {
    return String.join(" ", primary)
        + (secondary.isEmpty() ? "" : " | " + String.join(" ", secondary))
        + "\n";
  }

  private void name(List<String> kind, String bounds, Ints members) {
    String name = "i" + (primary.size() + secondary.size() + 1);
    kind.add(bounds + name);
    members.stream().forEach(atom -> options.get(atom).add(name));
  }

  private String text(List<String> notes, Encoding encoding) {
    var text = new StringBuilder();
    notes.forEach(note -> text.append(ModelFormat.comment("|", note)));
    text.append(
        ModelFormat.comment(
            "|", "Legend: the comment before each option says what taking it means."));
    text.append(itemLine());
    for (int atom = forbidden.nextClearBit(1);
        atom < options.size();
        atom = forbidden.nextClearBit(atom + 1)) {
      text.append(ModelFormat.comment("|", encoding.legend().apply(atom)))
          .append(String.join(" ", options.get(atom)))
          .append('\n');
    }
    return text.toString();
  }
}
