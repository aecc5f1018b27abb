package org.soleproof.backend.cover;

import org.soleproof.backend.Backend;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.cover.clash.ClashSearch;
import org.soleproof.backend.cover.frontier.FrontierGraph;
import org.soleproof.backend.cover.frontier.FrontierSearch;
import org.soleproof.backend.cover.problem.AreaBudget;
import org.soleproof.backend.cover.problem.Cover;
import org.soleproof.backend.cover.problem.CoverTranslation;
import org.soleproof.backend.cover.search.CoverSearch;
import org.soleproof.backend.cover.sieve.SieveSearch;
import org.soleproof.model.Model;

/** The cover backend held to one of its searches. These are plug-ins on the test class path. */
public abstract class ForcedSearch implements Backend {
  private final String name;
  private final CoverSearch.Factory searches;

  ForcedSearch(String name, CoverSearch.Factory searches) {
    this.name = name;
    this.searches = searches;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Fit fit(Model model) {
    return CoverTranslation.supports(model) ? Fit.ON_REQUEST : Fit.UNSUPPORTED;
  }

  @Override
  public Session open(Model model, Run run) {
    return new CoverSession(CoverTranslation.of(model), searches, run);
  }

  private static CoverSearch<?> frontier(Cover cover, Run run, long bytes) throws Stopped {
    var budget = new AreaBudget(cover);
    return FrontierSearch.canSolve(cover, budget)
        ? new FrontierSearch(cover, budget, bytes)
        : new SieveSearch(cover, budget, run);
  }

  public static final class Sieve extends ForcedSearch {
    public Sieve() {
      super("sieve", (cover, run) -> new SieveSearch(cover, new AreaBudget(cover), run));
    }
  }

  public static final class Frontier extends ForcedSearch {
    public Frontier() {
      super("frontier", (cover, run) -> frontier(cover, run, FrontierGraph.defaultBytes()));
    }
  }

  public static final class Clash extends ForcedSearch {
    public Clash() {
      super(
          "clash",
          new CoverSearch.Factory() {
            @Override
            public Cover prepare(Cover cover, Run run) throws Stopped {
              return ClashSearch.canSolve(cover) ? ClashSearch.thinned(cover, run) : cover;
            }

            @Override
            public CoverSearch<?> create(Cover cover, Run run) throws Stopped {
              return ClashSearch.canSolve(cover)
                  ? new ClashSearch(cover, run)
                  : new SieveSearch(cover, new AreaBudget(cover), run);
            }
          });
    }
  }

  /** Has so little memory that it forgets everything again and again. */
  public static final class Forgetful extends ForcedSearch {
    public Forgetful() {
      super("forgetful", (cover, run) -> frontier(cover, run, 50_000));
    }
  }
}
