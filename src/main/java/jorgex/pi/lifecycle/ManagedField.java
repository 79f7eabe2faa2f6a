package jorgex.pi.lifecycle;

import static jorgex.pi.lifecycle.ConfigFile.MODELS;
import static jorgex.pi.lifecycle.ConfigFile.SETTINGS;

import java.util.ArrayList;
import java.util.List;
import jorgex.pi.json.Json;
import tools.jackson.databind.JsonNode;

/** The six values that we offer as defaults, in the order in which sync visits them. */
@SuppressWarnings("ImmutableEnumChecker")
public enum ManagedField {
    PROVIDER(Group.MODEL, SETTINGS, "defaultProvider", Json.of("openai-codex"), "the default provider"),
    MODEL(Group.MODEL, SETTINGS, "defaultModel", Json.of("gpt-5.6-sol"), "the default model"),
    CONTEXT_WINDOW(
            Group.MODEL,
            MODELS,
            "providers/openai-codex/modelOverrides/gpt-5.6-sol/contextWindow",
            Json.of(872_000),
            "the context window of gpt-5.6-sol"),
    THEME(Group.EXPERIENCE, SETTINGS, "theme", Json.of("JorgeX"), "the theme"),
    QUIET_STARTUP(Group.EXPERIENCE, SETTINGS, "quietStartup", Json.of(true), "quiet start-up"),
    HIDE_THINKING(Group.EXPERIENCE, SETTINGS, "hideThinkingBlock", Json.of(true), "hidden thinking");

    /** The order in which fields are taken back. */
    static final List<ManagedField> WITHDRAWAL_ORDER =
            List.of(THEME, QUIET_STARTUP, HIDE_THINKING, PROVIDER, MODEL, CONTEXT_WINDOW);

    /** Each group has a receipt of its own. */
    public enum Group {
        /** Offered at every sync, so a deleted one comes back. */
        MODEL,
        /** Offered once. */
        EXPERIENCE
    }

    /** An object on the way to a field, with its name in actions and claims. */
    record Container(String target, List<String> path) {}

    private final Group group;
    private final ConfigFile file;
    private final List<String> path;
    private final JsonNode value;
    private final String label;

    ManagedField(Group group, ConfigFile file, String path, JsonNode value, String label) {
        this.group = group;
        this.file = file;
        this.path = List.of(path.split("/"));
        this.value = value;
        this.label = label;
    }

    static List<ManagedField> of(Group group) {
        List<ManagedField> fields = new ArrayList<>(List.of(values()));
        fields.removeIf(field -> field.group != group);
        return fields;
    }

    public Group group() {
        return group;
    }

    public ConfigFile file() {
        return file;
    }

    public List<String> path() {
        return path;
    }

    public JsonNode value() {
        return value;
    }

    /** The field in the user's words, to stand inside a sentence. */
    public String label() {
        return label;
    }

    /** The field's name in actions and receipts. It is never taken apart, since a model's name holds a dot. */
    public String target() {
        return group == Group.EXPERIENCE ? path.getFirst() : targetOf(path);
    }

    /** Outermost first. */
    List<Container> containers() {
        List<Container> containers = new ArrayList<>();
        for (int depth = 1; depth < path.size(); depth++) {
            containers.add(new Container(targetOf(path.subList(0, depth)), path.subList(0, depth)));
        }
        return containers;
    }

    private String targetOf(List<String> member) {
        return file.key + "." + String.join(".", member);
    }
}
