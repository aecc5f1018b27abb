/** What is told, as records that serve the text, JSON, the report and the editor alike. */
@NullMarked
package org.soleproof.view;

import org.jspecify.annotations.NullMarked;
