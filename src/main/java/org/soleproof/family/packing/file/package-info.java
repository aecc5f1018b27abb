/** Reads and writes the design files of packings. */
@NullMarked
package org.soleproof.family.packing.file;

import org.jspecify.annotations.NullMarked;
