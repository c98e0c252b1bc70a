package cipherlens.report.internal.xlsx;

import cipherlens.report.Cell;
import cipherlens.report.Chart;
import cipherlens.report.Palette;
import java.awt.Color;
import java.util.List;
import java.util.Locale;
import javax.xml.namespace.QName;
import org.apache.poi.xddf.usermodel.PresetLineDash;
import org.apache.poi.xddf.usermodel.XDDFColor;
import org.apache.poi.xddf.usermodel.XDDFLineProperties;
import org.apache.poi.xddf.usermodel.XDDFNoFillProperties;
import org.apache.poi.xddf.usermodel.XDDFPresetLineDash;
import org.apache.poi.xddf.usermodel.XDDFShapeProperties;
import org.apache.poi.xddf.usermodel.XDDFSolidFillProperties;
import org.apache.poi.xddf.usermodel.chart.MarkerStyle;
import org.apache.poi.xddf.usermodel.chart.XDDFBarChartData;
import org.apache.poi.xddf.usermodel.chart.XDDFNumericalDataSource;
import org.apache.poi.xddf.usermodel.chart.XDDFScatterChartData;
import org.apache.poi.xssf.usermodel.XSSFRelation;
import org.apache.xmlbeans.XmlCursor;
import org.apache.xmlbeans.XmlObject;
import org.openxmlformats.schemas.drawingml.x2006.chart.CTDLbls;
import org.openxmlformats.schemas.drawingml.x2006.chart.CTErrBars;
import org.openxmlformats.schemas.drawingml.x2006.chart.CTNumDataSource;
import org.openxmlformats.schemas.drawingml.x2006.chart.CTNumFmt;
import org.openxmlformats.schemas.drawingml.x2006.chart.CTNumRef;
import org.openxmlformats.schemas.drawingml.x2006.chart.STDLblPos;
import org.openxmlformats.schemas.drawingml.x2006.chart.STErrBarType;
import org.openxmlformats.schemas.drawingml.x2006.chart.STErrValType;
import org.openxmlformats.schemas.drawingml.x2006.main.CTTextBody;

/** The fills, lines, markers, labels and error bars of a series in an Excel chart. */
final class ExcelSeriesStyle {
  private static final List<String> HATCHINGS =
      List.of(
          "wdUpDiag",
          "wdDnDiag",
          "openDmnd",
          "ltHorz",
          "dkUpDiag",
          "dkDnDiag",
          "trellis",
          "pct10",
          "lgGrid",
          "smGrid",
          "dkVert");
  private static final List<PresetLineDash> DASHES =
      List.of(
          PresetLineDash.SOLID,
          PresetLineDash.DASH,
          PresetLineDash.SYSTEM_DOT,
          PresetLineDash.DASH_DOT,
          PresetLineDash.LARGE_DASH);
  private static final List<MarkerStyle> MARKERS =
      List.of(MarkerStyle.CIRCLE, MarkerStyle.SQUARE, MarkerStyle.TRIANGLE, MarkerStyle.DIAMOND);
  private static final int QUARTER_TURN_LEFT = -90 * 60_000;

  private ExcelSeriesStyle() {}

  static void fillAndOutline(XDDFBarChartData.Series drawn, Chart.Ink ink) {
    drawn.setLineProperties(line(Palette.of(ink).darker(), 0.5));
    if (ink.variant() == 0) {
      drawn.setFillProperties(new XDDFSolidFillProperties(colour(Palette.of(ink))));
      return;
    }
    // poi-ooxml-lite leaves out the schema of pattern fills.
    try (XmlCursor cursor = drawn.getCTBarSer().getSpPr().getLn().newCursor()) {
      cursor.beginElement("pattFill", XSSFRelation.NS_DRAWINGML);
      cursor.insertAttributeWithValue(
          "prst", HATCHINGS.get((ink.variant() - 1) % HATCHINGS.size()));
      insertColour(cursor, "fgClr", Color.WHITE);
      insertColour(cursor, "bgClr", Palette.of(ink));
    }
  }

  private static void insertColour(XmlCursor cursor, String element, Color colour) {
    cursor.beginElement(element, XSSFRelation.NS_DRAWINGML);
    cursor.beginElement("srgbClr", XSSFRelation.NS_DRAWINGML);
    cursor.insertAttributeWithValue(
        "val", String.format(Locale.ROOT, "%06X", colour.getRGB() & 0xFFFFFF));
    cursor.toNextToken();
    cursor.toNextToken();
  }

