package org.soleproof.family;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;

/** The plug-ins on the class path. Each kind is looked up once, since a lookup reads every jar. */
public final class Plugins {
  private static final Map<Class<?>, List<?>> LOADED = new HashMap<>();

  private Plugins() {}

  /** The implementations of an interface, in the order of their registration. */
  public static synchronized <T> List<T> of(Class<T> service) {
    List<?> known = LOADED.get(service);
    if (known == null) {
      List<T> found = new ArrayList<>();
      ServiceLoader.load(service).forEach(found::add);
      known = List.copyOf(found);
      LOADED.put(service, known);
    }
    @SuppressWarnings("unchecked") // Each list is stored under the type of its items.
    List<T> plugins = (List<T>) known;
    return plugins;
  }
}
