package jorgex.pi.cli;

import jorgex.pi.json.Json;
import jorgex.pi.theme.Token;
import jorgex.pi.theme.screen.Line;
import jorgex.pi.theme.screen.Screen;
import jorgex.pi.theme.screen.Span;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A screen as JSON: each line as text, and as spans that name their tokens. */
final class ScreenJson {
    private ScreenJson() {}

    static ObjectNode of(Screen screen) {
        ObjectNode json = Json.object().put("width", screen.width());
        ArrayNode lines = json.putArray("lines");
        for (Line line : screen.lines()) {
            ArrayNode spans = lines.addObject().put("text", line.text()).putArray("spans");
            line.spans().forEach(span -> spans.add(of(span)));
        }
        return json;
    }

    private static ObjectNode of(Span span) {
        return Json.object()
                .put("text", span.text())
                .put("foreground", keyOf(span.style().foreground()))
                .put("background", keyOf(span.style().background()))
                .set(
                        "emphases",
                        Json.array(span.style().emphases().stream()
                                .sorted()
                                .map(Words::of)
                                .toList()));
    }

    private static @Nullable String keyOf(@Nullable Token token) {
        return token == null ? null : token.key();
    }
}
