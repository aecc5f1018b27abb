package org.soleproof.family.dots;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.game.Referee;
import org.soleproof.game.Winner;
import org.soleproof.geometry.Site;

/** The rules of Dots and Boxes. */
record BoxReferee(DotsAndBoxes game) implements Referee<BoxReferee.Pad> {
  /** The sides that are drawn, and who has each box. */
  record Pad(Set<Site> drawn, Map<Site, Winner> owners, Winner mover) {
    int score(Winner player) {
      return Collections.frequency(owners.values(), player);
    }
  }

  @Override
  public Pad start() {
    return new Pad(Set.of(), Map.of(), Winner.FIRST);
  }

  @Override
  public Winner mover(Pad pad) {
    return pad.mover();
  }

  @Override
  public Optional<Winner> result(Pad pad) {
    int lead = pad.score(Winner.FIRST) - pad.score(Winner.SECOND);
    return pad.drawn().size() < game.sides().size()
        ? Optional.empty()
        : Optional.of(lead > 0 ? Winner.FIRST : lead < 0 ? Winner.SECOND : Winner.DRAW);
  }

  @Override
  public boolean isSafe(Pad pad, Winner player, Winner result) {
    return 2 * pad.score(player) + (result == Winner.DRAW ? 1 : 0) > game.width() * game.height();
  }

  @Override
  public List<String> moves(Pad pad) {
    return game.sides().stream()
        .filter(side -> !pad.drawn().contains(side))
        .map(Site::name)
        .toList();
  }

  @Override
  public Optional<Pad> after(Pad pad, String move) {
    return game.sides().stream()
        .filter(side -> !pad.drawn().contains(side) && side.name().equals(move))
        .findFirst()
        .map(
            side -> {
              Set<Site> drawn = new HashSet<>(pad.drawn());
              drawn.add(side);
              Map<Site, Winner> owners = new HashMap<>(pad.owners());
              side.sides().stream()
                  .filter(box -> box.kind() == Site.Kind.CELL && drawn.containsAll(box.sides()))
                  .forEach(box -> owners.put(box, pad.mover()));
              return new Pad(
                  drawn,
                  owners,
                  owners.size() > pad.owners().size() ? pad.mover() : pad.mover().opponent());
            });
  }

  @Override
  public String write(Pad pad) {
    return game.sides().stream()
        .map(side -> pad.drawn().contains(side) ? "X" : ".")
        .collect(
            Collectors.joining(
                "", "", "/" + pad.score(Winner.FIRST) + "/" + pad.mover().keyword()));
  }

  @Override
  public String legend() {
    return "Each row has X for each side that is drawn, in reading order, First's boxes and the player to move, and then the side to draw.";
  }

  @Override
  public List<String> show(Pad pad) {
    return IntStream.range(-1, 2 * game.height())
        .mapToObj(
            y ->
                IntStream.range(-1, 2 * game.width())
                    .mapToObj(x -> mark(pad, new Site(x, y)))
                    .collect(Collectors.joining("", "  ", ""))
                    .stripTrailing())
        .toList();
  }

  private static String mark(Pad pad, Site site) {
    Winner owner = pad.owners().get(site);
    boolean drawn = pad.drawn().contains(site);
    return switch (site.kind()) {
      case CORNER -> "+";
      case CELL -> owner == null ? "   " : owner == Winner.FIRST ? " 1 " : " 2 ";
      case SIDE -> site.x() % 2 == 0 ? (drawn ? "---" : "   ") : drawn ? "|" : " ";
    };
  }
}
