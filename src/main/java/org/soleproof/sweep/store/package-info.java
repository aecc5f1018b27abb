/** The SQLite file that holds a sweep's plans and results. */
@NullMarked
package org.soleproof.sweep.store;

import org.jspecify.annotations.NullMarked;
