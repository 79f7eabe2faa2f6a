package jorgex.pi.branding;

import java.util.List;
import jorgex.pi.json.Json;
import jorgex.pi.theme.Token;
import jorgex.pi.theme.screen.Line;
import jorgex.pi.theme.screen.Span;
import jorgex.pi.theme.screen.Style;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The header as data for the extension that paints it in Pi, with a gap for each fact that only Pi knows. */
public final class HeaderData {
    private HeaderData() {}

    public static JsonNode of(String packageVersion, int agents, int skills) {
        Header header = new Header(new HeaderFacts(
                "{piVersion}", packageVersion, agents, skills, "{workspace}", HeaderFacts.Status.REGISTERED));
        ObjectNode data =
                Json.object().put("duration", Reveal.DURATION.toMillis()).put("frame", Reveal.FRAME.toMillis());
        ArrayNode layouts = data.putArray("layouts");
        for (Header.Layout layout : Header.Layout.values()) {
            ArrayNode rows = layouts.addObject()
                    .put("from", layout.fromWidth())
                    .put("moves", layout.moves())
                    .putArray("rows");
            List<Line> lines = header.uncut(layout);
            for (int row = 0; row < lines.size(); row++) {
                ArrayNode spans = rows.addObject()
                        .put("wait", Reveal.waitOf(row, lines.size()))
                        .putArray("spans");
                lines.get(row).spans().forEach(span -> spans.add(of(span)));
            }
        }
        return data;
    }

    private static JsonNode of(Span span) {
        ObjectNode data =
                Json.object().put("text", span.text()).put("bold", span.style().has(Style.Emphasis.BOLD));
        return span.style().foreground() instanceof Token token ? data.put("token", token.key()) : data;
    }
}
