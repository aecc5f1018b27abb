package org.soleproof.format;

import java.util.Optional;
import org.soleproof.document.Place;

/**
 * The text of one puzzle in a {@link Format}.
 *
 * @param place where it starts
 * @param game which of Simon Tatham's games it is an ID of, as told by its link or by the user; the
 *     text is then the bare ID
 */
public record Passage(Place place, String text, Optional<String> game) {}
