package cipherlens.gui;

import cipherlens.gui.Widgets.Choice;
import cipherlens.report.Chart;
import cipherlens.report.Export;
import cipherlens.report.Figure;
import cipherlens.report.Report;
import cipherlens.report.Table;
import cipherlens.report.TerminalText;
import com.formdev.flatlaf.util.UIScale;
import java.awt.CardLayout;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSplitPane;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;

/** Shows any report: a table, a chart and the verdict, with the ways to take them elsewhere. */
final class ReportPanel {
  private final CardLayout cards = new CardLayout();
  final JPanel panel = new JPanel(cards);

  private final ReportModel model;
  private final Jobs jobs;
  private final Dialogs dialogs;
  private final Choice<Table> tables = new Choice<>("Table", Table::name, this::chooseTable);
  private final Choice<Figure> charts = new Choice<>("Figure", Figure::name, this::chooseChart);
  private final JCheckBox logarithmic = Widgets.named(new JCheckBox("Log axis", true), "Log axis");
  private final JLabel caption = new JLabel();
  private final TableView tableView = new TableView("Results");
  private final ChartView chartView = new ChartView("Results chart");
  private final JTextArea verdict = Widgets.paragraph("Verdict");
  private final JSplitPane split = new JSplitPane(JSplitPane.VERTICAL_SPLIT, true);
  private String tableName = "";
  private String chartName = "";

  ReportPanel(ReportModel model, Jobs jobs, Dialogs dialogs, String invitation) {
    this.model = model;
    this.jobs = jobs;
    this.dialogs = dialogs;
    JLabel empty = new JLabel(invitation, SwingConstants.CENTER);
    panel.add(empty);
    panel.add(results());
    logarithmic.addActionListener(event -> refresh());
    model.onChange(this::refresh);
  }

  private JPanel results() {
    JPanel top =
        new JPanel(new MigLayout("insets 0 0 4 0, fill, gapy 4", "[][]push[][]", "[][][grow]"));
    top.add(Widgets.labelFor(tables.box));
    top.add(tables.box, "wmax 320");
    top.add(Widgets.button("Copy table", "Copy this table for a spreadsheet", this::copyTable));
    top.add(Widgets.button("Export…", "Write the results to a file", this::export), "wrap");
    top.add(caption, "span, wmin 0");
    top.add(tableView.pane, "span, grow, hmin 60");
    JScrollPane words = new JScrollPane(verdict);
    words.setBorder(null);
    verdict.setFocusable(true);
    JPanel bottom =
        new JPanel(new MigLayout("insets 4 0 0 0, fill, gapy 4", "[grow]10[30%!]", "[][grow]"));
    bottom.add(Widgets.labelFor(charts.box), "split 3");
    bottom.add(charts.box, "wmax 380");
    bottom.add(logarithmic);
    bottom.add(words, "spany 2, grow, wmin 0, hmin 0, h 0, wrap");
    bottom.add(chartView, "grow, hmin 120");
    split.setTopComponent(top);
    split.setBottomComponent(bottom);
    JPanel results = new JPanel(new MigLayout("insets 0, fill"));
    results.add(split, "grow, wmin 0, hmin 0");
    return results;
  }

  private void chooseTable(Table table) {
    tableName = table.name();
    if (model.report().stream()
        .flatMap(r -> r.figures().stream())
        .anyMatch(c -> c.name().equals(tableName))) {
      chartName = tableName;
    }
    refresh();
  }

  private void chooseChart(Figure chart) {
    chartName = chart.name();
    refresh();
  }

  private Optional<Table> table() {
    return model.report().flatMap(report -> pick(readable(report), Table::name, tableName));
  }

  private static List<Table> readable(Report report) {
    return report.tables().stream().filter(table -> table.role() != Table.Role.RAW).toList();
  }

  private static <T> Optional<T> pick(List<T> items, Function<T, String> name, String wanted) {
    return items.stream()
        .filter(item -> name.apply(item).equals(wanted))
        .findFirst()
        .or(() -> items.stream().findFirst());
  }

  private void refresh() {
    Report report = model.report().orElseThrow();
    Table table = table().orElseThrow();
    boolean first = tables.box.getItemCount() == 0;
    tables.show(readable(report), table);
    caption.setText(Widgets.plain(table.title()));
    tableView.show(table);
    Optional<Figure> chart = pick(report.figures(), Figure::name, chartName);
    charts.show(report.figures(), chart.orElse(null));
    logarithmic.setVisible(chart.orElse(null) instanceof Chart one && one.y().logarithmic());
    chart.ifPresentOrElse(
        shown ->
            chartView.show(
                shown instanceof Chart one && !logarithmic.isSelected()
                    ? one.withLogarithmicY(false)
                    : shown),
        () -> chartView.showText("These results have no chart."));
    verdict.setText(
        Stream.of(
                Stream.of(report.title()),
                report.warnings().stream().map(warning -> "Warning: " + warning),
                report.verdict().stream(),
                table.notes().stream())
            .flatMap(Function.identity())
            .collect(Collectors.joining("\n\n")));
    cards.last(panel);
    if (first) {
      split.setDividerLocation(
          Math.min(tableView.fullHeight() + UIScale.scale(56), panel.getHeight() * 55 / 100));
    }
  }

  /** Whether the results may be replaced: they are saved, or the user lets them go. */
  boolean mayDiscard() {
    return !model.isUnsaved()
        || dialogs.confirm("The results shown have not been saved. Discard them?", "Discard");
  }

  void copyTable() {
    table().ifPresent(table -> copy(TerminalText.tabSeparated(table), "Copied the table."));
  }

  void copy(String text, String message) {
    Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
    jobs.say(message);
  }

  void export() {
    if (model.report().isEmpty()) {
      jobs.say("There are no results to export yet.");
      return;
    }
    dialogs
        .save("Export results", "results", Export.extensions())
        .ifPresent(target -> model.export(target.path()));
  }
}
