package org.soleproof.family.latin.reasoning;

import java.util.Locale;

/** The ways to deduce, in the order in which they are tried. None assumes a single solution. */
enum LatinTechnique {
  NAKED_SINGLE(LatinGrade.SIMPLE),
  HIDDEN_SINGLE(LatinGrade.EASY),
  COMBINATIONS(LatinGrade.EASY),
  CLUE(LatinGrade.EASY),
  LOCKED(LatinGrade.MEDIUM),
  PAIR(LatinGrade.MEDIUM),
  INNIES_OUTIES(LatinGrade.MEDIUM),
  CLUE_LOCKED(LatinGrade.MEDIUM),
  SUBSET(LatinGrade.HARD),
  CLUE_CASES(LatinGrade.HARD),
  FISH(LatinGrade.HARD),
  WING(LatinGrade.HARD),
  CHAIN(LatinGrade.HARD),
  TRIAL(LatinGrade.EXTREME);

  private final LatinGrade grade;

  LatinTechnique(LatinGrade grade) {
    this.grade = grade;
  }

  LatinGrade grade() {
    return grade;
  }

  /** Roughly what it costs to try it at one place. */
  int effort() {
    return switch (this) {
      case CLUE_CASES -> 100;
      case CLUE_LOCKED -> 20;
      case COMBINATIONS, CLUE, INNIES_OUTIES -> 2;
      default -> 1;
    };
  }

  boolean isAfter(LatinTechnique other) {
    return compareTo(other) > 0;
  }

  String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
