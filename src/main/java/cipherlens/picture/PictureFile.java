package cipherlens.picture;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageInputStream;

/**
 * A picture as read from a file.
 *
 * @param losses what the file holds beyond the picture, each fit for "X has ..."
 */
public record PictureFile(Picture picture, List<String> losses) {
  /** The most pixels that a file's header may declare. */
  public static final long PIXEL_LIMIT = 250_000_000;

  public PictureFile {
    losses = List.copyOf(losses);
  }

  /** Reads a whole picture, upright, or throws a {@link UserError} that names the file. */
  public static PictureFile read(Path file) {
    Reading reading = new Reading(file.toString());
    Format format = Format.of(file);
    try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
      Picture stored =
          switch (format) {
            case JPEG -> JpegDecoder.decode(in, reading);
            case PNG -> PngDecoder.decode(file, in, reading);
            case GIF -> GifDecoder.decode(in, reading);
            case TIFF -> TiffDecoder.decode(in, reading);
            case WEBP -> WebpDecoder.decode(in, reading);
            case PNM -> PnmDecoder.decode(in, reading);
            case BMP -> reading.decode("bmp", in);
          };
      return reading.finish(stored);
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      throw reading.explain(e);
    }
  }
}
