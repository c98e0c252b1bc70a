package cipherlens.tools;

import cipherlens.io.Sizes;
import cipherlens.stats.Estimate;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * Sets a bench run beside two JMH runs. The arguments are their three JSON files, in that order.
 */
public final class Agreement {
  private Agreement() {}

  public static void main(String[] args) throws IOException {
    Map<String, Double> bench = new TreeMap<>();
    for (JsonNode row : read(args[0]).get("rows")) {
      bench.put(key(row, row.get("bytes").asLong()), row.get("medianNanos").asDouble());
    }
    Map<String, Double> first = jmh(args[1]);
    Map<String, Double> second = jmh(args[2]);
    System.out.println("cipher size direction: bench, JMH, JMH again (microseconds)");
    first.forEach(
        (key, nanos) ->
            System.out.printf(
                Locale.ROOT,
                "%s: %.1f, %.1f, %.1f%n",
                key,
                bench.get(key) / 1e3,
                nanos / 1e3,
                second.get(key) / 1e3));
    System.out.printf(
        Locale.ROOT,
        "Median disagreement: bench and JMH %.1f%%, bench and JMH again %.1f%%, JMH and JMH again %.1f%%%n",
        disagreement(bench, first),
        disagreement(bench, second),
        disagreement(second, first));
  }

  private static double disagreement(Map<String, Double> ours, Map<String, Double> reference) {
    return 100
        * Estimate.median(
            reference.keySet().stream()
                .mapToDouble(key -> Math.abs(ours.get(key) / reference.get(key) - 1))
                .toArray());
  }

  private static Map<String, Double> jmh(String file) throws IOException {
    Map<String, Double> nanos = new TreeMap<>();
    for (JsonNode result : read(file)) {
      JsonNode params = result.get("params");
      nanos.put(
          key(params, Sizes.parse(params.get("size").asText())),
          result.at("/primaryMetric/score").asDouble());
    }
    return nanos;
  }

  private static String key(JsonNode names, long bytes) {
    return names.get("cipher").asText()
        + " "
        + Sizes.spell(bytes)
        + " "
        + names.get("direction").asText();
  }

  private static JsonNode read(String file) throws IOException {
    return new ObjectMapper().readTree(new File(file));
  }
}
