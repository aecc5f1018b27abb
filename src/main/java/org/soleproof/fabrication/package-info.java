/** Outlines for a cutter and solids for a printer, to scale. */
@NullMarked
package org.soleproof.fabrication;

import org.jspecify.annotations.NullMarked;
