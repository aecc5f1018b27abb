package org.soleproof.family.latin.reasoning;

import java.util.function.Consumer;
import org.soleproof.model.Ints;

/** One technique at one place. It is tried again whenever a variable that it watches changes. */
record Deducer(LatinTechnique technique, Ints watched, Consumer<PencilMarks> action) {}
