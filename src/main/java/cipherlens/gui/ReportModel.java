package cipherlens.gui;

import cipherlens.io.Progress;
import cipherlens.report.Export;
import cipherlens.report.Report;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The report that a view shows, the job that makes it, and whether it has been saved. */
final class ReportModel {
  private final Jobs jobs;
  private final Jobs.Slot slot = Jobs.Slot.newestOnly();
  private final List<Runnable> listeners = new ArrayList<>();
  private @Nullable Report report;
  private List<Path> inputs = List.of();
  private boolean unsaved;

  ReportModel(Jobs jobs) {
    this.jobs = jobs;
  }

  void onChange(Runnable listener) {
    listeners.add(listener);
  }

  Optional<Report> report() {
    return Optional.ofNullable(report);
  }

  boolean isUnsaved() {
    return unsaved;
  }

  boolean isRunning() {
    return jobs.isPending(slot);
  }

  /**
   * Starts work that may show its results so far, through the consumer that it is given.
   *
   * @param sources the files that it reads, which no export may replace
   */
  void run(String step, List<Path> sources, BiFunction<Progress, Consumer<Report>, Report> work) {
    Consumer<Report> soFar =
        interim -> {
          jobs.deliverAndWait(() -> set(interim, sources, true));
          ChartView.awaitDrawing();
        };
    jobs.submit(
        slot, step, progress -> work.apply(progress, soFar), done -> set(done, sources, true));
  }

  /** The file may be replaced: the user has agreed. */
  void export(Path file) {
    Report exported = report().orElseThrow();
    List<Path> sources = inputs;
    jobs.submit(
        "Writing " + file,
        progress -> {
          Export.to(file, sources).write(exported);
          return file;
        },
        written -> saved(exported, written));
  }

  @SuppressWarnings("ReferenceEquality") // A newer report may have arrived meanwhile.
  private void saved(Report exported, Path where) {
    unsaved &= report != exported;
    jobs.say("Wrote " + where);
  }

  private void set(Report newReport, List<Path> sources, boolean isUnsaved) {
    report = newReport;
    inputs = sources;
    unsaved = isUnsaved;
    listeners.forEach(Runnable::run);
  }
}
