/** Solves the parts that a store lacks, on this machine's threads or on other workers. */
@NullMarked
package org.soleproof.sweep.work;

import org.jspecify.annotations.NullMarked;
