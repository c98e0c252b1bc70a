/** The published experiments as plans, with their figures and conclusions. */
@NullMarked
package cipherlens.study;

import org.jspecify.annotations.NullMarked;
