package org.soleproof.family.grid.format;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.soleproof.document.Scalar;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.Bearing;
import org.soleproof.family.grid.layer.BendsAndEnds;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.FileBody;
import org.soleproof.family.grid.layer.FileSection;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Pointers;
import org.soleproof.family.grid.layer.RunLists;
import org.soleproof.family.grid.layer.RunSums;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;

/**
 * The sections of pzprv3 files that have one token for each cell. Where a player's marks share
 * them, those are passed over.
 */
public enum CellSections implements FileSection {
  /** Numbers, with {@code -} for {@code ?}. */
  NUMBERS,

  /** Likewise, with {@link FileBody#HOLE} for a hole. */
  NUMBERS_AND_HOLES,

  /** Walls, with 5 for a bare one. */
  WALLS {
    @Override
    int value(String token) {
      return token.equals("5") ? Alphabet.UNKNOWN : super.value(token);
    }

    @Override
    String token(int value) {
      return value == Alphabet.UNKNOWN ? "5" : super.token(value);
    }
  },

  /**
   * {@link Alphabet#colours}. A circle of no colour says that the loop passes, which no link can.
   */
  CIRCLES {
    @Override
    int value(String token) {
      return 1 + indexIn(token, "1", "2");
    }
  },

  BLOCKS {
    @Override
    int value(String token) {
      return 1 + indexIn(token, "*");
    }

    @Override
    String token(int value) {
      return "*";
    }
  },

  MAZE_MARKS {
    @Override
    int value(String token) {
      return 1 + indexIn(token, "s", "g", "o", "t");
    }

    @Override
    String token(int value) {
      return "sgot".substring(value - 1, value);
    }
  },

  /** The way, the number, and for {@link Pointers#COLOURED} the colour. */
  POINTERS {
    @Override
    int value(String token) {
      if (token.equals("#")) {
        return Alphabet.UNKNOWN;
      }
      require(token.matches("[0-4],(-|[1-3]?\\d{1,3}|40[0-8]\\d|409[0-5])"));
      return new Pointers.Pointer(
              super.value(token.substring(2)),
              SymbolCodecs.way(token.charAt(0) - '0'),
              Pointers.GREY)
          .value();
    }

    @Override
    String token(int value) {
      var pointer = Pointers.Pointer.of(value);
      return SymbolCodecs.wayNumber(pointer.way()) + "," + super.token(pointer.number());
    }
  },

  COLOURED_POINTERS {
    @Override
    int value(String token) {
      // The player may have added 4, to cross the clue out.
      require(token.matches("[0-4],.+,[012456]"));
      var plain = Pointers.Pointer.of(POINTERS.value(token.substring(0, token.length() - 2)));
      return new Pointers.Pointer(
              plain.number(), plain.way(), (token.charAt(token.length() - 1) - '0') % 4)
          .value();
    }

    @Override
    String token(int value) {
      return POINTERS.token(value) + "," + Pointers.Pointer.of(value).colour();
    }
  },

  RUN_LISTS {
    @Override
    int value(String token) {
      return isMark(token)
          ? CellGrid.NO_CLUE
          : new RunLists().read(token.replace('-', '?')).orElseThrow(IllegalArgumentException::new);
    }

    @Override
    String token(int value) {
      return RunLists.lengths(value).stream().map(NUMBERS::token).collect(Collectors.joining(","));
    }
  },

  BENDS_AND_ENDS {
    @Override
    int value(String token) {
      if (token.startsWith("o")) {
        return token.length() == 1 ? Alphabet.UNKNOWN : super.value(token.substring(1));
      }
      return token.equals("-")
          ? CellGrid.NO_CLUE
          : BendsAndEnds.valueOf(SymbolCodecs.WAYS.get(indexIn(token, "1", "2", "3", "4")));
    }

    @Override
    String token(int value) {
      return value < Alphabet.UNKNOWN
          ? String.valueOf(SymbolCodecs.wayNumber(BendsAndEnds.arrow(value)))
          : value == Alphabet.UNKNOWN ? "o" : "o" + value;
    }
  },

