package org.soleproof.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.soleproof.document.Scalar;

/** Finds the links in a line, whether it is prose, markup or a spreadsheet's row. */
final class LinkFinder {
  private static final Pattern SCHEME =
      Pattern.compile("(?i)https?(?:://|%(?:25){0,3}3A(?://|%(?:25){0,3}2F))");
  private static final Pattern START =
      Pattern.compile(
          SCHEME.pattern() + "|(?<![a-z\\d./@%-])(?:[a-z\\d-]{1,63}\\.){1,4}[a-z]{2,6}/");

  /** What Markdown and JSON put before punctuation. */
  private static final Pattern BACKSLASH = Pattern.compile("\\\\(?=[/_~*&#.()+=-])");

  private static final Pattern ESCAPED_PARTS = Pattern.compile("(?i)%(?:25|3A|3F|3D|23)");
  private static final Pattern MARKUP = Pattern.compile("\\||.{0,200}[<>\\]].{0,200}");
  private static final String ENDS = "\"<>`|[]{}";
  private static final String EMPHASIS = "*_~";
  private static final int DEEPEST_WRAPPING = 5;

  private final String line;
  private final Predicate<String> isKnown;
  private final int depth;
  private final List<FoundLink> links = new ArrayList<>();
  private final StringBuilder rest = new StringBuilder();

  /**
   * Searches a line.
   *
   * @param isKnown whether a link is of a puzzle site, and so is no mere wrapper round another
   */
  LinkFinder(String line, Predicate<String> isKnown) {
    this(line, isKnown, 0);
  }

  private LinkFinder(String line, Predicate<String> isKnown, int depth) {
    this.line = BACKSLASH.matcher(Scalar.narrowed(line)).replaceAll("").replace("&amp;", "&");
    this.isKnown = isKnown;
    this.depth = depth;
    search();
  }

  /** A quick test that no line with a link fails. */
  static boolean mayFind(String line) {
    return line.indexOf('/') >= 0 || line.indexOf('%') >= 0 || line.indexOf('／') >= 0;
  }

  List<FoundLink> links() {
    return links;
  }

  /** The line with a space in place of each link. */
  String rest() {
    return rest.toString();
  }

  private void search() {
    Matcher start = START.matcher(line);
    int done = 0;
    int previousEnd = 0;
    for (int at = 0; at < line.length() && start.find(at); ) {
      int from = start.start();
      int end = endOf(from, start.end());
      String text = withoutEmphasis(from, end);
      boolean bare = !SCHEME.matcher(text).lookingAt();
      at = end;
      if (bare && !text.startsWith("www.") && !isKnown.test(FoundLink.normal(text))) {
        continue;
      }
      rest.append(line, Math.min(done, from), from).append(' ');
      done = Math.min(end, from + FoundLink.fieldLength(text));
      if (!isCaption(end)) {
        add(text, line.substring(previousEnd, from), end);
      }
      previousEnd = end;
    }
    rest.append(line, done, line.length());
  }

  /** A link ends with its word, or where another starts that it does not wrap. */
  private int endOf(int from, int afterStart) {
    Matcher scheme = SCHEME.matcher(line);
    boolean wraps = false;
    int open = 0;
    int end = afterStart;
    for (; end < line.length(); end++) {
      char c = line.charAt(end);
      open += c == '(' ? 1 : c == ')' ? -1 : 0;
      if (c <= ' ' || c > '~' || open < 0 || ENDS.indexOf(c) >= 0) {
        break;
      }
      boolean further = (c == 'h' || c == 'H') && scheme.region(end, line.length()).lookingAt();
      if (further && (!wraps || isFieldEnd(end))) {
        if (isFieldEnd(end)
            || (scheme.group().indexOf('%') < 0
                && isKnown.test(FoundLink.normal(line.substring(from, end))))) {
          break;
        }
        wraps = true;
      }
    }
    return end;
  }

  private boolean isFieldEnd(int at) {
    return ",;'".indexOf(line.charAt(at - 1)) >= 0;
  }

  /** A link may itself end in these marks, so only those go that stand before it too. */
  private String withoutEmphasis(int from, int end) {
    int marks = 0;
    while (marks < from && marks < 3 && EMPHASIS.indexOf(line.charAt(from - marks - 1)) >= 0) {
      marks++;
    }
    String text = line.substring(from, end);
    String closing = new StringBuilder(line.substring(from - marks, from)).reverse().toString();
    int last = text.lastIndexOf(closing);
    return last > 0 && text.substring(last + marks).matches("[.,;:!?]*")
        ? text.substring(0, last)
        : text;
  }

  /** Whether it is the text that a page shows for a link, which is often cut short. */
  private boolean isCaption(int end) {
    int after = line.startsWith("…", end) ? end + 1 : end;
    return line.startsWith("](http", after) || (line.startsWith("</a>", after) && !links.isEmpty());
  }

  private void add(String text, String before, int end) {
    Optional<String> inner = depth < DEEPEST_WRAPPING ? wrappedIn(text) : Optional.empty();
    if (inner.isPresent()) {
      links.addAll(new LinkFinder(inner.get(), isKnown, depth + 1).links);
      return;
    }
    var link = new FoundLink(FoundLink.normal(text), line, end);
    if (links.isEmpty()
        || !links.get(links.size() - 1).text().equals(link.text())
        || !MARKUP.matcher(before).matches()) {
      links.add(link);
    }
  }

  /** The link that a redirect, an archive or a mirror leads to. */
  private Optional<String> wrappedIn(String text) {
    Matcher scheme = SCHEME.matcher(text);
    if (scheme.lookingAt() && scheme.group().indexOf('%') >= 0) {
      return Optional.of(Links.unescaped(text));
    }
    if (!scheme.find(1) || isKnown.test(FoundLink.normal(text.substring(0, scheme.start())))) {
      return Optional.empty();
    }
    String inner = text.substring(scheme.start());
    String value = inner.split("&", 2)[0];
    return Optional.of(ESCAPED_PARTS.matcher(value).find() ? Links.unescaped(value) : inner);
  }
}
