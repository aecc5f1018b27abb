package org.soleproof.family;

import java.util.LinkedHashMap;
import java.util.Map;

/** The families on the class path. */
public final class Families {
  private Families() {}

  /** By name, in the order of their registration. */
  public static Map<String, Family> all() {
    Map<String, Family> families = new LinkedHashMap<>();
    for (Family family : Plugins.of(Family.class)) {
      families.putIfAbsent(family.name(), family);
    }
    return families;
  }
}
