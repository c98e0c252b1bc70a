package cipherlens.cipher;

import cipherlens.io.Words;
import java.util.List;

/** What a user can ask for in the way of engines. */
public enum EngineChoice {
  AUTO,
  JDK,
  BC,
  TUNED,
  ALL;

  /** The choices that come to one engine for a suite. */
  public static final List<EngineChoice> SINGLE = List.of(AUTO, JDK, BC, TUNED);

  /** The engines asked for. Only one that was named may fail to offer the suite. */
  public List<Engine> enginesFor(Suite suite) {
    return switch (this) {
      case AUTO -> List.of(Engine.usualFor(suite));
      case ALL -> List.of(Engine.values()).stream().filter(e -> e.offers(suite)).toList();
      default -> List.of(Engine.valueOf(name()));
    };
  }

  @Override
  public String toString() {
    return Words.of(this);
  }
}
