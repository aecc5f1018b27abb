package org.soleproof.family.latin.format;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.soleproof.document.Mapping;
import org.soleproof.document.Node;
import org.soleproof.document.Place;

/** An object of another program's JSON, in which a missing, null or empty field takes a default. */
public record JsonFields(Mapping keys) {
  private static final Pattern FAMILY_KEY = Pattern.compile("(?i)[{,]\\s*[\"']?family[\"']?\\s*:");

  public static JsonFields of(Node node, String what) {
    return new JsonFields(FpuzzlesReader.object(node, what));
  }

  /** Whether a text is an object that has the mark of a format, and is no design file. */
  public static boolean isObjectWith(String text, Pattern mark) {
    return text.contains("{")
        && mark.matcher(text).find()
        && withoutComments(text).stripLeading().startsWith("{")
        && !FAMILY_KEY.matcher(text).find();
  }

  /** Blanks the lines of comments and fences, so that the others keep their numbers. */
  public static String withoutComments(String text) {
    return text.lines()
        .map(
            line ->
                line.startsWith("#") || line.startsWith("//") || line.startsWith("```") ? "" : line)
        .collect(Collectors.joining("\n"));
  }

  public Place place() {
    return keys.place();
  }

  /** In lower case, those that state something. */
  public List<String> names() {
    return keys.keys().stream()
        .map(key -> key.word().toLowerCase(Locale.ROOT))
        .filter(this::has)
        .toList();
  }

  public Optional<Node> get(String key) {
    return keys.get(key.toLowerCase(Locale.ROOT)).filter(node -> !Scalars.isEmpty(node));
  }

  /** Whether it is there, and is not null, false or empty. */
  public boolean has(String key) {
    return FpuzzlesReader.states(keys, key.toLowerCase(Locale.ROOT));
  }

  public boolean flag(String key, boolean usual) {
    return get(key).map(node -> node.scalar(key).truth(key)).orElse(usual);
  }

  public Optional<String> text(String key) {
    return get(key).map(node -> node.scalar(key).text().strip());
  }

  public Optional<Integer> number(String key, int limit) {
    return get(key).map(node -> node.scalar(key).number(key, limit));
  }

  public int required(String key, int limit) {
    return number(key, limit).orElseThrow(() -> place().error("the key '" + key + "' is missing"));
  }

  public List<Node> items(String key) {
    return get(key).map(Node::items).orElse(List.of());
  }

  /** An empty one if it is missing. */
  public JsonFields object(String key) {
    return of(get(key).orElse(Mapping.empty(place())), key);
  }

  public List<JsonFields> objects(String key) {
    return objectsIn(items(key), "each of " + key);
  }

  /** A null is an empty object. */
  public static List<JsonFields> objectsIn(List<Node> items, String what) {
    return items.stream()
        .map(item -> of(Scalars.isEmpty(item) ? Mapping.empty(item.place()) : item, what))
        .toList();
  }
}
