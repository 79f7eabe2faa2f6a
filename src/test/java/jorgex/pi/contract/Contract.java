package jorgex.pi.contract;

import static jorgex.pi.Sandbox.MAPPER;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.nio.file.Path;
import java.util.List;
import jorgex.pi.Sandbox;
import tools.jackson.databind.JsonNode;

/** The files in {@code contract/}, found as a caller finds them: from the package contract. */
public final class Contract {
    static final SchemaRegistry SCHEMAS = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    static final JsonNode PACKAGE = read("contract/jorgex-pi.v1.json");
    static final JsonNode RUNNER = linked("/runner/contractPath");
    static final JsonNode ASSETS = linked("/assets/manifestPath");
    static final JsonNode COMPONENTS = linked("/components/inventoryPath");
    static final Schema RESPONSE = schema("runnerResponse");

    private Contract() {}

    static Path path(String name) {
        return Sandbox.PRODUCT.root().resolve(name);
    }

    static JsonNode read(String name) {
        return MAPPER.readTree(path(name));
    }

    public static Schema schema(String name) {
        return SCHEMAS.getSchema(linked("/schemas/" + name));
    }

    static List<String> strings(JsonNode array) {
        assertThat(array.isArray()).as("%s is an array", array).isTrue();
        return array.valueStream().map(JsonNode::asString).toList();
    }

    public static void assertValid(Schema schema, JsonNode value, Object where) {
        assertThat(schema.validate(value)).as("%s: %s", where, value).isEmpty();
    }

    private static JsonNode linked(String pointer) {
        return read(PACKAGE.requiredAt(pointer).stringValue());
    }
}
