/**
 * Regions that the solver must find, which setters call chaos construction, and clues about them.
 */
@NullMarked
package org.soleproof.family.latin.clue.region;

import org.jspecify.annotations.NullMarked;
