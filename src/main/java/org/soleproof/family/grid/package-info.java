/**
 * The grid kit. A pencil genre states its layers, its model and its rule check, and the kit derives
 * everything else.
 */
@NullMarked
package org.soleproof.family.grid;

import org.jspecify.annotations.NullMarked;
