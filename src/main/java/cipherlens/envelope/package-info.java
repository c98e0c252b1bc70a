/** Encrypted files, cipher pictures and raw ciphertext. */
@NullMarked
package cipherlens.envelope;

import org.jspecify.annotations.NullMarked;
