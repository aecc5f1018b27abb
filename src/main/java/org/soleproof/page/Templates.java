package org.soleproof.page;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import java.io.StringReader;
import java.util.Map;
import org.soleproof.document.Resources;
import org.soleproof.picture.Printable;

/** Mustache templates, which escape every value unless it stands in triple braces. */
public final class Templates {
  private Templates() {}

  /**
   * Fills a template from a map or a public record. Empty texts and lists, and zero, are false.
   *
   * @param owner the class beside which the template and its partials lie
   * @param name without {@code .mustache}
   */
  public static String fill(Class<?> owner, String name, Object values) {
    return Mustache.compiler()
        .emptyStringIsFalse(true)
        .zeroIsFalse(true)
        .withEscaper(Templates::escape)
        .withLoader(partial -> new StringReader(Resources.text(owner, partial + ".mustache")))
        .compile(Resources.text(owner, name + ".mustache"))
        .execute(values);
  }

  /**
   * A whole page in the common style. Its policy lets it load nothing, so it works offline.
   *
   * @param body HTML, from {@link #fill}; it may hold {@code style} and {@code script} elements
   */
  public static String page(String title, String body) {
    return page("page", title, body);
  }

  /** The same, with a {@link #signature} by which a later run knows its own output. */
  public static String page(String kind, String title, String body) {
    return fill(
        Templates.class,
        "page",
        Map.of(
            "title",
            title,
            "signature",
            signature(kind),
            "style",
            Resources.text(Templates.class, "page.css"),
            "script",
            Resources.text(Templates.class, "page.js"),
            "body",
            body));
  }

  public static String signature(String kind) {
    return "<meta name=\"generator\" content=\"Soleproof " + kind + "\">";
  }

  /** Control characters are spelled out, because XML has no way to write them. */
  private static String escape(String text) {
    return Escapers.HTML.escape(Printable.of(text));
  }
}
