/** Lights Out and its kin, solved by linear algebra modulo any number. */
@NullMarked
package org.soleproof.family.moves.lights;

import org.jspecify.annotations.NullMarked;
