/** Results to typed tables and charts, and those to files. */
@NullMarked
package cipherlens.report;

import org.jspecify.annotations.NullMarked;
