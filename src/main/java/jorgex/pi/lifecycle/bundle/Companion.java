package jorgex.pi.lifecycle.bundle;

import java.util.Optional;
import java.util.stream.Stream;
import jorgex.pi.agent.loading.Listing;
import jorgex.pi.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** An extension of another author's that JorgeX works with, at the version that it was tested with. */
public enum Companion {
    PERMISSIONS("@gotgenes/pi-permission-system", "20.7.3", "Enforces the permission policy"),
    QUESTIONS("@juicesharp/rpiv-ask-user-question", "2.9.0", "Lets the model ask you to choose"),
    SUBAGENTS("pi-subagents", "0.67.0", "Runs the agents"),
    WEB("pi-web-access", "0.28.0", "Searches the web and fetches pages"),
    GOAL("@narumitw/pi-goal", "0.53.0", "Keeps Pi working towards a goal");

    private final String npmName;
    private final String pin;
    private final String purpose;

    Companion(String npmName, String pin, String purpose) {
        this.npmName = npmName;
        this.pin = pin;
        this.purpose = purpose;
    }

    public static Optional<Companion> of(JsonNode entry) {
        String source = entry.path("source").stringValue("");
        return Stream.of(values())
                .filter(companion -> source.startsWith("npm:" + companion.npmName + "@"))
                .findFirst();
    }

    public String npmName() {
        return npmName;
    }

    public String shortName() {
        return npmName.substring(npmName.indexOf('/') + 1);
    }

    public String purpose() {
        return purpose;
    }

    public String source() {
        return "npm:" + npmName + "@" + pin;
    }

    /** Its own skills and prompts stay off. Our package loads Goal itself, so that it can hold it back. */
    public JsonNode entry() {
        ObjectNode entry = Json.object().put("source", source());
        if (this == GOAL) {
            entry.putArray("extensions");
        }
        return entry.set("skills", Json.array()).set("prompts", Json.array());
    }

    /** Whether an entry brings it, from any source or in a bundle. */
    public boolean isIn(Listing listing) {
        return listing.shortName().equals(shortName()) || listing.bundled().contains(shortName());
    }

    public boolean isCalled(String name) {
        return name.equals(npmName) || name.equals(shortName()) || (this == SUBAGENTS && name.equals("subagent"));
    }
}
