/** What every front end does with a design: its settings, and the provers that they call for. */
@NullMarked
package org.soleproof.job;

import org.jspecify.annotations.NullMarked;
