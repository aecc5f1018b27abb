/** Reads and writes BurrTools' files. */
@NullMarked
package org.soleproof.family.packing.burrtools;

import org.jspecify.annotations.NullMarked;
