package cipherlens.gui;

import cipherlens.bench.Bench;
import cipherlens.bench.Effort;
import cipherlens.bench.Forecast;
import cipherlens.bench.Generated;
import cipherlens.bench.Method;
import cipherlens.bench.Payload;
import cipherlens.bench.Plan;
import cipherlens.cipher.EngineChoice;
import cipherlens.cipher.Mode;
import cipherlens.io.Sizes;
import cipherlens.io.UserError;
import cipherlens.report.TimingReport;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** Builds a timing plan, runs it, and shows the rounds as they finish. */
final class CompareView {
  final JPanel panel =
      new JPanel(new MigLayout("insets 8 10 0 10, fill", "[]12[grow]", "[grow][][]"));
  final ReportPanel results;

  private final Jobs jobs;
  private final ReportModel model;
  private final FileList inputs;
  private final CipherTicks ticks = new CipherTicks(List.of(Mode.CTR), this::forecast);
  private final Ticks<EngineChoice> engines =
      new Ticks<>(
          "Engines",
          4,
          List.of(EngineChoice.AUTO, EngineChoice.JDK, EngineChoice.BC),
          List.of(EngineChoice.AUTO),
          Object::toString,
          this::forecast);
  private final Ticks<Method> methods =
      new Ticks<>(
          "Method",
          2,
          List.of(Method.values()),
          List.of(Method.STEADY),
          Method::adjective,
          this::forecast);
  private final JCheckBox pixels =
      Widgets.named(new JCheckBox("Decoded pixels, not file bytes"), "Pixels");
  private final JComboBox<Effort> effort =
      Widgets.named(new JComboBox<>(Effort.values()), "Effort");
  private final JTextField sizes = Widgets.named(new JTextField(), "Sizes");
  private final JTextArea duration = Widgets.paragraph("Expected duration");
  private int forecasts;

  CompareView(Jobs jobs, Dialogs dialogs) {
    this.jobs = jobs;
    model = new ReportModel(jobs);
    results =
        new ReportPanel(
            model, jobs, dialogs, "Press Run to time the ciphers on the five sample images.");
    inputs =
        new FileList(
            "Inputs",
            "The five sample images",
            () -> dialogs.openMany("Add files or folders", true),
            this::forecast);
    JButton run = Widgets.button("Run", "Time every ticked contender in worker JVMs", this::run);
    jobs.onStatus(status -> run.setEnabled(!model.isRunning()));
    panel.add(form(), "grow, hmin 0");
    panel.add(results.panel, "spany, grow, wmin 0, hmin 0, w 0, wrap");
    panel.add(duration, "growx, wmin 0, w 0, wrap");
    panel.add(run, "split 2, growx");
    panel.add(
        Widgets.button(
            "Copy as command", "Copy the command line for these choices", this::copyCommand));
    forecast();
  }

  private JScrollPane form() {
    effort.setSelectedItem(Effort.STANDARD);
    effort.addActionListener(event -> forecast());
    pixels.addActionListener(event -> forecast());
    sizes.addCaretListener(event -> forecast());
    sizes.putClientProperty("JTextField.placeholderText", "generated: 16,16K,1M");
    JPanel form = new JPanel(new MigLayout("insets 0 0 0 12, wrap, fillx, gapy 6", "[fill]"));
    form.add(inputs.panel);
    form.add(pixels);
    ticks.addTo(form);
    form.add(engines.panel);
    form.add(methods.panel);
    JPanel fields = new JPanel(new MigLayout("insets 0, wrap 2, fillx, gapy 4", "[][grow, fill]"));
    for (var field : List.of(effort, sizes)) {
      fields.add(Widgets.labelFor(field));
      fields.add(field);
    }
    form.add(fields);
    JScrollPane pane =
        new JScrollPane(
            form, JScrollPane.VERTICAL_SCROLLBAR_AS_NEEDED, JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
    pane.setBorder(null);
    return pane;
  }

  private Plan plan() {
    return new Plan(
        inputs.files().stream().map(Path::toString).toList(),
        Arrays.stream(sizes.getText().split(",", -1))
            .filter(size -> !size.isBlank())
            .map(size -> Generated.ofSize(Sizes.parse(size)))
            .toList(),
        pixels.isSelected() ? Payload.PIXELS : Payload.FILE,
        ticks.ciphers.ticked(),
        ticks.modes.ticked(),
        ticks.keyBits.ticked(),
        engines.ticked(),
        List.of(1),
        false,
        methods.ticked(),
        effort.getItemAt(effort.getSelectedIndex()),
        Plan.DEFAULT_SEED,
        List.of());
  }

  /** Off the event thread, since it lists folders. */
  private void forecast() {
    int newest = ++forecasts;
    try {
      Plan plan = plan();
      CompletableFuture<?> unused =
          CompletableFuture.supplyAsync(() -> "Takes " + Forecast.of(plan) + ".")
              .exceptionally(failure -> UserError.from(failure).problem())
              .thenAcceptAsync(
                  text -> duration.setText(newest == forecasts ? text : duration.getText()),
                  SwingUtilities::invokeLater);
    } catch (UserError e) {
      duration.setText(e.sentences());
    }
  }

  void run() {
    jobs.attempt(
        () -> {
          Plan plan = plan();
          if (!model.isRunning() && results.mayDiscard()) {
            model.run(
                "Preparing the run",
                inputs.files(),
                (progress, soFar) ->
                    TimingReport.of(
                        Bench.run(
                            plan,
                            Effort.QUICK_LIMIT,
                            progress,
                            run -> soFar.accept(TimingReport.of(run)))));
          }
        });
  }

  private void copyCommand() {
    jobs.attempt(() -> results.copy(plan().command().toString(), "Copied: " + plan().command()));
  }
}
