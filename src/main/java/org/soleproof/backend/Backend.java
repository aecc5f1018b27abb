package org.soleproof.backend;

import java.util.Optional;
import java.util.ServiceLoader;
import org.soleproof.model.Model;

/**
 * A solver. Implementations are found through {@link ServiceLoader}, and all of them are
 * instantiated on every run, so load a solver's own classes only in {@link #open}.
 */
public interface Backend {
  /** How well a backend suits a model. {@code auto} takes the best, and the first among equals. */
  enum Fit {
    /** It cannot solve the model. */
    UNSUPPORTED,
    /** It can, but only when asked for by name. */
    ON_REQUEST,
    FAIR,
    GOOD,
    /** It was made for models of this form. */
    SPECIALIST
  }

  /** The name that {@code --backend} takes. */
  String name();

  /**
   * The backend that {@code --backend NAME:ARGUMENT} means. Without a colon the argument is empty.
   *
   * @throws BackendUnavailableException if the argument does not suit
   */
  default Backend withArgument(String argument) {
    if (!argument.isEmpty()) {
      throw new BackendUnavailableException(
          "the " + name() + " backend takes nothing after its name");
    }
    return this;
  }

  /**
   * Whether it takes every kind of constraint, as Soleproof's own backends do. Any other is given
   * only the kinds of the first release, with the rest restated. A plug-in that says yes must
   * expect new kinds, and can have {@code Lowering} restate those that it lacks.
   */
  default boolean takesEveryKind() {
    return getClass().getPackageName().startsWith(Backend.class.getPackageName() + ".");
  }

  Fit fit(Model model);

  /**
   * Loads a model that the backend supports.
   *
   * @throws BackendUnavailableException if the solver cannot run on this machine
   */
  Session open(Model model, Run run) throws Stopped;

  /** A solver that takes one question after another without starting afresh, if this has one. */
  default Optional<IncrementalSolver> openIncremental(Model model) {
    return Optional.empty();
  }

  /** Its propagation without its search, if it can offer that. */
  default Optional<Suppositions> openSuppositions(Model model) {
    return Optional.empty();
  }
}