  /**
   * The sum across and then the sum down. The first row and column have only the one that they
   * need.
   */
  RUN_SUMS {
    @Override
    int value(String token, Site cell) {
      String both = cell.y() == 0 ? "0," + token : cell.x() == 0 ? token + ",0" : token;
      require(both.matches("(-1|[1-3]?\\d|4[0-5]),(-1|[1-3]?\\d|4[0-5])"));
      String[] sums = both.replace("-1", "0").split(",", 0);
      return RunSums.valueOf(Integer.parseInt(sums[1]), Integer.parseInt(sums[0]));
    }

    @Override
    String token(int value, Site cell) {
      String down = RunSums.digits(value, Bearing.DOWN).replaceFirst("^$", "-1");
      String across = RunSums.digits(value, Bearing.RIGHT).replaceFirst("^$", "-1");
      return cell.y() == 0 ? down : cell.x() == 0 ? across : across + "," + down;
    }
  },

  /** The board with its margins. A number that the player has crossed out starts with {@code c}. */
  MARGINS {
    @Override
    Site first(Board board) {
      return Site.cell(-(board.width() + 1) / 2, -(board.height() + 1) / 2);
    }

    @Override
    int value(String token) {
      return token.equals("-2") ? Alphabet.UNKNOWN : super.value(token.replaceFirst("^c", ""));
    }

    @Override
    String token(int value) {
      return value == Alphabet.UNKNOWN ? "-2" : super.token(value);
    }
  };

  private static final String EMPTY = ".";

  Site first(Board board) {
    return Site.cell(0, 0);
  }

  static Site last(Board board) {
    return board.siteOf(board.area() - 1);
  }

  /** Throws an {@link IllegalArgumentException} if the token has no meaning. */
  int value(String token) {
    require(token.matches("[-#+]|\\d{1,9}"));
    return token.equals("-")
        ? Alphabet.UNKNOWN
        : isMark(token) ? CellGrid.NO_CLUE : Integer.parseInt(token);
  }

  int value(String token, Site cell) {
    return value(token);
  }

  String token(int value) {
    return value == Alphabet.UNKNOWN ? "-" : String.valueOf(value);
  }

  String token(int value, Site cell) {
    return token(value);
  }

  private static boolean isMark(String token) {
    return token.equals("#") || token.equals("+");
  }

  private static int indexIn(String token, String... known) {
    require(List.of(known).contains(token));
    return List.of(known).indexOf(token);
  }

  private static void require(boolean meaningful) {
    if (!meaningful) {
      throw new IllegalArgumentException();
    }
  }

  @Override
  public Map<Site, Integer> read(FileBody body, Board board) {
    Map<Site, Integer> values = new LinkedHashMap<>();
    body.read(
        first(board),
        last(board),
        (cell, token) -> {
          if (this == NUMBERS_AND_HOLES && token.equals(FileBody.HOLE)) {
            body.holes().set(board.cellsUnder(cell)[0]);
          } else if (!token.equals(EMPTY)) {
            try {
              values.put(cell, value(token, cell));
            } catch (IllegalArgumentException e) {
              throw body.place().error(Scalar.quote(token) + " has no meaning there", e);
            }
          }
        });
    values.values().removeIf(value -> value == CellGrid.NO_CLUE);
    return values;
  }

  @Override
  public void write(Sheet sheet, Layer layer, FileBody body) {
    Map<Site, Integer> values = sheet.values(layer);
    body.write(
        first(sheet.board()),
        last(sheet.board()),
        cell -> {
          Integer value = values.get(cell);
          return value != null
              ? token(value, cell)
              : this == NUMBERS_AND_HOLES && !sheet.board().touches(cell) ? FileBody.HOLE : EMPTY;
        });
  }
}
