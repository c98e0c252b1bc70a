package cipherlens.tools.scenes;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;

/** A lighthouse and a sailing boat in flat colours, whose outlines survive ECB. */
public final class Shapes implements Scene {
  private static final int SKY = 0xFBE3BC;
  private static final int NAVY = 0x16304F;
  private static final int RED = 0xD9412F;
  private static final int GOLD = 0xF7A933;
  private static final int WHITE = 0xFFFDF6;

  @Override
  public BufferedImage draw(int width, int height) {
    var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D g = image.createGraphics();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.scale(width / 1600.0, height / 1200.0);
    fill(g, SKY, box(0, 0, 1600, 1200, 0));
    fill(g, GOLD, disc(300, 350, 230));
    cloud(g, 50, 520);
    cloud(g, 720, 260);
    gull(g, 660, 120);
    gull(g, 1010, 450);
    gull(g, 1480, 150);
    waves(g, 0x56B8B4, 830, 0);
    lighthouse(g);
    fill(
        g,
        NAVY,
        polygon(
            930, 1000, 1010, 850, 1075, 825, 1120, 750, 1440, 750, 1500, 810, 1600, 840, 1600,
            1000));
    boat(g);
    waves(g, 0x23869B, 960, 100);
    waves(g, 0x175A7C, 1090, 0);
    g.dispose();
    return image;
  }

  private static void lighthouse(Graphics2D g) {
    for (int band = 0; band < 5; band++) {
      int top = 300 + 90 * band;
      int half = 72 + 9 * band;
      fill(
          g,
          band % 2 == 0 ? RED : WHITE,
          polygon(
              1280 - half, top, 1280 + half, top, 1289 + half, top + 92, 1271 - half, top + 92));
    }
    fill(
        g,
        NAVY,
        box(1212, 170, 136, 110, 0),
        box(1175, 272, 210, 32, 16),
        box(1252, 680, 56, 110, 56));
    fill(g, NAVY, disc(1280, 435, 22), disc(1280, 78, 15));
    fill(g, GOLD, box(1230, 188, 100, 76, 12));
    fill(g, RED, polygon(1185, 174, 1280, 84, 1375, 174));
  }

  private static void boat(Graphics2D g) {
    fill(g, RED, polygon(630, 400, 630, 850, 900, 850), polygon(618, 335, 618, 385, 710, 360));
    fill(g, 0x175A7C, polygon(598, 470, 598, 850, 380, 850));
    fill(g, NAVY, box(607, 330, 14, 560, 14));
    fill(g, WHITE, polygon(350, 878, 910, 878, 820, 1000, 450, 1000));
  }

  private static void cloud(Graphics2D g, int x, int y) {
    fill(g, WHITE, box(x, y, 380, 90, 90), disc(x + 125, y + 10, 68), disc(x + 230, y - 8, 90));
  }

  private static void gull(Graphics2D g, double x, double y) {
    var wings = new Path2D.Double();
    wings.moveTo(x, y);
    wings.quadTo(x + 35, y - 55, x + 85, y - 15);
    wings.quadTo(x + 35, y - 20, x, y + 28);
    wings.quadTo(x - 35, y - 20, x - 85, y - 15);
    wings.quadTo(x - 35, y - 55, x, y);
    fill(g, NAVY, wings);
  }

  private static void waves(Graphics2D g, int colour, double y, int shift) {
    var water = new Path2D.Double();
    water.moveTo(-shift, 1200);
    water.lineTo(-shift, y);
    for (int x = -shift; x < 1600; x += 200) {
      water.quadTo(x + 100, y + 60, x + 200, y);
    }
    water.lineTo(1600 + shift, 1200);
    fill(g, colour, water);
  }

  private static Shape polygon(int... corners) {
    var path = new Path2D.Double();
    path.moveTo(corners[0], corners[1]);
    for (int i = 2; i < corners.length; i += 2) {
      path.lineTo(corners[i], corners[i + 1]);
    }
    return path;
  }

  private static Shape box(double x, double y, double width, double height, double rounding) {
    return new RoundRectangle2D.Double(x, y, width, height, rounding, rounding);
  }

  private static Shape disc(double x, double y, double radius) {
    return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  private static void fill(Graphics2D g, int colour, Shape... shapes) {
    g.setColor(new Color(colour));
    for (Shape shape : shapes) {
      g.fill(shape);
    }
  }
}
