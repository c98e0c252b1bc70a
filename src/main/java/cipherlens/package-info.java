/** The entry point. */
@NullMarked
package cipherlens;

import org.jspecify.annotations.NullMarked;
