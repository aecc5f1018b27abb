/** Words and their diagram, and the check of a placement. */
@NullMarked
package org.soleproof.family.configuration.rules;

import org.jspecify.annotations.NullMarked;
