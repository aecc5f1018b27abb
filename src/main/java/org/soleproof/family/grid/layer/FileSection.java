package org.soleproof.family.grid.layer;

import java.util.Map;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;

/** How a layer of clues is written in a pzprv3 file. */
public interface FileSection {
  Map<Site, Integer> read(FileBody body, Board board);

  void write(Sheet sheet, Layer layer, FileBody body);
}
