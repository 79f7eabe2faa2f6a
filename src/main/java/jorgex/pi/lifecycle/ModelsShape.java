package jorgex.pi.lifecycle;

import jorgex.pi.agent.Release;
import jorgex.pi.agent.loading.CustomModels;
import tools.jackson.databind.JsonNode;

/** The two ways in which pruning could spoil a models.json for Pi: no providers, or a provider that says nothing. */
final class ModelsShape {
    private ModelsShape() {}

    /** By every release: the oldest counts the fewest members. */
    static boolean isAccepted(JsonNode models) {
        JsonNode provider =
                models.path("providers").path(ManagedField.PROVIDER.value().stringValue());
        return models.path("providers").isObject()
                && (provider.isMissingNode() || CustomModels.saysSomething(provider, Release.V0_84_2));
    }
}
