package org.soleproof.generator;

import java.util.Map;

/**
 * A puzzle that a generator has made.
 *
 * @param text its design file
 * @param summary a sentence about it for the designer
 * @param facts further JSON fields, in the map's order: numbers, strings or Booleans
 */
public record Generated(String text, String summary, Map<String, Object> facts) {}
