package jorgex.pi.json;

import java.io.StringWriter;
import java.util.Map;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Makes and writes values of our own. {@code JsonNode.toString()} would build a mapper, which slows a start. */
public final class Json {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final JsonFactory WRITERS = new JsonFactory();

    static final JsonNode NULL = NODES.nullNode();

    private Json() {}

    public static ObjectNode object() {
        return NODES.objectNode();
    }

    public static ArrayNode array() {
        return NODES.arrayNode();
    }

    public static ArrayNode array(Iterable<String> items) {
        ArrayNode array = array();
        for (String item : items) {
            array.add(item);
        }
        return array;
    }

    public static JsonNode of(String text) {
        return NODES.stringNode(text);
    }

    public static JsonNode of(boolean flag) {
        return NODES.booleanNode(flag);
    }

    /** One node for each number, so that {@code 1.0} equals {@code 1} as it does for Pi. */
    public static JsonNode of(double number) {
        return number == (long) number ? NODES.numberNode((long) number) : NODES.numberNode(number);
    }

    public static String compact(JsonNode value) {
        return write(value, ObjectWriteContext.empty());
    }

    /** The form of the receipts: two spaces of indent and a final line feed. */
    public static String indented(JsonNode value) {
        return write(value, new Indented()) + "\n";
    }

    private static String write(JsonNode value, ObjectWriteContext style) {
        StringWriter text = new StringWriter();
        try (JsonGenerator generator = WRITERS.createGenerator(style, text)) {
            write(value, generator);
        }
        return text.toString();
    }

    private static void write(JsonNode value, JsonGenerator generator) {
        switch (value.getNodeType()) {
            case OBJECT -> {
                generator.writeStartObject();
                for (Map.Entry<String, JsonNode> member : value.properties()) {
                    write(member.getValue(), generator.writeName(member.getKey()));
                }
                generator.writeEndObject();
            }
            case ARRAY -> {
                generator.writeStartArray();
                for (JsonNode item : value) {
                    write(item, generator);
                }
                generator.writeEndArray();
            }
            case STRING -> generator.writeString(value.stringValue());
            case NUMBER -> generator.writeNumber(numeral(value));
            case BOOLEAN -> generator.writeBoolean(value.booleanValue());
            default -> generator.writeNull();
        }
    }

    /** A number too large for a double reads as infinity, which has no name in JSON. */
    private static String numeral(JsonNode number) {
        return number.asString().replace("Infinity", "1e999");
    }

    private static final class Indented extends ObjectWriteContext.Base {
        @Override
        public PrettyPrinter getPrettyPrinter() {
            DefaultIndenter twoSpaces = new DefaultIndenter("  ", "\n");
            return new DefaultPrettyPrinter(Separators.createDefaultInstance()
                            .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                            .withObjectEmptySeparator("")
                            .withArrayEmptySeparator(""))
                    .withObjectIndenter(twoSpaces)
                    .withArrayIndenter(twoSpaces);
        }
    }

    /** Compact, with the members of every object in order of name. */
    public static String canonical(JsonNode value) {
        return compact(sorted(value));
    }

    private static JsonNode sorted(JsonNode value) {
        if (value.isArray()) {
            return array().addAll(value.valueStream().map(Json::sorted).toList());
        }
        ObjectNode object = object();
        value.propertyNames().stream().sorted().forEach(name -> object.set(name, sorted(value.path(name))));
        return value.isObject() ? object : value;
    }
}
