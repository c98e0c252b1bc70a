/** The command line: arguments in, results out, and no logic. */
@NullMarked
package cipherlens.cli;

import org.jspecify.annotations.NullMarked;
