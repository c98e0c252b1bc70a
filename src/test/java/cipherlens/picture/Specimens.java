package cipherlens.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Small picture files, made in memory. */
final class Specimens {
  /** Three by two greys, written losslessly by Pillow: 0, 50, 100 above 150, 200, 250. */
  private static final String WEBP_CHUNK =
      "5650384c220000002f024000002f20104862dadf6e89911999f94f6c434ddb066ca8f32fa746f43fa617";

  private Specimens() {}

  static Picture noise(int width, int height, int bands) {
    byte[] samples = new byte[width * height * bands];
    new Random(1).nextBytes(samples);
    return new Picture(width, height, bands, samples);
  }

  /** A TIFF directory of short values, given as tag and value in turn. */
  static byte[] directory(int... fields) {
    ByteBuffer out =
        ByteBuffer.allocate(14 + 6 * fields.length)
            .putInt(0x4d4d002a)
            .putInt(8)
            .putShort((short) (fields.length / 2));
    for (int i = 0; i < fields.length; i += 2) {
      out.putShort((short) fields[i]).putShort((short) 3).putInt(1).putInt(fields[i + 1] << 16);
    }
    return out.array();
  }

  static byte[] greyTiff(int photometric, int orientation) {
    byte[] head =
        directory(
            256,
            3,
            257,
            2,
            258,
            8,
            259,
            1,
            262,
            photometric,
            273,
            122,
            274,
            orientation,
            278,
            2,
            279,
            6);
    return join(head, greys().samples());
  }

  static Picture greys() {
    return new Picture(3, 2, 1, new byte[] {0, 50, 100, (byte) 150, (byte) 200, (byte) 250});
  }

  /** The six greys in a format that can carry the Exif data. */
  static byte[] withExif(String format, byte[] exif) throws IOException {
    if (format.equals("webp")) {
      byte[] body =
          join(
              HexFormat.of().parseHex("57454250565038580a00000008000000020000010000" + WEBP_CHUNK),
              riff("EXIF", exif));
      return riff("RIFF", body);
    }
    if (format.equals("png")) {
      return pngWith("eXIf", exif);
    }
    byte[] jpeg = encode(Bitmaps.toImage(greys()), "jpeg");
    byte[] app1 =
        ByteBuffer.allocate(10)
            .putShort((short) 0xffe1)
            .putShort((short) (exif.length + 8))
            .put("Exif".getBytes(ISO_8859_1))
            .array();
    return join(Arrays.copyOf(jpeg, 2), app1, exif, Arrays.copyOfRange(jpeg, 2, jpeg.length));
  }

  static byte[] pngWith(String type, byte[] data) throws IOException {
    return afterHeader(Png.toBytes(greys()), type, data);
  }

  static byte[] afterHeader(byte[] png, String type, byte[] data) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(png, 0, 33);
    PngChunks.write(out, type, data);
    out.write(png, 33, png.length - 33);
    return out.toByteArray();
  }

  static byte[] encode(BufferedImage image, String format) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (var stream = new MemoryCacheImageOutputStream(out)) {
      assertThat(ImageIO.write(image, format, stream)).isTrue();
    }
    return out.toByteArray();
  }

  private static byte[] riff(String type, byte[] data) {
    return ByteBuffer.allocate(8 + data.length + data.length % 2)
        .order(ByteOrder.LITTLE_ENDIAN)
        .put(type.getBytes(ISO_8859_1))
        .putInt(data.length)
        .put(data)
        .array();
  }

  private static byte[] join(byte[]... parts) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Arrays.stream(parts).forEach(out::writeBytes);
    return out.toByteArray();
  }

  static Picture crop(Picture picture, int x, int y, int width, int height) {
    int bands = picture.bands();
    byte[] part = new byte[width * height * bands];
    for (int row = 0; row < height; row++) {
      System.arraycopy(
          picture.samples(),
          ((y + row) * picture.width() + x) * bands,
          part,
          row * width * bands,
          width * bands);
    }
    return new Picture(width, height, bands, part);
  }
}
