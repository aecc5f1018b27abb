package org.soleproof.sweep.sets;

import java.io.Serializable;

/** The sets with {@code size} numbers in a row. */
public record SetRange(long first, int size) implements Serializable {
  public boolean holds(long number) {
    return number >= first && number - first < size;
  }
}
