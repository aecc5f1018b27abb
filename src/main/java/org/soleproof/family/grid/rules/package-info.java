/** What rule checks ask of marks. No model may use it. */
@NullMarked
package org.soleproof.family.grid.rules;

import org.jspecify.annotations.NullMarked;
