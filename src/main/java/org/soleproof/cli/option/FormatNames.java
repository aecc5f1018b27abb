package org.soleproof.cli.option;

import java.util.Iterator;
import org.soleproof.format.Formats;

/** The values of {@code --to}, for help and completion. */
public final class FormatNames implements Iterable<String> {
  @Override
  public Iterator<String> iterator() {
    return Formats.writtenNames().iterator();
  }
}
