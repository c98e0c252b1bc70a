/** Plans, worker JVMs, the timing harness, and runs. */
@NullMarked
package cipherlens.bench;

import org.jspecify.annotations.NullMarked;
