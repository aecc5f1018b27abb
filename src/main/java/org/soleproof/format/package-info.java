/**
 * Reading inputs, and the {@link org.soleproof.format.Format} plug-ins that read and write puzzles.
 */
@NullMarked
package org.soleproof.format;

import org.jspecify.annotations.NullMarked;
