package jorgex.pi.json;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Writes a value as a person might: any white space, and comments and trailing commas where the dialect has them. */
public final class Typist {
    private static final List<String> SPACES = List.of("", "", " ", "  ", "\t", "\n", "\n  ", "\r\n\t", " \n\n    ");
    private static final List<String> COMMENTS = List.of("// note\n", "//\r\n", "// \"x\": {, } /*\n  ");

    private final Random random;
    private final Dialect dialect;

    public Typist(Random random, Dialect dialect) {
        this.random = random;
        this.dialect = dialect;
    }

    public String file(JsonNode value) {
        return (random.nextInt(5) == 0 ? "\uFEFF" : "") + gap() + text(value) + gap();
    }

    private String text(JsonNode value) {
        if (!value.isContainer()) {
            return value.isIntegralNumber() && random.nextBoolean() ? value + ".0" : value.toString();
        }
        String members = (value.isObject()
                        ? value.propertyStream()
                                .map(member -> Json.of(member.getKey()) + gap() + ":" + gap() + text(member.getValue()))
                        : value.valueStream().map(this::text))
                .map(member -> gap() + member + gap())
                .collect(Collectors.joining(","));
        boolean trailingComma = dialect.trailingCommas && !value.isEmpty() && random.nextInt(3) == 0;
        String inside = members + (trailingComma ? "," : "") + gap();
        return value.isObject() ? "{" + inside + "}" : "[" + inside + "]";
    }

    private String gap() {
        String space = SPACES.get(random.nextInt(SPACES.size()));
        if (dialect.blockComments && random.nextInt(12) == 0) {
            return space + "/* , } // */";
        }
        return dialect.lineComments && random.nextInt(8) == 0
                ? space + COMMENTS.get(random.nextInt(COMMENTS.size()))
                : space;
    }
}
