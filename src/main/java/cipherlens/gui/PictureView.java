package cipherlens.gui;

import cipherlens.cipher.Direction;
import cipherlens.gui.Widgets.Choice;
import cipherlens.io.InputFiles;
import cipherlens.io.Installation;
import cipherlens.report.GlanceCharts;
import java.nio.file.Path;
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

  private final JTextArea verdict = Widgets.paragraph("Picture verdict");
  private final ChartView time = new ChartView("Time chart");
  private final ChartView speed = new ChartView("Speed chart");

  PictureView(PictureModel model, Dialogs dialogs, CryptActions crypt) {
    this.model = model;
    samples = new Choice<>("Sample", InputFiles::name, model::open);
    JPanel controls = new JPanel(new MigLayout("insets 0"));
    controls.add(
        Widgets.button(
            "Open…",
            "Open a picture",
            () -> dialogs.open("Open a picture").ifPresent(model::open)));
    controls.add(samples.box);
    controls.add(
        new SuitePicker(model.suite(), it -> model.choose(it.cipher(), it.mode(), it.keyBits()))
            .panel);
    controls.add(
        Widgets.button("Save encrypted…", "Encrypt this picture to a file", crypt::saveEncrypted));
    controls.add(Widgets.button("Encrypt a file…", "Encrypt any file", crypt::encryptFile));
    controls.add(
        Widgets.button("Decrypt…", "Decrypt a file or a cipher picture", crypt::decryptFile));
    controls.add(Widgets.button("Decrypt raw…", "Decrypt bare ciphertext", crypt::decryptRaw));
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
    samples.show(
        Installation.sampleImages(), model.source().map(PictureModel.Source::file).orElse(null));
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
