package org.soleproof.family.configuration;

import java.util.List;
import java.util.function.Consumer;
import org.soleproof.document.Mapping;
import org.soleproof.family.Family;
import org.soleproof.family.Puzzle;
import org.soleproof.family.configuration.file.ConfigurationReader;

/** Registers configuration puzzles and games. */
public final class ConfigurationFamily implements Family {
  public static final String NAME = "configuration";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<String> keys() {
    return List.of("words", "lines", "diagram", "graph6", "rule", "fixed", "game");
  }

  @Override
  public Puzzle read(Mapping design, Consumer<String> warnings) {
    return new ConfigurationReader(design, warnings).puzzle();
  }
}
