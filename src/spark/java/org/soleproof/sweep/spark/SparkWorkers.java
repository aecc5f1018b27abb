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
import org.soleproof.sweep.Inbox;
import org.soleproof.sweep.Part;
import org.soleproof.sweep.Solver;
import org.soleproof.sweep.Sweep;
import org.soleproof.sweep.Workers;
import scala.concurrent.ExecutionContext;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/**
 * Makes each part a Spark task. Tasks write nothing, so Spark may repeat them at will: it hands the
 * driver one result for each, and the driver alone keeps the store.
 */
public final class SparkWorkers implements Workers {
  @Override
  public void solve(Solver solver, List<Part> parts, Run run, Sink sink) throws Stopped {
    // Spark's limit is on the sum of a job's results, though each of ours is saved and dropped.
    SparkConf conf =
        new SparkConf()
            .setIfMissing("spark.app.name", "Soleproof sweep")
            .setIfMissing("spark.driver.maxResultSize", "0");
    try (var spark = new JavaSparkContext(conf)) {
      spark.setInterruptOnCancel(true);
      Broadcast<Sweep> sweep = spark.broadcast(solver.sweep());
      RDD<Part> tasks = spark.parallelize(parts, parts.size()).rdd();
      var inbox = new Inbox();
      SimpleFutureAction<BoxedUnit> job =
          spark
              .sc()
              .<Part, byte[], BoxedUnit>submitJob(
                  tasks,
                  new PartTask(sweep),
                  CollectionConverters.asScala(
                          IntStream.range(0, parts.size()).<Object>mapToObj(i -> i).toList())
                      .toSeq(),
                  (index, counts) -> {
                    inbox.add(parts.get((Integer) index), counts);
                    return BoxedUnit.UNIT;
                  },
                  () -> BoxedUnit.UNIT);
      job.onComplete(
          end -> {
            if (end.isFailure()) {
              inbox.fail(gaveUp(end.failed().get()));
            }
            return BoxedUnit.UNIT;
          },
          ExecutionContext.global());
      inbox.deliver(parts.size(), run, sink);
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
