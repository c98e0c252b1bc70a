/** The window: small panels over models that need no display. */
@NullMarked
package cipherlens.gui;

import org.jspecify.annotations.NullMarked;
