package cipherlens.gui;

import cipherlens.cipher.Algorithm;
import cipherlens.cipher.Direction;
import cipherlens.cipher.Mode;
import cipherlens.cipher.Suite;
import cipherlens.gui.Widgets.Choice;
import cipherlens.io.InputFiles;
import cipherlens.io.Installation;
import cipherlens.report.GlanceCharts;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/** A picture encrypted and decrypted, with charts next to it. */
final class PictureView {
  final JPanel panel =
      new JPanel(
          new MigLayout("insets 8 10 0 10, fill, wrap", "[fill]", "[][grow, fill][][36%!, fill]"));

  private final PictureModel model;
  private final PictureStrip strip = new PictureStrip(point -> {});
  private final Choice<Path> samples;
  private final Choice<Algorithm> ciphers;
  private final Choice<Mode> modes;
  private final Choice<Integer> keyBits;
  private final JTextArea verdict = Widgets.paragraph("Picture verdict");
  private final ChartView time = new ChartView("Time chart");
  private final ChartView speed = new ChartView("Speed chart");

  PictureView(PictureModel model, Dialogs dialogs) {
    this.model = model;
    samples = new Choice<>("Sample", InputFiles::name, model::open);
    ciphers =
        new Choice<>(
            "Cipher",
            Algorithm::label,
            it -> model.choose(it, model.suite().mode(), model.suite().keyBits()));
    modes =
        new Choice<>(
            "Mode",
            Mode::name,
            it -> model.choose(model.suite().cipher(), it, model.suite().keyBits()));
    keyBits =
        new Choice<>(
            "Key bits",
            Object::toString,
            it -> model.choose(model.suite().cipher(), model.suite().mode(), it));
    JPanel controls = new JPanel(new MigLayout("insets 0"));
    controls.add(
        Widgets.button(
            "Open…",
            "Open a picture",
            () -> dialogs.open("Open a picture").ifPresent(model::open)));
    for (Choice<?> choice : List.of(samples, ciphers, modes, keyBits)) {
      controls.add(Widgets.labelFor(choice.box), "gapleft 10");
      controls.add(choice.box);
    }
    controls.add(
        Widgets.button("Encrypt and decrypt", "Again, with a new key", model::encrypt),
        "gapleft 10");
    JPanel charts = new JPanel(new MigLayout("insets 0, fill"));
    charts.add(time, "grow, w 0");
    charts.add(speed, "grow, w 0");
    panel.add(controls);
    panel.add(strip.panel, "hmin 0");
    panel.add(verdict, "wmin 0");
    panel.add(charts);
    model.onChange(this::refresh);
    refresh();
  }

  private void refresh() {
    Suite suite = model.suite();
    samples.show(
        Installation.sampleImages(), model.source().map(PictureModel.Source::file).orElse(null));
    ciphers.show(List.of(Algorithm.values()), suite.cipher());
    modes.show(suite.cipher().modes(), suite.mode());
    keyBits.show(suite.cipher().keySizes(suite.mode()), suite.keyBits());
    model.shown().ifPresent(shown -> strip.show(shown.panels()));
    model.shown().ifPresent(shown -> verdict.setText(shown.verdict()));
    if (model.glances().isEmpty()) {
      time.showText("Timing…");
      speed.showText("Timing…");
    } else {
      time.show(GlanceCharts.time(model.glances(), Direction.ENCRYPT));
      speed.show(GlanceCharts.speed(model.glances(), Direction.ENCRYPT));
    }
  }
}
