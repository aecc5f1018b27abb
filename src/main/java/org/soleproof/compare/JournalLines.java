package org.soleproof.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.HexFormat;
import java.util.Optional;
import java.util.zip.CRC32C;

/**
 * The text of a journal's lines. From version 2, each ends in a checksum of all that precedes it in
 * the line.
 */
final class JournalLines {
  static final int FIRST_VERSION = 1;
  static final int VERSION = 2;

  private static final String CHECKSUM = ",\"crc32c\":\"";
  private static final ObjectMapper JSON =
      new ObjectMapper()
          .enable(
              DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
              DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES,
              DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
              DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS,
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private JournalLines() {}

  static String write(Object value, int version) throws JsonProcessingException {
    String json = JSON.writeValueAsString(value);
    return version == FIRST_VERSION ? json : summed(json.substring(0, json.length() - 1));
  }

  /** Empty if the line is not such a value, as this version writes it. */
  static <T> Optional<T> read(String line, Class<T> type, int version) {
    String json = line;
    if (version != FIRST_VERSION) {
      String start = line.substring(0, Math.max(0, line.lastIndexOf(CHECKSUM)));
      if (!line.equals(summed(start))) {
        return Optional.empty();
      }
      json = start + "}";
    }
    try {
      return Optional.ofNullable(JSON.readValue(json, type));
    } catch (JsonProcessingException damaged) {
      return Optional.empty();
    }
  }

  private static String summed(String start) {
    var crc = new CRC32C();
    crc.update(start.getBytes(UTF_8));
    return start + CHECKSUM + HexFormat.of().toHexDigits((int) crc.getValue()) + "\"}";
  }
}
