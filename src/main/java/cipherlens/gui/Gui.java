package cipherlens.gui;

import cipherlens.gui.internal.parts.Settings;
import cipherlens.gui.internal.parts.Theme;
import cipherlens.gui.internal.shell.AppIcon;
import cipherlens.gui.internal.shell.MainWindow;
import cipherlens.task.internal.RunHistory;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.image.BufferedImage;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.prefs.Preferences;
import javax.swing.SwingUtilities;

/** The way in to the window. */
public final class Gui {
  private Gui() {}

  /** Shows the window until it is closed; false at once if there is no display. */
  public static boolean show(Optional<Path> picture) {
    // macOS reads these once, as soon as anything asks about the display.
    System.setProperty("apple.laf.useScreenMenuBar", "true");
    System.setProperty("apple.awt.application.name", "CipherLens");
    if (!hasDisplay()) {
      return false;
    }
    // Or the first start would announce on stderr that it made a folder for the settings.
    Logger settingsLog = Logger.getLogger("java.util.prefs");
    settingsLog.setLevel(Level.OFF);
    Settings settings = new Settings(Preferences.userNodeForPackage(Gui.class));
    CompletableFuture<List<BufferedImage>> icons = CompletableFuture.supplyAsync(AppIcon::allSizes);
    RunHistory history =
        new RunHistory(Path.of(System.getProperty("user.home"), ".cipherlens", "history"));
    CompletableFuture<Boolean> closed = new CompletableFuture<>();
    SwingUtilities.invokeLater(
        () -> {
          try {
            Theme.apply(settings.isDark());
            MainWindow window =
                new MainWindow(settings, history, picture, () -> closed.complete(true));
            window.setIcons(icons.join());
            window.show();
          } catch (RuntimeException | Error e) {
            closed.completeExceptionally(e);
          }
        });
    try {
      return closed.join();
    } finally {
      Reference.reachabilityFence(settingsLog);
    }
  }

  private static boolean hasDisplay() {
    try {
      return !GraphicsEnvironment.isHeadless()
          && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
    } catch (AWTError | LinkageError unreachableDisplayOrHeadlessJdk) {
      return false;
    }
  }
}
