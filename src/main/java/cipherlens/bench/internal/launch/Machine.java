package cipherlens.bench.internal.launch;

import cipherlens.bench.Environment;
import cipherlens.bench.JceProvider;
import cipherlens.bench.internal.worker.JvmFacts;
import cipherlens.cipher.EngineId;
import cipherlens.cipher.internal.Engines;
import cipherlens.io.Installation;
import cipherlens.io.internal.Diagnostics;
import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import oshi.SystemInfo;

/** Describes the machine and the software that a run was made on. */
final class Machine {
  private Machine() {}

  /** Takes most of a second, so a run asks for it while it reads its inputs. */
  static String cpuName() {
    try {
      return new SystemInfo()
          .getHardware()
          .getProcessor()
          .getProcessorIdentifier()
          .getName()
          .strip();
    } catch (RuntimeException | LinkageError e) {
      // The name comes through native code, which may not load. A timing does not need it.
      Diagnostics.trace(e);
      return "an unidentified processor";
    }
  }

  static Environment environment(String cpu, JvmFacts worker, List<JceProvider> jars) {
    Map<String, String> providers = new LinkedHashMap<>();
    for (EngineId engine : Engines.all()) {
      if (engine.whyUnavailable().isEmpty()) {
        providers.put(engine.toString(), Engines.driverOf(engine).version());
      }
    }
    jars.stream()
        .map(JceProvider::requireProfile)
        .forEach(profile -> providers.put(profile.engine(), profile.version()));
    return new Environment(
        cpu,
        Runtime.getRuntime().availableProcessors(),
        memoryBytes(),
        properties("os.name", "os.version", "os.arch"),
        properties("java.vm.vendor", "java.vm.name", "java.runtime.version"),
        worker.collector(),
        worker.flags(),
        worker.aesIntrinsics(),
        worker.chacha20Intrinsics(),
        providers,
        Installation.version(),
        worker.unknown());
  }

  private static String properties(String... names) {
    return String.join(" ", List.of(names).stream().map(System::getProperty).toList());
  }

  static long memoryBytes() {
    return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
  }
}
