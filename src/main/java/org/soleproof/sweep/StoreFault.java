package org.soleproof.sweep;

import org.jspecify.annotations.Nullable;
import org.soleproof.document.Place;
import org.soleproof.result.BadInputException;

/** A store cannot be read or written. The message is the cause alone, in plain words. */
public final class StoreFault extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final boolean damage;

  public StoreFault(String cause, @Nullable Throwable behind) {
    this(cause, behind, false);
  }

  private StoreFault(String cause, @Nullable Throwable behind, boolean damage) {
    super(cause, behind);
    this.damage = damage;
  }

  /** What the store holds cannot be true. */
  public static StoreFault damaged(String how, @Nullable Throwable behind) {
    return new StoreFault(
        "it is damaged (" + how + "); restore a copy, or sweep into a new folder", behind, true);
  }

  /** Throws {@link #damaged} unless the condition holds. */
  public static void require(boolean sound, String otherwise) {
    if (!sound) {
      throw damaged(otherwise, null);
    }
  }

  /** Unlike a full disk, damage is not cured by trying again. */
  public boolean isDamage() {
    return damage;
  }

  /** What to tell the user of the store in this folder. */
  public BadInputException refusal(Object folder) {
    return Place.of(folder).error("the store cannot be used: " + getMessage(), this);
  }
}
