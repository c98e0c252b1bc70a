package cipherlens.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import cipherlens.gui.internal.shell.AppIcon;
import cipherlens.picture.Bitmaps;
import cipherlens.picture.Png;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;

/** Makes an app that needs no Java, for the system that it runs on: AppImage ZIP FOLDER. */
public final class AppImage {
  /** The compiler is for own Java ciphers, and all of Java SE for those and for providers. */
  private static final String MODULES =
      "java.se,jdk.accessibility,jdk.charsets,jdk.compiler,jdk.crypto.ec,jdk.management,jdk.unsupported,jdk.zipfs";

  private static final Path JDK = Path.of(System.getProperty("java.home"));

  private AppImage() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Path image = Path.of(args[1]).toAbsolutePath();
    Path work = Files.createTempDirectory("cipherlens-image");
    try {
      FileUtils.deleteDirectory(image.toFile());
      unpack(Path.of(args[0]), work);
      // A runtime of jpackage's own making would lack bin/java, which the workers are.
      Path runtime = work.resolve("runtime");
      run(
          JDK,
          "jlink",
          "--add-modules",
          MODULES,
          "--no-header-files",
          "--no-man-pages",
          "--output",
          runtime);
      // Every JDK has this archive. Without it classes load more slowly, and cold timings are
      // longer.
      run(runtime, "java", "-Xshare:dump");
      Path console = Files.writeString(work.resolve("console.properties"), "win-console=true\n");
      run(
          JDK,
          "jpackage",
          "--type",
          "app-image",
          "--name",
          "CipherLens",
          "--description",
          "Compares symmetric ciphers on images",
          "--input",
          work.resolve("cipherlens"),
          "--main-jar",
          "cipherlens.jar",
          "--runtime-image",
          runtime,
          "--java-options",
          "--enable-native-access=ALL-UNNAMED",
          "--icon",
          icon(work),
          "--add-launcher",
          "cipherlens-cli=" + console,
          "--dest",
          image);
    } finally {
      FileUtils.deleteDirectory(work.toFile());
    }
    System.out.println("The app is in " + image);
  }

  /** Without the launchers, which would look for another Java. */
  private static void unpack(Path zip, Path folder) throws IOException {
    try (ZipFile entries = new ZipFile(zip.toFile())) {
      for (ZipEntry entry : Collections.list(entries.entries())) {
        if (!entry.isDirectory() && !entry.getName().startsWith("cipherlens/bin/")) {
          FileUtils.copyInputStreamToFile(
              entries.getInputStream(entry), folder.resolve(entry.getName()).toFile());
        }
      }
    }
  }

  /** Windows and macOS each wrap a PNG of 256 pixels in a header of their own. */
  private static Path icon(Path folder) throws IOException {
    List<BufferedImage> sizes = AppIcon.allSizes();
    byte[] png = Png.toBytes(Bitmaps.fromImage(sizes.get(sizes.size() - 1)));
    String system = System.getProperty("os.name");
    if (system.startsWith("Windows")) {
      ByteBuffer ico = ByteBuffer.allocate(22 + png.length).order(ByteOrder.LITTLE_ENDIAN);
      ico.put(new byte[] {0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0}).putInt(png.length).putInt(22);
      return Files.write(folder.resolve("icon.ico"), ico.put(png).array());
    }
    if (system.startsWith("Mac")) {
      ByteBuffer icns = ByteBuffer.allocate(16 + png.length);
      icns.put("icns".getBytes(UTF_8))
          .putInt(icns.capacity())
          .put("ic08".getBytes(UTF_8))
          .putInt(8 + png.length);
      return Files.write(folder.resolve("icon.icns"), icns.put(png).array());
    }
    return Files.write(folder.resolve("icon.png"), png);
  }

  /** In a process, since jpackage leaves the jar open, and Windows could not then delete it. */
  private static void run(Path javaHome, String tool, Object... arguments)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(List.of(javaHome.resolve("bin").resolve(tool).toString()));
    Stream.of(arguments).map(Object::toString).forEach(command::add);
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(tool + " failed: " + output);
    }
  }
}
