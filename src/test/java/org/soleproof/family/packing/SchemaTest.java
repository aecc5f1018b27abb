package org.soleproof.family.packing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.soleproof.family.packing.file.PieceReader;

class SchemaTest {
  @Test
  void theSchemaHasTheKeysOfAPiece() throws IOException {
    JsonNode schema = new ObjectMapper().readTree(new File("models/schema/packing.json"));
    assertThat(schema.at("/$defs/piece/properties").fieldNames())
        .toIterable()
        .containsExactlyInAnyOrderElementsOf(PieceReader.KEYS);
  }
}
