package cipherlens.io;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Files in a folder, which is made if need be. None appears before all have been written. */
public final class OutputFolder {
  private OutputFolder() {}

  /** Refuses, before any work is done, a folder that cannot take files of these names. */
  public static void check(
      Path folder, Collection<String> names, boolean replace, Collection<Path> inputs) {
    List<Path> made = new ArrayList<>();
    try {
      prepare(folder, names, replace, inputs, made);
    } finally {
      removeIfEmpty(made);
    }
  }

  /** The names are relative, and may lead into subfolders. */
  public static void write(
      Path folder,
      Map<String, OutputFile.Content> files,
      boolean replace,
      Collection<Path> inputs) {
    List<Path> made = new ArrayList<>();
    try {
      Map<OutputFile, OutputFile.Content> contents = new LinkedHashMap<>();
      prepare(folder, files.keySet(), replace, inputs, made)
          .forEach((name, file) -> contents.put(file, Objects.requireNonNull(files.get(name))));
      OutputFile.writeAll(contents, false);
    } finally {
      removeIfEmpty(made);
    }
  }

  private static Map<String, OutputFile> prepare(
      Path folder,
      Collection<String> names,
      boolean replace,
      Collection<Path> inputs,
      List<Path> made) {
    Map<String, OutputFile> files = new TreeMap<>();
    for (String name : names) {
      Path file = folder.resolve(name);
      make(file.toAbsolutePath().getParent(), made);
      files.put(name, OutputFile.check(file, replace, inputs));
    }
    return files;
  }

  private static void make(@Nullable Path folder, List<Path> made) {
    if (folder == null || Files.isDirectory(folder)) {
      return;
    }
    make(folder.getParent(), made);
    try {
      made.add(0, Files.createDirectory(folder));
    } catch (FileAlreadyExistsException e) {
      throw new UserError(folder + " is a file, not a folder.", "Choose another name.");
    } catch (IOException e) {
      throw UserError.cannotWrite(folder, e);
    }
  }

  private static void removeIfEmpty(List<Path> folders) {
    folders.forEach(folder -> folder.toFile().delete());
  }
}
