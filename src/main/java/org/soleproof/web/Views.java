package org.soleproof.web;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.soleproof.advice.Advice;
import org.soleproof.advice.AdviceWording;
import org.soleproof.document.Mapping;
import org.soleproof.document.Node;
import org.soleproof.document.Scalar;
import org.soleproof.document.Yaml;
import org.soleproof.export.Exporter;
import org.soleproof.family.DesignFile;
import org.soleproof.family.Drawable;
import org.soleproof.job.Instance;
import org.soleproof.job.Settings;
import org.soleproof.page.Svg;
import org.soleproof.picture.Drawing;
import org.soleproof.proof.Results;
import org.soleproof.report.Figures;
import org.soleproof.result.Solution;
import org.soleproof.result.Verdict;

/** Designs, verdicts and advice as the editor's page needs them. */
final class Views {
  private Views() {}

  static Map<String, Object> design(Instance design) {
    Optional<Drawing> board = design.as(Drawable.class).map(Drawable::drawBoard);
    Map<String, List<List<Double>>> spots = new LinkedHashMap<>();
    board.ifPresent(
        drawing ->
            drawing
                .spots()
                .forEach(
                    (name, outline) ->
                        spots.put(
                            name,
                            outline.corners().stream()
                                .map(corner -> List.of(corner.x(), corner.y()))
                                .toList())));
    return Map.of(
        "name", design.name(),
        "family", design.family(),
        "warnings", design.warnings(),
        "saves", Downloads.kinds(design),
        "keys",
            Exporter.formats(design).contains(DesignFile.FORMAT)
                ? tree(Yaml.documents(design.file().write(), Request.SOURCE).get(0).parse())
                : Map.of(),
        "svg", board.map(drawing -> Svg.of(drawing, "The puzzle")).orElse(""),
        "spots", spots);
  }

  private static Object tree(Node node) {
    if (node instanceof Mapping mapping) {
      Map<String, Object> entries = new LinkedHashMap<>();
      mapping
          .keys()
          .forEach(
              key ->
                  entries.put(
                      key.word(), tree(mapping.require(key.word().toLowerCase(Locale.ROOT)))));
      return entries;
    }
    return node instanceof Scalar scalar
        ? scalar.text()
        : node.items().stream().map(Views::tree).toList();
  }

  static Map<String, Object> verdict(Instance design, Settings settings, Verdict verdict) {
    return Map.of(
        "verdict",
        Results.inWords(verdict),
        "sentence",
        AdviceWording.qualified(design, AdviceWording.sentence(verdict)),
        "ignored",
        design.ignored(),
        "convention",
        AdviceWording.terms(design, settings),
        "pictures",
        pictures(design, verdict.solutions()));
  }

  static Map<String, Object> advice(Instance design, Advice advice) {
    return Map.of(
        "candidates", advice.candidates().map(Advice.Candidates::open).orElse(Map.of()),
        "spelled", advice.candidates().filter(Figures::canSpell).isPresent(),
        "summary", advice.candidates().map(AdviceWording::summary).orElse(""),
        "pictures",
            advice
                .difference()
                .map(pair -> pictures(design, List.of(pair.first(), pair.second())))
                .orElse(List.of()),
        "repairs",
            advice.repairs().stream()
                .map(
                    repair ->
                        Map.of(
                            "instruction",
                            AdviceWording.instruction(repair),
                            "places",
                            repair.places(),
                            "text",
                            repair.text()))
                .toList(),
        "findings",
            AdviceWording.findings(advice).stream()
                .map(
                    section ->
                        Map.of(
                            "heading",
                            section.heading(),
                            "text",
                            section.text(),
                            "items",
                            section.items()))
                .toList());
  }

  private static List<String> pictures(Instance design, List<Solution> solutions) {
    return design.as(Drawable.class).stream()
        .flatMap(
            puzzle ->
                solutions.stream()
                    .map(
                        solution ->
                            Svg.of(
                                Figures.marked(
                                    puzzle,
                                    solution,
                                    puzzle.differences(
                                        solutions.get(0), solutions.get(solutions.size() - 1))),
                                "A solution")))
        .toList();
  }
}
