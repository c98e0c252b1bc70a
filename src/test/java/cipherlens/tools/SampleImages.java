package cipherlens.tools;

import cipherlens.tools.scenes.Agate;
import cipherlens.tools.scenes.Dunes;
import cipherlens.tools.scenes.Planet;
import cipherlens.tools.scenes.Ridges;
import cipherlens.tools.scenes.Scene;
import cipherlens.tools.scenes.Shapes;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Draws images/ at the file sizes of the reproduced study: {@code mvn -q -Dtool=SampleImages}. Add
 * {@code -Dargs=5-agate.jpg} to draw only that file.
 */
public final class SampleImages {
  private record Sample(String name, Scene scene, int width, int height, int kilobytes) {}

  private static final List<Sample> SAMPLES =
      List.of(
          // A row of whole cipher blocks lines ECB's pattern up from one row to the next.
          new Sample("1-shapes.jpg", new Shapes(), 1600, 1200, 137),
          new Sample("2-planet.jpg", new Planet(), 2160, 1440, 795),
          new Sample("3-ridges.jpg", new Ridges(), 3840, 2560, 3901),
          new Sample("4-dunes.jpg", new Dunes(), 4608, 3072, 7903),
          new Sample("5-agate.jpg", new Agate(), 4704, 3136, 9328));

  private SampleImages() {}

  public static void main(String[] args) throws IOException {
    System.setProperty("java.awt.headless", "true");
    Path folder = Files.createDirectories(Path.of("images"));
    for (Sample sample : SAMPLES) {
      if (args.length > 0 && !List.of(args).contains(sample.name())) {
        continue;
      }
      Path file = Files.write(folder.resolve(sample.name()), jpegOfWantedSize(sample));
      System.out.println(file + ": " + Files.size(file) + " bytes");
    }
  }

  private static byte[] jpegOfWantedSize(Sample sample) throws IOException {
    BufferedImage image = sample.scene().draw(sample.width(), sample.height());
    // Near the top of the quality scale size moves in jumps, so not every resolution fits.
    float low = 0.75f;
    float high = 1;
    for (int attempt = 0; attempt < 14; attempt++) {
      float quality = (low + high) / 2;
      byte[] jpeg = jpeg(image, quality);
      double excess = jpeg.length / (sample.kilobytes() * 1024.0) - 1;
      if (Math.abs(excess) < 0.008) {
        return jpeg;
      }
      if (excess > 0) {
        high = quality;
      } else {
        low = quality;
      }
    }
    throw new IllegalStateException(
        "No JPEG quality gives " + sample.name() + " its size; change its resolution.");
  }

  private static byte[] jpeg(BufferedImage image, float quality) throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
    ImageWriteParam settings = writer.getDefaultWriteParam();
    settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    settings.setCompressionQuality(quality);
    var bytes = new ByteArrayOutputStream();
    try (var output = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(output);
      writer.write(null, new IIOImage(image, null, null), settings);
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }
}
