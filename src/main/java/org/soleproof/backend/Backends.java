package org.soleproof.backend;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.StringJoiner;
import org.soleproof.model.Model;

/** The backends on the class path. */
public final class Backends {
  /** The name that leaves the choice to the model. */
  public static final String AUTO = "auto";

  private Backends() {}

  public static List<Backend> all() {
    List<Backend> backends = new ArrayList<>();
    ServiceLoader.load(Backend.class).forEach(found -> backends.add(LoweredBackend.of(found)));
    return backends;
  }

  /**
   * The backend of this name, or the best for the model under {@link #AUTO}.
   *
   * @throws BackendUnavailableException if there is none, or it cannot solve the model
   */
  public static Backend choose(String name, Model model) {
    if (name.equalsIgnoreCase(AUTO)) {
      return bestBut(Set.of(), model);
    }
    Backend backend = named(name);
    if (backend.fit(model) == Backend.Fit.UNSUPPORTED) {
      throw new BackendUnavailableException(
          "the " + backend.name() + " backend cannot solve this kind of model");
    }
    return backend;
  }

  /**
   * The backend of this name, which may have an argument after a colon.
   *
   * @throws BackendUnavailableException if there is none
   */
  public static Backend named(String name) {
    String[] parts = name.split(":", 2);
    var known = new StringJoiner(", ").add(AUTO);
    for (Backend backend : all()) {
      if (backend.name().equalsIgnoreCase(parts[0])) {
        return backend.withArgument(parts.length > 1 ? parts[1] : "");
      }
      known.add(backend.name());
    }
    throw new BackendUnavailableException(
        "there is no backend '" + name + "'; choose from " + known);
  }

  /** The best for the model, leaving out those of these names. */
  public static Backend bestBut(Set<String> names, Model model) {
    Backend best = null;
    Backend.Fit bestFit = Backend.Fit.ON_REQUEST;
    for (Backend backend : all()) {
      Backend.Fit fit = backend.fit(model);
      if (fit.compareTo(bestFit) > 0 && !names.contains(backend.name())) {
        best = backend;
        bestFit = fit;
      }
    }
    if (best == null) {
      throw new BackendUnavailableException("no backend on the class path suits this model");
    }
    return best;
  }
}
