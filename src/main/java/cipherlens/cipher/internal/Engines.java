package cipherlens.cipher.internal;

import cipherlens.cipher.Direction;
import cipherlens.cipher.Engine;
import cipherlens.cipher.EngineChoice;
import cipherlens.cipher.EngineId;
import cipherlens.cipher.Keying;
import cipherlens.cipher.Suite;
import cipherlens.cipher.Transform;
import cipherlens.cipher.internal.bc.BouncyCastleCiphers;
import cipherlens.cipher.internal.gcrypt.GcryptCiphers;
import cipherlens.cipher.internal.jdk.JdkCiphers;
import cipherlens.cipher.internal.tuned.TunedCiphers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Every engine that this program has, by the word that users type. */
public final class Engines {
  public static final String LIBGCRYPT = "libgcrypt";

  /** Made on demand, so that a worker JVM loads only the library that it measures. */
  static final Map<String, Supplier<EngineDriver>> MAKERS = new LinkedHashMap<>();

  static {
    MAKERS.put("jdk", () -> new JdkCiphers());
    MAKERS.put("bc", () -> new BouncyCastleCiphers());
    MAKERS.put("tuned", () -> new TunedCiphers());
    MAKERS.put(LIBGCRYPT, () -> new GcryptCiphers());
  }

  /** Every timed operation looks its driver up here, which must not allocate. */
  static final Map<EngineId, EngineDriver> DRIVERS = new ConcurrentHashMap<>();

  private Engines() {}

  /** For a worker JVM, which alone loads a user's provider. */
  public static void add(String word, EngineDriver driver) {
    DRIVERS.put(EngineId.named(word), driver);
  }

  /** Unavailable ones too. */
  public static List<EngineId> all() {
    return MAKERS.keySet().stream().map(EngineId::named).toList();
  }

  /** What a user can ask for: an engine, the usual one for each suite, or all of them. */
  public static List<String> choices() {
    List<String> words = new ArrayList<>(MAKERS.keySet());
    words.add(0, EngineChoice.AUTO.toString());
    words.add(EngineChoice.ALL.toString());
    return words;
  }

  /** The engines that a choice asks for. Only one that was named may fail to offer the suite. */
  public static List<EngineId> chosenBy(String choice, Suite suite) {
    if (choice.equals(EngineChoice.ALL.toString())) {
      return all().stream().filter(engine -> engine.offers(suite)).toList();
    }
    return List.of(
        choice.equals(EngineChoice.AUTO.toString())
            ? Engine.usualFor(suite)
            : EngineId.named(choice));
  }

  public static EngineDriver driverOf(EngineId engine) {
    EngineDriver known = DRIVERS.get(engine);
    return known != null
        ? known
        : DRIVERS.computeIfAbsent(
            engine, id -> MAKERS.getOrDefault(id.toString(), Missing::new).get());
  }

  /** Stands for an engine that this JVM lacks: a user's provider, or one that a saved run names. */
  private static final class Missing implements EngineDriver {
    @Override
    public Optional<String> whyUnavailable() {
      return Optional.of("this CipherLens does not have it");
    }

    @Override
    public boolean offers(Suite suite) {
      return false;
    }

    @Override
    public boolean seeks(Suite suite) {
      return false;
    }

    @Override
    public Transform start(Suite suite, Direction direction, Keying keying, long firstBlock) {
      throw new IllegalStateException("a missing engine cannot run " + suite.label());
    }

    @Override
    public String version() {
      return "missing";
    }
  }
}
