package jorgex.pi.lifecycle;

import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The two ways in which pruning could spoil a models.json for Pi: no providers, or a provider that says nothing. */
final class ModelsShape {
    private ModelsShape() {}

    static boolean isAccepted(JsonNode models) {
        JsonNode provider =
                models.path("providers").path(ManagedField.PROVIDER.value().stringValue());
        return models.path("providers").isObject() && (provider.isMissingNode() || saysSomething(provider));
    }

    private static boolean saysSomething(JsonNode provider) {
        return !provider.path("models").isEmpty()
                || !provider.path("modelOverrides").isEmpty()
                || Stream.of("baseUrl", "headers", "compat", "apiKey", "oauth", "authHeader")
                        .anyMatch(provider::hasNonNull);
    }
}
