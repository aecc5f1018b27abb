package org.soleproof.cli;

/** In ascending order: where several apply, the highest wins. */
public enum ExitStatus {
  ANSWERED(0),
  NOT_UNIQUE(1),
  BAD_INPUT(2),
  UNDECIDED(3),
  FAULT(4);

  private final int code;

  ExitStatus(int code) {
    this.code = code;
  }

  int code() {
    return code;
  }

  public ExitStatus or(ExitStatus other) {
    return other.code > code ? other : this;
  }
}
