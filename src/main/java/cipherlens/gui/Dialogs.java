package cipherlens.gui;

import cipherlens.io.InputFiles;
import java.awt.Component;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.filechooser.FileNameExtensionFilter;
import javax.swing.filechooser.FileView;

/** Asks for files and for consent. */
final class Dialogs {
  /** {@code replace} says that the user agreed to lose the file that is there. */
  record Target(Path path, boolean replace) {}

  private final Component parent;
  private final Settings settings;

  Dialogs(Component parent, Settings settings) {
    this.parent = parent;
    this.settings = settings;
  }

  Component parent() {
    return parent;
  }

  Optional<Path> open(String title) {
    return ask(chooser(title), JFileChooser.OPEN_DIALOG).stream().findFirst();
  }

  List<Path> openMany(String title, boolean foldersToo) {
    JFileChooser chooser = chooser(title);
    chooser.setMultiSelectionEnabled(true);
    chooser.setFileSelectionMode(
        foldersToo ? JFileChooser.FILES_AND_DIRECTORIES : JFileChooser.FILES_ONLY);
    return ask(chooser, JFileChooser.OPEN_DIALOG);
  }

  /**
   * A file to write, after consent if it exists. A name without an extension gets that of the
   * chosen file type.
   */
  Optional<Target> save(String title, String suggestion, List<String> extensions) {
    JFileChooser chooser = chooser(title);
    chooser.setAcceptAllFileFilterUsed(extensions.isEmpty());
    for (String extension : extensions) {
      chooser.addChoosableFileFilter(
          new FileNameExtensionFilter(
              extension.toUpperCase(Locale.ROOT) + " (*." + extension + ")", extension));
    }
    chooser.setSelectedFile(new File(suggestion));
    return ask(chooser, JFileChooser.SAVE_DIALOG).stream()
        .findFirst()
        .map(
            file ->
                chooser.getFileFilter() instanceof FileNameExtensionFilter type
                        && !file.toFile().getName().contains(".")
                    ? Path.of(file + "." + type.getExtensions()[0])
                    : file)
        .map(file -> new Target(file, Files.exists(file)))
        .filter(
            target ->
                !target.replace
                    || confirm(
                        InputFiles.name(target.path) + " already exists. Replace it?", "Replace"));
  }

  /** The safe answer is the default one. */
  boolean confirm(String question, String action) {
    Object[] answers = {action, "Cancel"};
    return JOptionPane.showOptionDialog(
            parent,
            Widgets.plain(question.replaceAll("\\p{Cc}", " ")),
            "CipherLens",
            JOptionPane.OK_CANCEL_OPTION,
            JOptionPane.WARNING_MESSAGE,
            null,
            answers,
            answers[1])
        == 0;
  }

  private JFileChooser chooser(String title) {
    JFileChooser chooser = new JFileChooser(settings.folder().toFile());
    chooser.setDialogTitle(title);
    chooser.setFileView(
        new FileView() {
          @Override
          public String getName(File file) {
            return Widgets.plain(chooser.getFileSystemView().getSystemDisplayName(file));
          }
        });
    return chooser;
  }

  private List<Path> ask(JFileChooser chooser, int type) {
    chooser.setDialogType(type);
    if (chooser.showDialog(parent, null) != JFileChooser.APPROVE_OPTION) {
      return List.of();
    }
    settings.setFolder(chooser.getCurrentDirectory().toPath());
    File[] files =
        chooser.getSelectedFiles().length > 0
            ? chooser.getSelectedFiles()
            : new File[] {chooser.getSelectedFile()};
    return Arrays.stream(files).map(File::toPath).toList();
  }
}
