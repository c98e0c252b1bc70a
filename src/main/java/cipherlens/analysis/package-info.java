/** Picture statistics, and the experiments that feed them. */
@NullMarked
package cipherlens.analysis;

import org.jspecify.annotations.NullMarked;
