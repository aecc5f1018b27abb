/** Finds words that form a configuration. */
@NullMarked
package org.soleproof.family.configuration.generator;

import org.jspecify.annotations.NullMarked;
