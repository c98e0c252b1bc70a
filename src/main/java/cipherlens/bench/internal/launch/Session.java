package cipherlens.bench.internal.launch;

import cipherlens.bench.Environment;
import cipherlens.bench.Method;
import cipherlens.bench.Plan;
import cipherlens.bench.Run;
import cipherlens.bench.internal.worker.JvmFacts;
import cipherlens.io.Progress;
import cipherlens.io.UserError;
import cipherlens.own.OwnCipher;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** One run, from reading its inputs to its last round. */
public final class Session {
  private Session() {}

  /** As {@code Bench.run}. {@code adapt} may change how workers are started. */
  public static Run run(
      Plan asked,
      UnaryOperator<ProcessBuilder> adapt,
      Progress progress,
      Consumer<Run> afterRound) {
    Instant started = Instant.now();
    CompletableFuture<String> cpu = CompletableFuture.supplyAsync(Machine::cpuName);
    Plan plan =
        asked.withCode(OwnCipher.allExamined(asked.own(), progress), Providers.examined(asked));
    List<String> notes = plan.leftOut();
    try (InputStore store = new InputStore()) {
      Inputs inputs = new Inputs(plan, store, progress);
      JvmLauncher launcher =
          new JvmLauncher(plan, store, inputs.extents, adapt, new OwnTiming(plan, store, inputs));
      JvmFacts workers = launcher.describe();
      Environment environment = Machine.environment(cpu.join(), workers, plan.providers());
      if (plan.methods().contains(Method.COLD)) {
        launcher.prepareCiphertexts(plan.entrants(), progress);
      }
      Rounds rounds = new Rounds(plan, launcher, inputs.loaded.size());
      rounds.playNext(progress);
      while (true) {
        Run run =
            new Run(
                Run.FORMAT,
                Run.KIND,
                started.truncatedTo(ChronoUnit.SECONDS).toString(),
                Duration.between(started, Instant.now()).toMillis() / 1e3,
                rounds.finished(),
                !rounds.areOver(),
                environment,
                plan,
                inputs.loaded,
                inputs.skipped,
                notes,
                rounds.rows(inputs.loaded),
                launcher.groupSize());
        try {
          if (rounds.areOver()) {
            return run;
          }
          afterRound.accept(run);
          rounds.playNext(progress);
        } catch (CancellationException cancelled) {
          awaitInterrupt();
          return run;
        }
      }
    } catch (IOException e) {
      Progress.stopIfCancelled();
      throw UserError.cannotWrite(Path.of(System.getProperty("java.io.tmpdir")), e);
    }
  }

  /**
   * Clears the interrupt. A worker may have seen Ctrl-C before it reached this thread, and arriving
   * later it would cancel the saving of the partial run.
   */
  private static void awaitInterrupt() {
    try {
      Thread.sleep(1000);
    } catch (InterruptedException expected) {
      // Catching it is what clears it.
    }
  }
}
