package org.soleproof.sweep.spark;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.SimpleFutureAction;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.rdd.RDD;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.sweep.Sweep;
import org.soleproof.sweep.SweepPart;
import org.soleproof.sweep.work.PartSolver;
import org.soleproof.sweep.work.ResultQueue;
import org.soleproof.sweep.work.Workers;
import scala.concurrent.ExecutionContext;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/**
 * Makes each part a Spark task. Tasks write nothing, so Spark may repeat them at will: it hands the
 * driver one result for each, and the driver alone keeps the store.
 */
public final class SparkWorkers implements Workers {
  @Override
  public void solve(PartSolver solver, List<SweepPart> parts, Run run, Sink sink) throws Stopped {
    // Spark's limit is on the sum of a job's results, though each of ours is saved and dropped.
    SparkConf conf =
        new SparkConf()
            .setIfMissing("spark.app.name", "Soleproof sweep")
            .setIfMissing("spark.driver.maxResultSize", "0");
    try (var spark = new JavaSparkContext(conf)) {
      spark.setInterruptOnCancel(true);
      Broadcast<Sweep> sweep = spark.broadcast(solver.sweep());
      RDD<SweepPart> tasks = spark.parallelize(parts, parts.size()).rdd();
      var results = new ResultQueue();
      SimpleFutureAction<BoxedUnit> job =
          spark
              .sc()
              .<SweepPart, byte[], BoxedUnit>submitJob(
                  tasks,
                  new PartTask(sweep),
                  CollectionConverters.asScala(
                          IntStream.range(0, parts.size()).<Object>mapToObj(i -> i).toList())
                      .toSeq(),
                  (index, counts) -> {
                    results.add(parts.get((Integer) index), counts);
                    return BoxedUnit.UNIT;
                  },
                  () -> BoxedUnit.UNIT);
      job.onComplete(
          end -> {
            if (end.isFailure()) {
              results.fail(gaveUp(end.failed().get()));
            }
            return BoxedUnit.UNIT;
          },
          ExecutionContext.global());
      results.deliver(parts.size(), run, sink);
    }
  }

  /** A lost cluster leaves the sweep undecided, but a failed check of ours stays a fault. */
  private static Throwable gaveUp(Throwable failure) {
    return failure.getCause() instanceof IllegalStateException fault
        ? fault
        : new Stopped(
            "Spark gave up: "
                + String.valueOf(failure.getMessage()).lines().findFirst().orElse(""));
  }
}
