package jorgex.pi.host;

import java.util.stream.Stream;
import jorgex.pi.json.Secrets;
import tools.jackson.databind.JsonNode;

/** A chat model. Its title is Pi's name for people, which patterns match too. */
public record Model(String provider, String id, String title) {
    static Stream<Model> among(Stream<JsonNode> definitions, String provider) {
        return definitions
                .filter(model -> model.path("type").stringValue("chat").equals("chat"))
                .map(model -> new Model(
                        provider,
                        model.path("id").stringValue(""),
                        model.path("name").stringValue("")));
    }

    public boolean isSameAs(Model other) {
        return provider.equals(other.provider) && id.equals(other.id);
    }

    /** As in {@code openai/gpt-5.5}, and safe to show. */
    public String reference() {
        return Secrets.maskName(provider) + "/" + Secrets.maskName(id);
    }
}
