package jorgex.pi.policy;

import java.util.List;
import java.util.Map;
import java.util.Set;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What the runner contract asks of a policy file. Keys that it does not know pass. */
public final class PolicyShape {
    private static final Set<String> ACTIONS = Set.of("allow", "ask", "deny");
    private static final String PERMISSION = "permission";

    private PolicyShape() {}

    public static @Nullable Flaw flawIn(JsonFile policy) {
        for (Map.Entry<String, JsonNode> member : policy.value().properties()) {
            String wanted = unmetBy(member.getKey(), member.getValue());
            if (wanted != null) {
                String predicate = "has a \"" + member.getKey() + "\" of the wrong kind";
                return policy.misshapen(List.of(member.getKey()), predicate, "Make it " + wanted + ".");
            }
        }
        for (Map.Entry<String, JsonNode> surface :
                policy.value().path(PERMISSION).properties()) {
            if (!surface.getValue().isObject() && !isAction(surface.getValue())) {
                return badRule(policy, List.of(PERMISSION, surface.getKey()));
            }
            for (Map.Entry<String, JsonNode> rule : surface.getValue().properties()) {
                if (!isAction(rule.getValue())
                        && !rule.getValue().path("action").stringValue("").equals("deny")) {
                    return badRule(policy, List.of(PERMISSION, surface.getKey(), rule.getKey()));
                }
            }
        }
        return policy.flaw();
    }

    /** What a top-level value should have been, or null if it is fine. */
    private static @Nullable String unmetBy(String key, JsonNode value) {
        return switch (key) {
            case "$schema" -> value.isString() ? null : "a string";
            case PERMISSION -> value.isObject() ? null : "an object";
            case "debugLog", "permissionReviewLog", "yoloMode", "doublePressToConfirm" ->
                value.isBoolean() ? null : "true or false";
            case "forwardingTimeoutMs",
                    "promptMaxRows",
                    "promptFieldMaxWidth",
                    "reviewLogFieldMaxWidth",
                    "toolInputPreviewMaxLength",
                    "toolTextSummaryMaxLength" ->
                value.isIntegralNumber() && value.longValue() >= 1 ? null : "a whole number of 1 or more";
            case "piInfrastructureReadPaths", "authorizerChain" ->
                value.isArray()
                                && value.valueStream()
                                        .noneMatch(item -> item.stringValue("").isEmpty())
                        ? null
                        : "a list of strings that are not empty";
            default -> null;
        };
    }

    private static boolean isAction(JsonNode value) {
        return value.isString() && ACTIONS.contains(value.stringValue());
    }

    private static Flaw badRule(JsonFile policy, List<String> rule) {
        return policy.misshapen(rule, "has a rule with an unknown action", "Make it \"allow\", \"ask\" or \"deny\".");
    }
}
