package cipherlens.report.internal.draw;

import cipherlens.report.Chart;
import cipherlens.report.Palette;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.TexturePaint;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import org.jfree.chart.LegendItem;
import org.jfree.chart.util.ShapeUtils;

/** The hatching, dashes and markers that tell the variants of one colour apart. */
public final class SeriesStyle {
  private static final int TILE = 8;

  /** Tiles are drawn larger than they are shown, to stay sharp in print. */
  private static final int OVERSAMPLING = 4;

  private SeriesStyle() {}

  public static Paint fill(Chart.Ink ink) {
    Color colour = Palette.of(ink);
    if (ink.variant() == 0) {
      return colour;
    }
    BufferedImage tile =
        new BufferedImage(TILE * OVERSAMPLING, TILE * OVERSAMPLING, BufferedImage.TYPE_INT_RGB);
    Graphics2D g = tile.createGraphics();
    g.scale(OVERSAMPLING, OVERSAMPLING);
    g.setColor(colour);
    g.fillRect(0, 0, TILE, TILE);
    g.setColor(colour.getGreen() > 0xA0 ? colour.darker().darker() : Color.WHITE);
    g.setStroke(new BasicStroke(1.3f));
    // Each bit of the pattern adds lines in one direction, or dots, which gives fifteen hatchings.
    int pattern = (ink.variant() - 1) % 15 + 1;
    int[][] lines = {
      {0, TILE, TILE, 0},
      {0, 0, TILE, TILE},
      {0, TILE / 2, TILE, TILE / 2},
      {TILE / 2, 1, TILE / 2, 2}
    };
    for (int bit = 0; bit < lines.length; bit++) {
      if ((pattern >> bit & 1) == 1) {
        g.drawLine(lines[bit][0], lines[bit][1], lines[bit][2], lines[bit][3]);
      }
    }
    g.dispose();
    return new TexturePaint(tile, new Rectangle2D.Double(0, 0, TILE, TILE));
  }

  static Stroke line(Chart.Ink ink, float width) {
    float[][] dashes = {{7, 4}, {2, 3}, {8, 3, 2, 3}, {13, 4}};
    return ink.variant() == 0
        ? new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND)
        : new BasicStroke(
            width,
            BasicStroke.CAP_BUTT,
            BasicStroke.JOIN_ROUND,
            1,
            dashes[(ink.variant() - 1) % dashes.length],
            0);
  }

  static Shape marker(Chart.Ink ink, float radius) {
    return switch (ink.variant() % 4) {
      case 0 -> new Ellipse2D.Float(-radius, -radius, 2 * radius, 2 * radius);
      case 1 -> new Rectangle2D.Float(-radius, -radius, 2 * radius, 2 * radius);
      case 2 -> ShapeUtils.createUpTriangle(radius * 1.2f);
      default -> ShapeUtils.createDiamond(radius * 1.3f);
    };
  }

  static LegendItem swatch(Chart.Series series) {
    return new LegendItem(
        series.label(),
        null,
        null,
        null,
        new Rectangle2D.Double(-6, -5, 12, 10),
        fill(series.ink()),
        new BasicStroke(1),
        Palette.of(series.ink()).darker());
  }
}
