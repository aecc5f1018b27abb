package org.soleproof.web;

import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.soleproof.advice.Adviser;
import org.soleproof.advice.Diagnosis;
import org.soleproof.backend.Stopped;
import org.soleproof.document.TextDecoder;
import org.soleproof.export.Exporter;
import org.soleproof.family.DesignFile;
import org.soleproof.format.Unread;
import org.soleproof.generator.GeneratorInput;
import org.soleproof.generator.GeneratorRunner;
import org.soleproof.generator.Generators;
import org.soleproof.generator.Parameter;
import org.soleproof.job.Instance;
import org.soleproof.job.Settings;
import org.soleproof.proof.Outcome;
import org.soleproof.result.BadInputException;

/** What can be asked about a design. No request names a backend: all use {@code auto}. */
final class Routes {
  @FunctionalInterface
  interface Route {
    void answer(Request request, Jobs.Reply reply) throws IOException, Stopped;
  }

  private static final int MOST_OPENED = 100;

  /** What is designed if a request names no family. */
  private static final String PAINTED_FAMILY = "galaxies";

  /** Shorter than the command line's, since the next edit is not far off. */
  private static final Duration PATIENCE = Duration.ofSeconds(3);

  private Routes() {}

  static Optional<Route> at(String path) {
    Map<String, Route> routes =
        Map.of(
            "/api/open",
            Routes::open,
            "/api/check",
            Routes::check,
            "/api/count",
            Routes::count,
            "/api/design",
            Routes::design,
            "/api/save",
            Downloads::save);
    return Optional.ofNullable(routes.get(path));
  }

  private static void open(Request request, Jobs.Reply reply) {
    List<Unread> entries = request.entries(MOST_OPENED + 1);
    String typed = TextDecoder.decode(request.body());
    for (Unread entry : entries.subList(0, Math.min(entries.size(), MOST_OPENED))) {
      try {
        Instance design = request.read(entry);
        // A design file is passed on as it is, with its comments.
        boolean asTyped =
            entries.size() == 1
                && TextDecoder.isText(typed)
                && Pattern.compile("(?im)^family *:").matcher(typed).find();
        reply.send(
            "opened",
            new EditorViews.Opened(
                design.name(),
                design.warnings(),
                asTyped
                    ? TextDecoder.tidy(typed, Request.SOURCE)
                    : new Exporter(design, DesignFile.FORMAT).text()));
      } catch (BadInputException e) {
        reply.send("error", String.valueOf(e.getMessage()));
      }
    }
    if (entries.size() > MOST_OPENED) {
      reply.send("error", "only the first " + MOST_OPENED + " puzzles are listed");
    }
  }

  private static void check(Request request, Jobs.Reply reply) {
    Instance design = request.design();
    reply.send("design", EditorViews.Shown.of(design));
    Settings settings = reporting(reply);
    Outcome outcome = design.check(settings);
    reply.send("verdict", EditorViews.Checked.of(design, settings, outcome));
    if (outcome.stop().isEmpty()) {
      reply.send("advice", EditorViews.Advised.of(design, advise(request, design, outcome)));
    }
  }

  static Diagnosis advise(Request request, Instance design, Outcome outcome) {
    int keep = request.parameter("keep").filter("2"::equals).isPresent() ? 1 : 0;
    return Adviser.advise(
        design,
        Settings.defaults().withPatience(PATIENCE),
        outcome,
        shown -> shown.get(Math.min(keep, shown.size() - 1)));
  }

  private static void count(Request request, Jobs.Reply reply) {
    reply.send("count", EditorViews.Counted.of(request.design().count(reporting(reply))));
  }

  private static void design(Request request, Jobs.Reply reply) throws Stopped {
    Map<String, List<String>> values = new LinkedHashMap<>();
    for (Parameter parameter : Generators.parameters()) {
      List<String> given = request.parameters(parameter.name());
      if (!given.isEmpty()) {
        if (parameter.kind() == Parameter.Kind.FILE) {
          throw new BadInputException(
              "the editor opens no file for '" + parameter.name() + "'; send its text as the body");
        }
        values.put(parameter.name(), given);
      }
    }
    Optional<String> family = request.parameter("family");
    byte[] body = request.body();
    GeneratorRunner.of(
            family.or(() -> Optional.of(PAINTED_FAMILY)),
            values,
            Optional.of(new GeneratorInput(family.isPresent() ? "the input" : "the picture", body))
                .filter(input -> body.length > 0),
            request::read)
        .run(
            Settings.defaults().withThreads(1),
            puzzle -> {
              Map<String, Object> fields = new LinkedHashMap<>(puzzle.generated().facts());
              fields.put("text", puzzle.generated().text());
              reply.send("designed", fields);
            });
  }

  static Settings reporting(Jobs.Reply reply) {
    return Settings.defaults()
        .withProgress(progress -> reply.send("progress", EditorViews.Searching.of(progress)));
  }
}
