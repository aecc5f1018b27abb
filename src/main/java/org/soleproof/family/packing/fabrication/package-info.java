/** Files for 3D printers and laser cutters. */
@NullMarked
package org.soleproof.family.packing.fabrication;

import org.jspecify.annotations.NullMarked;
