package cipherlens.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.image.Raster;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import javax.imageio.stream.ImageInputStream;

/** Reads a JPEG's raw components, so that no colour profile is applied. */
final class JpegDecoder {
  private static final int END_OF_IMAGE = 0xd9;
  private static final int APP0 = 0xe0;
  private static final int APP1 = 0xe1;
  private static final int APP14 = 0xee;

  private final ReadAttempt attempt;
  private boolean jfif;
  private boolean exif;
  private int adobeTransform = -1;
  private int precision = 8;
  private String componentIds = "";

  private JpegDecoder(ReadAttempt attempt) {
    this.attempt = attempt;
  }

  static Picture decode(ImageInputStream in, ReadAttempt attempt) throws IOException {
    JpegDecoder decoder = new JpegDecoder(attempt);
    decoder.walkToEnd(in);
    return decoder.toPicture(attempt.withReader("jpeg", in, reader -> reader.readRaster(0, null)));
  }

  /** A file that is cut off has no end marker. What follows the marker is not the picture's. */
  private void walkToEnd(ImageInputStream in) throws IOException {
    in.seek(2);
    for (int marker = nextMarker(in); marker != END_OF_IMAGE; marker = nextMarker(in)) {
      byte[] segment = new byte[Math.max(0, in.readUnsignedShort() - 2)];
      in.readFully(segment);
      String text = new String(segment, ISO_8859_1);
      if (marker == APP0 && text.startsWith("JFIF")) {
        jfif = true;
      } else if (marker == APP1 && !exif && text.startsWith(Orientation.EXIF_PREFIX)) {
        exif = true;
        attempt.orient(Orientation.inExif(segment));
      } else if (marker == APP14 && text.startsWith("Adobe") && segment.length > 11) {
        adobeTransform = segment[11];
      } else if (marker >> 4 == 0xc && (marker == 0xc0 || marker % 4 != 0)) {
        readFrameHeader(marker, segment);
      }
    }
  }

  /** Passes over coded data, with its stuffed zeros and restart markers. */
  private static int nextMarker(ImageInputStream in) throws IOException {
    byte[] block = new byte[512];
    boolean afterPrefix = false;
    for (int count = in.read(block); count > 0; count = in.read(block)) {
      for (int i = 0; i < count; i++) {
        int value = block[i] & 0xff;
        if (afterPrefix && value >= 0xc0 && value != 0xff && (value < 0xd0 || value > 0xd8)) {
          in.seek(in.getStreamPosition() - count + i + 1);
          return value;
        }
        afterPrefix = value == 0xff;
      }
    }
    throw new EOFException();
  }

  private void readFrameHeader(int marker, byte[] segment) throws IOException {
    ByteBuffer header = ByteBuffer.wrap(segment);
    attempt.checkSize(header.getChar(3), header.getChar(1));
    precision = segment[0];
    if (marker > 0xc3) {
      throw attempt.unsupported(
          marker > 0xc8 ? "arithmetic JPEG coding" : "hierarchical JPEG coding");
    }
    boolean lossless = marker == 0xc3;
    if (precision != 8 && !lossless) {
      throw attempt.unsupported(precision + "-bit JPEG coding");
    }
    if (lossless) {
      adobeTransform = 0;
      jfif = false;
    } else {
      attempt.noteLossyCompression();
    }
    if (segment[5] == 3) {
      componentIds = new String(new byte[] {segment[6], segment[9], segment[12]}, ISO_8859_1);
    }
  }

  private Picture toPicture(Raster raster) {
    int bands = raster.getNumBands();
    if (bands == 2 || bands > 4) {
      throw attempt.unsupported(bands + " colour channels");
    }
    byte[] samples = Rasters.samples(raster, bands, bands, precision, attempt);
    if (bands == 4) {
      attempt.lose(ReadAttempt.CMYK);
      if (adobeTransform > 0) {
        fromYcc(samples, bands, 0xff);
      }
      // Four-component JPEGs follow Adobe's habit of storing 255 for no ink.
      return Rasters.fromCmyk(raster.getWidth(), raster.getHeight(), bands, samples, true);
    }
    boolean storedAsRgb =
        !jfif && (adobeTransform == 0 || (adobeTransform < 0 && componentIds.equals("RGB")));
    if (bands == 3 && !storedAsRgb) {
      fromYcc(samples, bands, 0);
    }
    return new Picture(raster.getWidth(), raster.getHeight(), bands, samples);
  }

  /**
   * The equations of ITU-T T.871 in 16-bit fixed point. YCCK holds the complement of the result.
   */
  private static void fromYcc(byte[] samples, int bands, int flip) {
    for (int i = 0; i < samples.length; i += bands) {
      int luma = ((samples[i] & 0xff) << 16) + (1 << 15);
      int cb = (samples[i + 1] & 0xff) - 128;
      int cr = (samples[i + 2] & 0xff) - 128;
      samples[i] = (byte) (Rasters.clamp((luma + 91_881 * cr) >> 16) ^ flip);
      samples[i + 1] = (byte) (Rasters.clamp((luma - 22_554 * cb - 46_802 * cr) >> 16) ^ flip);
      samples[i + 2] = (byte) (Rasters.clamp((luma + 116_130 * cb) >> 16) ^ flip);
    }
  }
}
