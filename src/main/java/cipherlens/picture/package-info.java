/** A file to upright 8-bit samples, and back. */
@NullMarked
package cipherlens.picture;

import org.jspecify.annotations.NullMarked;
