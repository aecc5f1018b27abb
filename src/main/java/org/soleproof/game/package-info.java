/**
 * The one solver of games for two players, with strategies and their replay. A game gives it a
 * space to search and a referee.
 */
@NullMarked
package org.soleproof.game;

import org.jspecify.annotations.NullMarked;
