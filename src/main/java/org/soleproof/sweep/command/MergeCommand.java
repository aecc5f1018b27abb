package org.soleproof.sweep.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.soleproof.cli.Argument;
import org.soleproof.cli.ExitStatus;
import org.soleproof.cli.Subcommand;
import org.soleproof.sweep.Shard;
import org.soleproof.sweep.StoreFault;
import org.soleproof.sweep.store.Merger;
import org.soleproof.sweep.store.Store;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "merge", description = "Gathers the stores of a sweep's shards in one.")
public final class MergeCommand extends Subcommand {
  @Option(
      names = "--store",
      required = true,
      paramLabel = "DIR",
      description = "The store to make or add to.")
  String target = "";

  @Parameters(arity = "1..*", paramLabel = "SHARD", description = "A shard's store.")
  List<String> shards = new ArrayList<>();

  @Override
  public ExitStatus run() {

    List<Path> sources = shards.stream().map(Argument::path).toList();
    String merging = target;
    try (Store store = Merger.claim(Argument.path(target), sources)) {
      for (Path source : sources) {
        merging = source + " or " + target;
        Merger.add(store, source);
      }
      output()
          .tell(
              SweepView.about(store),
              new SweepView(store, Optional.of(target), Shard.WHOLE, Optional.empty()));
      return ExitStatus.ANSWERED;
    } catch (StoreFault e) {
      throw e.refusal(merging);
    }
  }

  @Override
  public Set<String> idleOptions() {
    return Set.of("--as");
  }
}
