package cipherlens.study;

import cipherlens.bench.Heat;
import cipherlens.bench.Input;
import cipherlens.bench.Method;
import cipherlens.bench.Run;
import cipherlens.cipher.Direction;
import cipherlens.io.Command;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.List;

/** A study and our run of it. Its JSON is the run's, with the study and the conclusions added. */
public record Replay(@JsonUnwrapped Run run, Study study) {
  public record Conclusion(String claim, Direction direction, Outcome cold, Outcome warm) {}

  @JsonProperty
  public List<Conclusion> conclusions() {
    List<Heat> heats = Heat.allOf(run);
    List<Conclusion> conclusions = new ArrayList<>();
    for (Claim claim : study.claims()) {
      for (Direction direction : Direction.values()) {
        conclusions.add(
            new Conclusion(
                claim.text(),
                direction,
                claim.judge(Heat.find(heats, Method.COLD, direction)),
                claim.judge(Heat.find(heats, Method.STEADY, direction))));
      }
    }
    return conclusions;
  }

  /** The paper's inputs that this run does not have. */
  public List<String> leftOut() {
    List<String> timed = run.inputs().stream().map(Input::name).toList();
    return study.inputs().stream()
        .map(Study.Item::name)
        .filter(name -> !timed.contains(name))
        .toList();
  }

  public Command command() {
    return Study.command(study.name(), run.plan().effort());
  }
}
