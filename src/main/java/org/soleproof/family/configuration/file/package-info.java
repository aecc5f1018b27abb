/** Reads and writes the files of word configurations. */
@NullMarked
package org.soleproof.family.configuration.file;

import org.jspecify.annotations.NullMarked;
