/**
 * The {@link org.soleproof.generator.Generator} plug-ins that make puzzles, and the runner that
 * chooses one and proves what it makes.
 */
@NullMarked
package org.soleproof.generator;

import org.jspecify.annotations.NullMarked;
