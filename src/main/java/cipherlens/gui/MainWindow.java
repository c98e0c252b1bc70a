package cipherlens.gui;

import cipherlens.io.Installation;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JFrame;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;

/** The frame around the views. */
final class MainWindow {
  final JFrame frame = new JFrame("CipherLens");
  final Jobs jobs = new Jobs(SwingUtilities::invokeLater);

  MainWindow(Settings settings, Optional<Path> picture, Runnable closed) {
    Dialogs dialogs = new Dialogs(frame, settings);
    frame.add(new StatusBar(jobs).panel, BorderLayout.SOUTH);
    PictureModel pictures = new PictureModel(jobs);
    jobs.attempt(() -> pictures.open(picture.orElseGet(() -> Installation.sampleImages().get(0))));
    CompareView compare = new CompareView(jobs, dialogs);
    JTabbedPane tabs = Widgets.named(new JTabbedPane(), "Views");
    tabs.addTab(
        "Picture",
        new PictureView(pictures, dialogs, new CryptActions(jobs, dialogs, pictures)).panel);
    tabs.addTab("Compare", compare.panel);
    frame.add(tabs);
    frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            if (compare.results.mayDiscard()) {
              jobs.shutDown();
              frame.dispose();
              closed.run();
            }
          }
        });
    Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    Dimension size = settings.windowSize();
    frame.setSize(Math.min(size.width, screen.width), Math.min(size.height, screen.height));
    frame.setLocationRelativeTo(null);
  }

  void show() {
    frame.setVisible(true);
  }
}
