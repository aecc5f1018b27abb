/** What all searches of a cover problem share: their branches, and the threads that walk them. */
@NullMarked
package org.soleproof.backend.cover.search;

import org.jspecify.annotations.NullMarked;
