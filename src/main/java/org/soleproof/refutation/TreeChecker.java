package org.soleproof.refutation;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.cnf.CoverForm;
import org.soleproof.cnf.Formula;
import org.soleproof.cnf.MalformedException;
import org.soleproof.cnf.Tokens;

/**
 * Checks a search tree, which is gzipped text. After the header come the places and the needs of
 * {@link HoleBudget#ofArea}; then for each {@link HoleBudget#halved} an {@code h}, the half and the
 * symmetry; and then the item of each branching of the {@link TreeWalk}. Lists end in 0, and items
 * count from 1.
 */
public final class TreeChecker {
  private static final String KIND = "tree";
  private static final int VERSION = 1;
  public static final String HEADER = "p " + KIND + " " + VERSION;

  private TreeChecker() {}

  static void check(Formula formula, InputStream proof, Run run) throws IOException, Stopped {
    CoverForm form = CoverForm.of(formula);
    if (!PartialCover.canHold(form)) {
      throw new MalformedException("its formula is too large for a search tree");
    }
    try (var text = new GZIPInputStream(proof)) {
      var tokens = new Tokens(text);
      if (!tokens.skip('p') || !tokens.word().equals(KIND) || tokens.number() != VERSION) {
        throw tokens.error("it must start with '" + HEADER + "'");
      }
      var root = new PartialCover(form, budgets(form, tokens));
      if (!TreeWalk.refutes(root, position -> branch(form, tokens), run)) {
        throw tokens.error("the search reaches a solution that is not blocked");
      }
      if (tokens.peek() != Tokens.END) {
        throw tokens.error("it goes on after the search has ended");
      }
    } catch (ZipException | EOFException e) {
      throw new MalformedException("it is cut short, or is not gzipped");
    }
  }

  private static List<HoleBudget> budgets(CoverForm form, Tokens tokens) throws IOException {
    List<HoleBudget> budgets = new ArrayList<>();
    budgets.add(HoleBudget.ofArea(form, items(tokens), items(tokens)));
    while (tokens.skip('h')) {
      int[] half = items(tokens);
      int[] symmetry =
          FormulaSymmetry.onItems(form, tokens.list())
              .orElseThrow(() -> tokens.error("this is not a symmetry of the formula"));
      budgets.add(HoleBudget.halved(form, budgets, half, symmetry));
    }
    return budgets;
  }

  private static int[] items(Tokens tokens) throws IOException {
    return Arrays.stream(tokens.list()).map(number -> number - 1).toArray();
  }

  private static int branch(CoverForm form, Tokens tokens) throws IOException {
    int number = tokens.number();
    if (number < 0 || number > form.items().size()) {
      throw tokens.error("there is no item " + number);
    }
    return number - 1;
  }
}
