package cipherlens.bench;

import java.util.List;
import java.util.Map;

/**
 * The machine and software of a run. The flags and intrinsics are the workers' own.
 *
 * @param unknown which of {@link #INTRINSICS}, {@link #CPU_TIME} and {@link #ALLOCATION} this
 *     system could not tell
 */
public record Environment(
    String cpu,
    int cores,
    long memoryBytes,
    String os,
    String jvm,
    String garbageCollector,
    List<String> jvmFlags,
    boolean aesIntrinsics,
    boolean chacha20Intrinsics,
    Map<String, String> providers,
    String cipherlens,
    List<String> unknown) {
  /** Only HotSpot says whether they are on. */
  public static final String INTRINSICS = "intrinsics";

  /** The clock is too coarse for a turn, as on Windows. Longer operations still have it. */
  public static final String CPU_TIME = "cpuTime";

  public static final String ALLOCATION = "allocation";

  public Environment(
      String cpu,
      int cores,
      long memoryBytes,
      String os,
      String jvm,
      String garbageCollector,
      List<String> jvmFlags,
      boolean aesIntrinsics,
      boolean chacha20Intrinsics,
      Map<String, String> providers,
      String cipherlens) {
    this(
        cpu,
        cores,
        memoryBytes,
        os,
        jvm,
        garbageCollector,
        jvmFlags,
        aesIntrinsics,
        chacha20Intrinsics,
        providers,
        cipherlens,
        List.of());
  }
}
