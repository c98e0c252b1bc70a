/** Ciphers, modes and engines behind one small interface. */
@NullMarked
package cipherlens.cipher;

import org.jspecify.annotations.NullMarked;
