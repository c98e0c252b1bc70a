package cipherlens.gui;

import cipherlens.report.Cell;
import cipherlens.report.Table;
import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.KeyboardFocusManager;
import java.util.Comparator;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.SwingConstants;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.TableCellRenderer;
import javax.swing.table.TableColumn;
import javax.swing.table.TableRowSorter;

/** Shows a table, sortable by value, with each interval under its number. */
final class TableView {
  /** Column widths are fitted to this many rows, however long the table is. */
  private static final int ROWS_MEASURED = 60;

  private static final int WIDEST_COLUMN = 900;

  private static final Comparator<Cell> BY_VALUE =
      Comparator.comparingDouble(TableView::number).thenComparing(Cell::text);

  @SuppressWarnings("serial")
  private final JTable grid =
      new JTable() {
        /** Fills the pane when there is room, and scrolls rather than clips when there is not. */
        @Override
        public boolean getScrollableTracksViewportWidth() {
          return getParent().getWidth() >= neededWidth;
        }
      };

  final JScrollPane pane = new JScrollPane(grid);
  private int neededWidth;

  TableView(String name) {
    Widgets.named(grid, name);
    grid.setFillsViewportHeight(true);
    grid.getTableHeader().setReorderingAllowed(false);
    grid.putClientProperty(
        FlatClientProperties.STYLE, "showHorizontalLines: true; intercellSpacing: 0,1");
    grid.setDefaultRenderer(Object.class, renderer());
    // Tab leaves the table, as it leaves any other control; the arrow keys move within it.
    grid.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
    grid.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    grid.setTransferHandler(null);
  }

  void show(Table table) {
    Model model = new Model(table);
    TableRowSorter<Model> sorter = new TableRowSorter<>(model);
    grid.setRowSorter(null);
    grid.setModel(model);
    grid.setRowSorter(sorter);
    FontMetrics font = grid.getFontMetrics(grid.getFont());
    List<List<Cell>> measured =
        table.rows().subList(Math.max(0, table.rows().size() - ROWS_MEASURED), table.rows().size());
    boolean intervals =
        measured.stream().flatMap(List::stream).anyMatch(Cell.Interval.class::isInstance);
    grid.setRowHeight(
        font.getHeight() * (intervals ? 19 : 10) / 10 + UIScale.scale(intervals ? 4 : 8));
    neededWidth = 0;
    for (int i = 0; i < table.header().size(); i++) {
      sorter.setComparator(i, BY_VALUE);
      List<String> heading = twoLines(table.header().get(i));
      int width = heading.stream().mapToInt(font::stringWidth).max().orElse(0) + UIScale.scale(6);
      for (List<Cell> row : measured) {
        width =
            Math.max(
                width,
                row.get(i) instanceof Cell.Interval interval
                    ? font.stringWidth(interval.rangeText()) * 87 / 100
                    : font.stringWidth(row.get(i).text()));
      }
      TableColumn column = grid.getColumnModel().getColumn(i);
      column.setHeaderValue(
          "<html><center><nobr>"
              + String.join(
                  "</nobr><br><nobr>", heading.stream().map(TableView::escaped).toList()));
      column.setPreferredWidth(Math.min(width, UIScale.scale(WIDEST_COLUMN)) + UIScale.scale(14));
      neededWidth += column.getPreferredWidth();
    }
    grid.getTableHeader()
        .setPreferredSize(new Dimension(Short.MAX_VALUE, 2 * font.getHeight() + UIScale.scale(8)));
  }

  /** The height that shows every row without scrolling. */
  int fullHeight() {
    return grid.getRowHeight() * grid.getRowCount()
        + grid.getTableHeader().getPreferredSize().height
        + UIScale.scale(16);
  }

  /** Breaks at the space nearest the middle. */
  private static List<String> twoLines(String heading) {
    int best = -1;
    for (int i = heading.indexOf(' '); i >= 0; i = heading.indexOf(' ', i + 1)) {
      if (best < 0 || Math.abs(2 * i - heading.length()) < Math.abs(2 * best - heading.length())) {
        best = i;
      }
    }
    return best < 0
        ? List.of(heading)
        : List.of(heading.substring(0, best), heading.substring(best + 1));
  }

  private static String escaped(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;");
  }

  private static double number(Cell cell) {
    if (cell instanceof Cell.Interval interval) {
      return interval.value();
    }
    return cell instanceof Cell.Figure figure ? figure.value() : Double.NaN;
  }

  private static TableCellRenderer renderer() {
    JLabel value = new JLabel();
    JLabel range = new JLabel("", SwingConstants.RIGHT);
    JPanel panel = new JPanel(new BorderLayout());
    panel.add(value);
    panel.add(range, BorderLayout.SOUTH);
    return (table, content, selected, focused, row, column) -> {
      Cell cell = content instanceof Cell known ? known : Cell.NONE;
      value.setText(
          cell instanceof Cell.Interval interval
              ? interval.valueText()
              : Widgets.plain(cell.text()));
      range.setText(cell instanceof Cell.Interval interval ? interval.rangeText() : "");
      boolean words = cell instanceof Cell.Text && !cell.equals(Cell.NONE);
      value.setHorizontalAlignment(words ? SwingConstants.LEFT : SwingConstants.RIGHT);
      value.setFont(table.getFont());
      range.setFont(table.getFont().deriveFont(table.getFont().getSize2D() * 0.82f));
      value.setForeground(selected ? table.getSelectionForeground() : table.getForeground());
      range.setForeground(selected ? table.getSelectionForeground() : Theme.muted());
      panel.setBackground(selected ? table.getSelectionBackground() : table.getBackground());
      panel.setBorder(BorderFactory.createEmptyBorder(0, UIScale.scale(5), 1, UIScale.scale(5)));
      panel.getAccessibleContext().setAccessibleName(cell.text());
      return panel;
    };
  }

  @SuppressWarnings("serial")
  private static final class Model extends AbstractTableModel {
    private final Table table;

    Model(Table table) {
      this.table = table;
    }

    @Override
    public int getRowCount() {
      return table.rows().size();
    }

    @Override
    public int getColumnCount() {
      return table.header().size();
    }

    @Override
    public String getColumnName(int column) {
      return Widgets.plain(table.header().get(column));
    }

    @Override
    public Object getValueAt(int row, int column) {
      return table.rows().get(row).get(column);
    }
  }
}
