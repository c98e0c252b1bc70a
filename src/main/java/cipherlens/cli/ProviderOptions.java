package cipherlens.cli;

import cipherlens.bench.JceProvider;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The user's JCE providers. */
final class ProviderOptions {
  @Option(
      names = "--provider",
      paramLabel = "JAR[=CLASS]",
      description = "Time a JCE provider too, as one more engine. Repeatable.")
  private List<String> jars = new ArrayList<>();

  List<JceProvider> providers() {
    return jars.stream().map(JceProvider::parse).distinct().toList();
  }

  boolean isEmpty() {
    return jars.isEmpty();
  }
}
