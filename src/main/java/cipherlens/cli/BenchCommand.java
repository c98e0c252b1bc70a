package cipherlens.cli;

import cipherlens.bench.Generated;
import cipherlens.bench.Method;
import cipherlens.bench.Payload;
import cipherlens.bench.Plan;
import cipherlens.cipher.internal.Engines;
import cipherlens.io.Sizes;
import cipherlens.io.Words;
import cipherlens.task.internal.TimingTask;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "bench",
    description = "Times encryption and decryption. Ctrl-C keeps the finished rounds.")
final class BenchCommand implements Callable<Integer> {
  @ParentCommand private Cli cli;

  @Parameters(
      paramLabel = "FILE|DIR",
      description = "Any files or folders (default: the five sample images).")
  private List<String> files = new ArrayList<>();

  @Mixin private CipherOptions choice;
  @Mixin private OwnOptions own;

  @Option(
      names = "--engine",
      split = ",",
      paramLabel = "ENGINE",
      completionCandidates = Completions.EngineWords.class,
      defaultValue = "auto",
      description =
          "auto (default: jdk where it can, else bc), jdk, bc, tuned, libgcrypt, a provider's name, or all.")
  private List<String> engines;

  @Mixin private ProviderOptions jars;

  @Option(
      names = "--payload",
      paramLabel = "PAYLOAD",
      defaultValue = "file",
      description = "file (default: its bytes) or pixels (a picture's decoded samples).")
  private Payload payload;

  @Option(
      names = "--method",
      split = ",",
      paramLabel = "METHOD",
      defaultValue = "steady",
      description =
          "steady (default: warm, in memory) or cold (first call in a new JVM, file to file).")
  private List<Method> methods;

  @Mixin private EffortOption effort;

  @Option(
      names = "--size",
      split = ",",
      paramLabel = "SIZE",
      description = "Generated inputs, like 16,16K,1M,64M.")
  private List<String> sizes = new ArrayList<>();

  @Option(
      names = "--threads",
      split = ",",
      paramLabel = "N",
      defaultValue = "1",
      description = "Threads that share each input, like 1,2 (default: 1).")
  private List<Integer> threads;

  @Option(
      names = "--twice",
      description = "Enter each contender twice, to see what noise alone does.")
  private boolean twice;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Fixes keys, generated inputs and turns (default: 1).")
  private long seed = Plan.DEFAULT_SEED;

  @Option(
      names = "--jvm-option",
      paramLabel = "OPTION",
      description = "An option for the worker JVMs, like --jvm-option=-XX:-UseAES. Repeatable.")
  private List<String> jvmOptions = new ArrayList<>();

  @Mixin private OutputOptions outputs;

  @Override
  public Integer call() {
    return cli.terminal().run(new TimingTask(plan()), outputs);
  }

  private Plan plan() {
    return new Plan(
        files,
        sizes.stream().map(size -> Generated.ofSize(Sizes.parse(size))).toList(),
        payload,
        choice.on(engines.stream().map(this::engine).toList()),
        threads,
        twice,
        methods,
        effort.value,
        seed,
        jvmOptions,
        own.ciphers(),
        jars.providers());
  }

  /** A provider's name is known only once the run has loaded it. */
  private String engine(String word) {
    return jars.isEmpty()
        ? Words.choose("engine", word, Engines.choices())
        : word.strip().toLowerCase(Locale.ROOT);
  }
}
