/** The system's libgcrypt, through JNA. */
@NullMarked
package cipherlens.cipher.internal.gcrypt;

import org.jspecify.annotations.NullMarked;
