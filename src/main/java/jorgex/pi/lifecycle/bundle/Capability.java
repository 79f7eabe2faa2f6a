package jorgex.pi.lifecycle.bundle;

import java.util.Locale;
import jorgex.pi.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What the package can and cannot vouch for, as it reports in the {@code jorgex:quality-capabilities} event. */
public enum Capability {
    POLICY_GUIDANCE(
            "prompt-only",
            "bootstrap",
            "sections/system-prompt.md",
            "The model is given the working rules. Nothing makes it follow them.",
            "The JorgeX package is not running."),
    TOOL_APPROVAL(
            "manual",
            "permissions",
            "package.json",
            "The permission system is ready, and you answer what it asks.",
            "The permission system is not ready."),
    EXTERNAL_VERIFICATION(
            Capability.UNAVAILABLE, "stack", "", "", "Only JorgeX Stack verifies work from outside. Pi cannot.");

    public static final String UNAVAILABLE = "unavailable";

    private final String state;
    private final String needs;
    private final String evidence;
    private final String whenMet;
    private final String whenUnmet;

    Capability(String state, String needs, String evidence, String whenMet, String whenUnmet) {
        this.state = state;
        this.needs = needs;
        this.evidence = evidence;
        this.whenMet = whenMet;
        this.whenUnmet = whenUnmet;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public boolean isMet(boolean packageRuns, boolean permissionsRun) {
        return this != EXTERNAL_VERIFICATION && packageRuns && (permissionsRun || this == POLICY_GUIDANCE);
    }

    public String state(boolean isMet) {
        return isMet ? state : UNAVAILABLE;
    }

    public String reason(boolean isMet) {
        return isMet ? whenMet : whenUnmet;
    }

    /** Both of the entries that the package may report, and what decides between them. */
    JsonNode data() {
        ObjectNode data = Json.object().put("needs", needs).set("unmet", entry(false));
        return isMet(true, true)
                ? data.set(
                        "met",
                        entry(true)
                                .set(
                                        "evidence",
                                        Json.object().put("source", evidence).put("version", "1")))
                : data;
    }

    private ObjectNode entry(boolean isMet) {
        return Json.object().put("id", id()).put("state", state(isMet)).put("reason", reason(isMet));
    }
}
