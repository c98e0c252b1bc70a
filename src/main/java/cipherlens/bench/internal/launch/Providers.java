package cipherlens.bench.internal.launch;

import cipherlens.bench.JceProvider;
import cipherlens.bench.Plan;
import cipherlens.bench.internal.worker.Assignment;
import cipherlens.bench.internal.worker.Worker;
import cipherlens.cipher.Suite;
import cipherlens.cipher.internal.Engines;
import cipherlens.io.InputFiles;
import cipherlens.io.UserError;
import cipherlens.io.Words;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** A plan's JCE providers, as the parent knows them: only through what a worker says. */
final class Providers {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  private Providers() {}

  /** Loads each in a worker of its own, and gives it a word that no other engine has. */
  static List<JceProvider> examined(Plan plan) {
    List<String> taken = new ArrayList<>(Engines.choices());
    List<JceProvider> examined = new ArrayList<>();
    for (JceProvider provider : plan.providers()) {
      List<String> answer = examine(provider, plan);
      String name = answer.get(0).toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9.]+", "-");
      String word = name;
      for (int number = 2; taken.contains(word); number++) {
        word = name + "-" + number;
      }
      taken.add(word);
      examined.add(
          provider.with(
              new JceProvider.Profile(
                  word,
                  answer.get(1),
                  // Conscrypt calls every release 1.0, and its jar's name says more.
                  answer.get(2) + ", from " + InputFiles.name(provider.requirePermission()),
                  answer.subList(3, answer.size()))));
    }
    if (!examined.isEmpty()) {
      plan.selection().engines().forEach(word -> Words.choose("engine", word, taken));
    }
    return examined;
  }

  private static List<String> examine(JceProvider provider, Plan plan) {
    Path jar = provider.requirePermission();
    List<Suite> suites = plan.selection().suites();
    WorkerProcess.Details details =
        out -> {
          out.writeUTF(jar.toString());
          out.writeUTF(Objects.requireNonNullElse(provider.className(), ""));
          out.writeInt(suites.size());
          for (Suite suite : suites) {
            Assignment.writeSuite(suite, out);
          }
        };
    try (WorkerProcess worker =
        new WorkerProcess(WorkerCommand.forProvider(0, plan.jvmOptions()))) {
      return List.of(worker.ask(Worker.Step.EXAMINE_PROVIDER, details, PATIENCE).split("\t", -1));
    } catch (WorkerFailure e) {
      throw new UserError(
              provider.file() + " cannot be used as a provider: " + e.getMessage() + ".",
              "Check that it is a provider's jar for this system and processor, or name its class.")
          .with(UserError.Remedy.NAME_THE_PROVIDERS_CLASS);
    }
  }

  /** Has a new worker load the provider, before its first step. */
  static void addTo(WorkerProcess worker, JceProvider provider) {
    worker.send(
        Worker.Step.ADD_PROVIDER,
        out -> {
          out.writeUTF(provider.requireProfile().engine());
          out.writeUTF(provider.requirePermission().toString());
          out.writeUTF(provider.requireProfile().className());
        },
        PATIENCE);
  }
}
