/** Intervals and rank tests. */
@NullMarked
package cipherlens.stats;

import org.jspecify.annotations.NullMarked;
