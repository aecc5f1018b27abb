/** Edge matching: square tiles whose sides or strands must meet, and towers of cubes. */
@NullMarked
package org.soleproof.family.edges;

import org.jspecify.annotations.NullMarked;
