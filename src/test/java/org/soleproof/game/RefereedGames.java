package org.soleproof.game;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.soleproof.backend.Stopped;
import org.soleproof.campaign.Answer;
import org.soleproof.campaign.Edits;
import org.soleproof.campaign.PlainSample;
import org.soleproof.campaign.Question;
import org.soleproof.campaign.Sample;
import org.soleproof.job.Instance;

/**
 * Small games, valued by plain minimax under their referees, which share nothing with the search.
 */
public final class RefereedGames {
  private RefereedGames() {}

  public static Sample heaps(Random random) {
    return sample(
        "family: heaps\nheaps: %s\ntake: %s\n%s"
            .formatted(
                random.ints(random.nextInt(1, 4), 0, 8).boxed().toList(),
                Edits.pick(List.of("any", "split", "[1, 3]", "[2, 3]"), random),
                random.nextBoolean() ? "" : "game: {win: misere}\n"));
  }

  public static Sample layingOrDots(Random random) {
    String win = "game: {win: " + (random.nextBoolean() ? "last-move" : "misere");
    return sample(
        switch (random.nextInt(6)) {
          case 0 ->
              "family: dots-and-boxes\nboard: "
                  + Edits.pick(List.of("1x1", "2x1", "1x3"), random)
                  + "\n";
          case 1 ->
              "family: latin\nsize: 2\nsquares: 2\n"
                  + win
                  + (random.nextBoolean() ? "}\n" : ", first: [11, 12], second: [21, 22]}\n");
          case 2 ->
              "family: latin\nsize: 2\nsymbols: "
                  + Edits.pick(List.of("[A, B]", "[A, A]"), random)
                  + "\n"
                  + win
                  + "}\n";
          default ->
              "family: packing\nboard: %dx%d\ntouch: %s\npieces: [{name: D, shape: '##', count: 2}, trominoes]\n"
                      .formatted(
                          random.nextInt(2, 6),
                          random.nextInt(1, 3),
                          Edits.pick(List.of("any", "corners", "none"), random))
                  + win
                  + (random.nextBoolean() ? ", start: corner" : "")
                  + (random.nextBoolean() ? ", contact: corner" : "")
                  + (random.nextBoolean() ? "}\n" : ", first: [D, I], second: [D, L]}\n");
        });
  }

  private static Sample sample(String text) {
    return new PlainSample(
        text,
        List.of(
            new Question(
                "game",
                () -> answer(openings(referee(text))),
                (design, backend) ->
                    answer(design.game(Question.options(Question.AUTO)).openings()))));
  }

  private static Referee<?> referee(String text) {
    try {
      return Instance.parse(text).as(TwoPlayerGame.class).orElseThrow().referee();
    } catch (Stopped stopped) {
      throw new AssertionError(stopped);
    }
  }

  private static Answer answer(Map<String, String> openings) {
    return new Answer(
        Collections.frequency(openings.values(), "first"), new TreeMap<>(openings).toString());
  }

  private static <P> Map<String, String> openings(Referee<P> referee) {
    Map<String, Winner> known = new HashMap<>();
    return referee.moves(referee.start()).stream()
        .collect(
            Collectors.toMap(
                move -> move,
                move ->
                    value(referee, referee.after(referee.start(), move).orElseThrow(), known)
                        .keyword()));
  }

  private static <P> Winner value(Referee<P> referee, P position, Map<String, Winner> known) {
    Winner value = known.get(referee.write(position));
    if (value == null) {
      List<Winner> values =
          referee
              .result(position)
              .map(List::of)
              .orElseGet(
                  () ->
                      referee.moves(position).stream()
                          .map(
                              move ->
                                  value(
                                      referee, referee.after(position, move).orElseThrow(), known))
                          .toList());
      value =
          referee.mover(position) == Winner.FIRST
              ? Collections.min(values)
              : Collections.max(values);
      known.put(referee.write(position), value);
    }
    return value;
  }
}
