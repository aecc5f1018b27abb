package org.soleproof.web;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.soleproof.document.Place;
import org.soleproof.format.Inputs;
import org.soleproof.format.Links;
import org.soleproof.format.Unread;
import org.soleproof.job.Instance;

/** A file as the user has it, and the query of its address. */
final class Request {
  static final String SOURCE = "the design";

  private final byte[] body;
  private final String query;

  Request(byte[] body, String query) {
    this.body = body.clone();
    this.query = query;
  }

  byte[] body() {
    return body.clone();
  }

  Optional<String> parameter(String name) {
    return parameters(name).stream().findFirst();
  }

  /** All the values that the query gives a name, decoded. */
  List<String> parameters(String name) {
    return Stream.of(query.split("&", -1))
        .filter(pair -> pair.startsWith(name + "="))
        .map(pair -> pair.substring(name.length() + 1))
        .filter(value -> !value.isEmpty())
        .map(value -> Links.unescaped(value.replace('+', ' ')))
        .toList();
  }

  /** At most this many of the file's designs, not yet read. */
  List<Unread> entries(int most) {
    try (Stream<Unread> entries = Inputs.read(new ByteArrayInputStream(body), SOURCE)) {
      return entries.limit(most).toList();
    }
  }

  Instance read(Unread entry) {
    return Instance.read(entry, parameter("as"));
  }

  Instance design() {
    List<Unread> entries = entries(2);
    if (entries.size() > 1) {
      throw Place.of(SOURCE).error("there are several designs, and the editor takes one");
    }
    return read(entries.get(0));
  }
}
