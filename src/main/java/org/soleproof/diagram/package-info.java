/** Nodes and lines: their symmetries, names, formats and drawings. */
@NullMarked
package org.soleproof.diagram;

import org.jspecify.annotations.NullMarked;
