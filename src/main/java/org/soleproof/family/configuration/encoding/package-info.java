/** The models of a placement of words, and the search that beats them. */
@NullMarked
package org.soleproof.family.configuration.encoding;

import org.jspecify.annotations.NullMarked;