  static XDDFLineProperties line(Color colour, double points) {
    XDDFLineProperties line = new XDDFLineProperties(new XDDFSolidFillProperties(colour(colour)));
    line.setWidth(points);
    return line;
  }

  static void lineAndMarker(XDDFScatterChartData.Series drawn, Chart.Kind kind, Chart.Ink ink) {
    XDDFLineProperties line = line(Palette.of(ink), kind == Chart.Kind.LINES ? 1.75 : 1);
    line.setPresetDash(new XDDFPresetLineDash(DASHES.get(ink.variant() % DASHES.size())));
    drawn.setLineProperties(
        kind == Chart.Kind.SCATTER ? new XDDFLineProperties(new XDDFNoFillProperties()) : line);
    drawn.setSmooth(false);
    drawn.setMarkerStyle(
        kind == Chart.Kind.HISTOGRAM
            ? MarkerStyle.NONE
            : MARKERS.get(ink.variant() % MARKERS.size()));
    setValue(drawn.getCTScatterSer().getMarker().addNewSize(), kind == Chart.Kind.LINES ? 6 : 2);
    XDDFShapeProperties marker = new XDDFShapeProperties();
    marker.setFillProperties(new XDDFSolidFillProperties(colour(Palette.of(ink))));
    marker.setLineProperties(line(Palette.of(ink), 0.25));
    drawn.getCTScatterSer().getMarker().setSpPr(marker.getXmlObject());
  }

  static void labels(CTDLbls labels, Chart.Series series, boolean turned) {
    int decimals =
        series.points().stream()
            .mapToInt(point -> ((Cell.Figure) Cell.rounded(point.y())).decimals())
            .max()
            .orElse(0);
    CTNumFmt format = labels.addNewNumFmt();
    format.setFormatCode(
        "[>=100]#,##0;[>=1]0.0#;0." + "0".repeat(Math.max(1, Math.min(12, decimals))));
    format.setSourceLinked(false);
    CTTextBody text = labels.addNewTxPr();
    text.addNewBodyPr().setRot(turned ? QUARTER_TURN_LEFT : 0);
    text.addNewP().addNewPPr().addNewDefRPr().setSz(800);
    labels.addNewShowLegendKey().setVal(false);
    labels.addNewShowVal().setVal(true);
    labels.addNewShowCatName().setVal(false);
    labels.addNewShowSerName().setVal(false);
    labels.addNewShowPercent().setVal(false);
    labels.addNewShowBubbleSize().setVal(false);
  }

  /** On a logarithmic axis LibreOffice misplaces a label anywhere but in the middle of its bar. */
  static void centre(CTDLbls labels) {
    XDDFShapeProperties backing = new XDDFShapeProperties();
    backing.setFillProperties(new XDDFSolidFillProperties(colour(Color.WHITE)));
    labels.setSpPr(backing.getXmlObject());
    labels.addNewDLblPos().setVal(STDLblPos.CTR);
  }

  static void errorBars(CTErrBars bars, SeriesCells cells) {
    bars.addNewErrBarType().setVal(STErrBarType.BOTH);
    bars.addNewErrValType().setVal(STErrValType.CUST);
    bars.addNewNoEndCap().setVal(false);
    refer(bars.addNewPlus(), cells.above());
    refer(bars.addNewMinus(), cells.below());
    XDDFShapeProperties shape = new XDDFShapeProperties();
    shape.setLineProperties(line(Color.DARK_GRAY, 0.75));
    bars.setSpPr(shape.getXmlObject());
  }

  /** For the elements whose typed setters need schemas that poi-ooxml-lite leaves out. */
  static void setValue(XmlObject element, int value) {
    try (XmlCursor cursor = element.newCursor()) {
      cursor.setAttributeText(new QName("val"), Integer.toString(value));
    }
  }

  private static void refer(CTNumDataSource target, XDDFNumericalDataSource<Double> source) {
    CTNumRef reference = target.addNewNumRef();
    reference.setF(source.getDataRangeReference());
    source.fillNumericalCache(reference.addNewNumCache());
  }

  private static XDDFColor colour(Color colour) {
    return XDDFColor.from(
        new byte[] {(byte) colour.getRed(), (byte) colour.getGreen(), (byte) colour.getBlue()});
  }
}
