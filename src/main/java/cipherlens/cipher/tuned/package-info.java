/**
 * Our own ChaCha20, Salsa20, Blowfish and Twofish: for measurement, and not hardened against timing
 * attacks.
 */
@NullMarked
package cipherlens.cipher.tuned;

import org.jspecify.annotations.NullMarked;
