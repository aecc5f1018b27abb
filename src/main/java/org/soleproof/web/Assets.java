package org.soleproof.web;

import java.util.List;
import java.util.Optional;
import org.soleproof.document.Resources;
import org.soleproof.page.Templates;
import org.soleproof.view.JsonText;

/** What the server sends whole. A request picks among these names, and never becomes a path. */
final class Assets {
  record Asset(String type, String text) {}

  private static final List<String> SCRIPTS =
      List.of(
          "editor",
          "api",
          "dom",
          "yaml",
          "history",
          "surface",
          "results",
          "start",
          "packing",
          "galaxies",
          "latin",
          "configuration");

  private Assets() {}

  static Optional<Asset> named(String path) {
    return switch (path) {
      case "/" -> Optional.of(new Asset("text/html", Resources.text(Assets.class, "editor.html")));
      case "/editor.css" ->
          Optional.of(
              new Asset(
                  "text/css",
                  Resources.text(Templates.class, "page.css")
                      + Resources.text(Assets.class, "editor.css")));
      default ->
          SCRIPTS.stream()
              .map(name -> name + ".js")
              .filter(file -> path.equals("/" + file))
              .findFirst()
              .map(file -> new Asset("text/javascript", Resources.text(Assets.class, file)));
    };
  }

  static Asset json(Object value) {
    return new Asset("application/json", JsonText.of(value));
  }
}
