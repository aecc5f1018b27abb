package org.soleproof.view;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.soleproof.document.Place;
import org.soleproof.proof.Witness;
import org.soleproof.result.Solution;

/** A solution in JSON. Each overlay has a field of its own, so that no record can describe it. */
public final class SolutionView {
  /** The field that holds an answer's solutions. */
  public record Listed(List<Witness> solutions) {}

  private SolutionView() {}

  static Map<String, Object> fields(Solution solution) {
    Map<String, Object> fields = new LinkedHashMap<>();
    if (!solution.grid().isEmpty()) {
      fields.put("grid", solution.grid());
    }
    fields.putAll(solution.overlays());
    if (!solution.labels().isEmpty()) {
      fields.put("labels", solution.labels());
    }
    if (!solution.nodes().isEmpty()) {
      fields.put("nodes", solution.nodes());
    }
    return fields;
  }

  /** Reads one that stands alone, or the first of an answer's. */
  static Solution read(String text, String source) {
    Map<?, ?> fields;
    try {
      fields = JSON.std.mapFrom(text);
    } catch (JsonProcessingException e) {
      throw Place.of(source).error("this is not JSON (" + e.getOriginalMessage() + ")", e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (fields.get("solutions") instanceof List<?> all) {
      fields = !all.isEmpty() && all.get(0) instanceof Map<?, ?> first ? first : Map.of();
    }
    Map<String, List<String>> grids = new HashMap<>();
    fields.forEach(
        (name, value) -> {
          if (value instanceof List<?> rows) {
            grids.put(String.valueOf(name), rows.stream().map(String::valueOf).toList());
          }
        });
    List<String> grid = grids.remove("grid");
    if (grid == null && !(fields.get("nodes") instanceof Map)) {
      throw Place.of(source).error("a solution in JSON has 'grid' or 'nodes'");
    }
    return new Solution(
        grid == null ? List.of() : grid,
        names(fields.get("labels")),
        grids,
        names(fields.get("nodes")));
  }

  private static Map<String, String> names(@Nullable Object field) {
    Map<String, String> names = new LinkedHashMap<>();
    if (field instanceof Map<?, ?> given) {
      given.forEach((key, value) -> names.put(String.valueOf(key), String.valueOf(value)));
    }
    return names;
  }
}
