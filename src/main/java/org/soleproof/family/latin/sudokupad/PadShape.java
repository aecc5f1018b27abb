package org.soleproof.family.latin.sudokupad;

import java.util.function.ToDoubleFunction;
import org.soleproof.family.latin.format.JsonFields;

/** A rectangle, a circle or a text in a drawing. */
record PadShape(
    PadPoint at,
    double width,
    double height,
    boolean round,
    double angle,
    PadColour fill,
    PadColour border,
    String text) {

  static PadShape of(JsonFields shape, PadPoint origin) {
    ToDoubleFunction<String> measure = key -> shape.get(key).map(PadPoint::decimal).orElse(0.0);
    return new PadShape(
        PadPoint.of(shape.keys().require("center")).plus(-origin.y(), -origin.x()),
        measure.applyAsDouble("width"),
        measure.applyAsDouble("height"),
        shape.has("rounded"),
        measure.applyAsDouble("angle"),
        PadColour.of(shape.text("backgroundColor").orElse("")),
        PadColour.of(shape.text("borderColor").orElse("")),
        shape.text("text").orElse("").replaceAll("\\p{Z}", " ").strip());
  }

  boolean isVisible() {
    return !text.isEmpty() || fill.visible() || border.visible();
  }

  /** Whether it is as wide as high, and of such a size. */
  boolean measures(double least, double most) {
    return PadPoint.isNear(width, height) && width >= least && width <= most;
  }

  boolean hasOutlineOf(PadShape other) {
    return equals(
        new PadShape(
            other.at,
            other.width,
            other.height,
            other.round,
            other.angle,
            fill,
            other.border,
            other.text));
  }

  boolean isHollow() {
    return fill.isWhite() && !border.isWhite();
  }

  boolean isBareText() {
    return !text.isEmpty() && fill.isWhite() && border.isWhite();
  }

  boolean isUpright() {
    return angle % 90 == 0;
  }

  boolean hasNumber() {
    return text.matches("\\d{1,4}");
  }

  int number() {
    return Integer.parseInt(text);
  }

  /** What to call a group of its like. */
  String look() {
    return isBareText()
        ? "texts"
        : (fill.isWhite() ? border : fill).word() + (round ? " circles" : " rectangles");
  }
}
