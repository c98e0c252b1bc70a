/** The user-facing error, atomic output, progress and cancel. */
@NullMarked
package cipherlens.io;

import org.jspecify.annotations.NullMarked;
