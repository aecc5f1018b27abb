package org.soleproof.family.packing.burrtools;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;

/** An element of a BurrTools file. */
record XmlElement(
    String name,
    Map<String, String> attributes,
    List<XmlElement> children,
    StringBuilder text,
    Place place) {
  /** The children of one name. */
  List<XmlElement> all(String childName) {
    List<XmlElement> found = new ArrayList<>();
    for (XmlElement child : children) {
      if (child.name.equals(childName)) {
        found.add(child);
      }
    }
    return found;
  }

  /** The elements of one name within the children of another. */
  List<XmlElement> all(String childName, String innerName) {
    List<XmlElement> found = new ArrayList<>();
    for (XmlElement child : all(childName)) {
      found.addAll(child.all(innerName));
    }
    return found;
  }

  /** The child of this name, of which there must not be two. */
  Optional<XmlElement> only(String childName) {
    List<XmlElement> found = all(childName);
    if (found.size() > 1) {
      throw found.get(1).place.error("<" + name + "> has more than one <" + childName + ">");
    }
    return found.isEmpty() ? Optional.empty() : Optional.of(found.get(0));
  }

  boolean has(String attribute) {
    return attributes.containsKey(attribute);
  }

  /** Its name attribute, which may be empty. */
  String title() {
    return attributes.getOrDefault("name", "").strip();
  }

  /** An attribute that must be there, as a whole number from 0 to the limit. */
  int number(String attribute, int limit) {
    String value = attributes.get(attribute);
    if (value == null) {
      throw place.error("<" + name + "> lacks its attribute '" + attribute + "'");
    }
    return new Scalar(place, value, Scalar.Style.QUOTED)
        .number("'" + attribute + "' of <" + name + ">", limit);
  }
}
