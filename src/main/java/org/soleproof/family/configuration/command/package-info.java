/** The commands and options that only word configurations have. */
@NullMarked
package org.soleproof.family.configuration.command;

import org.jspecify.annotations.NullMarked;
