package cipherlens.gui.internal.shell;

import cipherlens.gui.internal.parts.Dialogs;
import cipherlens.gui.internal.parts.Jobs;
import cipherlens.gui.internal.parts.Settings;
import cipherlens.gui.internal.picture.CryptActions;
import cipherlens.gui.internal.picture.PictureModel;
import cipherlens.gui.internal.picture.PictureView;
import cipherlens.report.internal.text.SafeText;
import cipherlens.task.internal.RunHistory;
import com.formdev.flatlaf.util.SystemInfo;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Taskbar;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;

/** The frame around the views. */
public final class MainWindow {
  public final JFrame frame = new JFrame("CipherLens");
  final Jobs jobs = new Jobs(SwingUtilities::invokeLater);
  private final Settings settings;
  private final Runnable closed;
  private final Dialogs dialogs;
  private final Views views;
  private final OpenActions openActions;

  public MainWindow(
      Settings settings, RunHistory history, Optional<Path> picture, Runnable closed) {
    this.settings = settings;
    this.closed = closed;
    dialogs = new Dialogs(frame, settings);
    frame.add(new StatusBar(jobs).panel, BorderLayout.SOUTH);
    PictureModel pictures = new PictureModel(jobs);
    pictures.start();
    CryptActions crypt = new CryptActions(jobs, dialogs, pictures);
    views =
        new Views(
            new PictureView(pictures, jobs, crypt, this::open), pictures, history, jobs, dialogs);
    pictures.onChange(
        () ->
            frame.setTitle(
                SafeText.line(pictures.name())
                    + (pictures.name().isEmpty() ? "" : " \u2013 ")
                    + "CipherLens"));
    openActions = new OpenActions(views, pictures, crypt, jobs, dialogs, settings);
    picture.ifPresent(openActions::open);
    frame.add(views.tabs);
    frame.setJMenuBar(
        new Menus(views, openActions, crypt, jobs, dialogs, settings, this::close).bar);
    frame.setTransferHandler(openActions.dropHandler());

    frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            close();
          }
        });

    Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    Dimension size = UIScale.scale(settings.windowSize());
    frame.setSize(Math.min(size.width, screen.width), Math.min(size.height, screen.height));
    frame.setLocationRelativeTo(null);
  }

  /** The largest comes last. */
  public void setIcons(List<BufferedImage> icons) {
    frame.setIconImages(icons);
    if (SystemInfo.isMacOS) {
      Taskbar.getTaskbar().setIconImage(icons.get(icons.size() - 1));
    }
  }

  public void show() {
    frame.setVisible(true);
  }

  private void open() {
    openActions.askAndOpen();
  }

  private void close() {
    if ((!jobs.isWriting()
            || dialogs.confirm("A file has not been written yet. Quit without it?", "Quit"))
        && (!views.hasUnsavedResults()
            || dialogs.confirm(
                "A run could not be kept in the history. Quit without it?", "Quit"))) {
      settings.setWindowSize(
          new Dimension(UIScale.unscale(frame.getWidth()), UIScale.unscale(frame.getHeight())));
      jobs.shutDown();
      frame.dispose();
      closed.run();
    }
  }
}
