package cipherlens.bench.internal.launch;

import cipherlens.bench.internal.worker.Worker;
import cipherlens.cipher.Contender;
import cipherlens.io.Installation;
import cipherlens.io.Sizes;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bouncycastle.crypto.BlockCipher;

/** How a worker JVM is started: its options, and what it takes from this process's environment. */
final class WorkerCommand {

  /** Every JVM reads options from these. */
  private static final List<String> OPTION_VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

  /** Heap sizes in those variables are meant for other programs, and clash with a worker's own. */
  private static final Pattern HEAP_OPTION =
      Pattern.compile(
          "(?<!\\S)[\"']?-(Xm[nsx]|XX:\\w*(HeapSize|NewSize|OldSize|NewRatio|RAM\\w*)=)\\S*");

  private static final Pattern INITIAL_HEAP =
      Pattern.compile("-(?:Xms|XX:(?:Initial|Min)HeapSize=)(\\d{1,10}[kmgKMG]?)");

  private static final String NATIVE_ACCESS = "--enable-native-access=ALL-UNNAMED";

  private WorkerCommand() {}

  static ProcessBuilder of(int largestInput, List<String> jvmOptions) {
    return of(largestInput, jvmOptions, System.getenv());
  }

  /** For an engine that needs jars of its own, which may load native code. */
  static ProcessBuilder with(List<Path> jars, int largestInput, List<String> jvmOptions) {
    return of(
        largestInput,
        jvmOptions,
        System.getenv(),
        jars.isEmpty() ? List.of(bouncyCastle()) : List.of(NATIVE_ACCESS),
        jars);
  }

  /** Without BouncyCastle, which would stand in for the classes of a user's own copy of it. */
  static ProcessBuilder forProvider(int largestInput, List<String> jvmOptions) {
    return of(largestInput, jvmOptions, System.getenv(), List.of(NATIVE_ACCESS), List.of());
  }

  static ProcessBuilder of(
      int largestInput, List<String> jvmOptions, Map<String, String> environment) {
    return of(largestInput, jvmOptions, environment, List.of(bouncyCastle()), List.of());
  }

  /**
   * The parent has checked this jar's signature. On the class path every worker would again, which
   * takes half a second and keeps its compiler busy with hashing.
   */
  private static String bouncyCastle() {
    return "-Xbootclasspath/a:" + Installation.locationOf(BlockCipher.class);
  }

  private static ProcessBuilder of(
      int largestInput,
      List<String> jvmOptions,
      Map<String, String> environment,
      List<String> engineOptions,
      List<Path> jars) {
    ProcessBuilder builder = new ProcessBuilder().redirectErrorStream(true);
    List<String> allOptions = new ArrayList<>(jvmOptions);
    for (String name : OPTION_VARIABLES) {
      String options = environment.get(name);
      if (options != null) {
        builder.environment().put(name, HEAP_OPTION.matcher(options).replaceAll(""));
        allOptions.add(options);
      }
    }
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-Xmx" + heapMegabytes(largestInput, jvmOptions) + "m");
    // A small young generation is soon reused, so no timed allocation waits for a fresh page.
    command.add("-Xmn16m");
    // The serial collector has no thread that could work during another contender's turn. G1 also
    // moves the young generation beside large buffers, which made small inputs five times as slow.
    // A JVM refuses to start with two collectors.
    if (allOptions.stream().noneMatch(Pattern.compile("-XX:\\+Use\\w+GC\\b").asPredicate())) {
      command.add("-XX:+UseSerialGC");
    }
    // A small heap would lie below 4 GB, where a default one does not. There JDK 17 compiles table
    // look-ups up to a fifth slower, so a cipher's speed would depend on the run's largest input.
    if ("64".equals(System.getProperty("sun.arch.data.model"))) {
      command.add("-XX:HeapBaseMinAddress=4g");
    }
    // Without these, a killed or crashed worker would leave a file behind.
    command.add("-XX:-UsePerfData");
    command.add("-XX:+SuppressFatalErrorMessage");
    command.add("-XX:+UnlockDiagnosticVMOptions");
    // The JDK's key set-up is large. Compiled once, and not again into each caller, it costs a
    // call.
    command.add("-XX:CompileCommand=quiet");
    command.add("-XX:CompileCommand=dontinline," + Contender.class.getName() + "::start");
    command.addAll(jvmOptions);
    command.addAll(engineOptions);
    command.add("-cp");
    command.add(
        Stream.concat(Stream.of(Installation.locationOf(Worker.class)), jars.stream())
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator)));
    command.add(Worker.class.getName());
    return builder.command(command);
  }

  /**
   * Holds three buffers and an engine's copies of them, and any initial heap that was asked for.
   */
  private static long heapMegabytes(int largestInput, List<String> jvmOptions) {
    return jvmOptions.stream()
        .map(INITIAL_HEAP::matcher)
        .filter(Matcher::matches)
        .mapToLong(option -> Sizes.parse(option.group(1)) / Sizes.MB + 1)
        .reduce(256 + 8L * largestInput / Sizes.MB, Math::max);
  }
}
