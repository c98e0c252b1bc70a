package cipherlens;

import cipherlens.cli.Cli;
import cipherlens.gui.Gui;
import java.util.Optional;

/** Chooses the window or the command line, and exits. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    // Parsing an empty command line would only delay the window.
    if (args.length == 0 && Gui.show(Optional.empty())) {
      System.exit(0);
    }
    System.exit(Cli.execute(args, Gui::show));
  }
}
