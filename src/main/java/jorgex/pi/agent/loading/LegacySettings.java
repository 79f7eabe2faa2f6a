package jorgex.pi.agent.loading;

import java.util.stream.Stream;
import jorgex.pi.agent.Release;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The old spellings that Pi turns into today's as it reads a settings file. */
final class LegacySettings {
    private LegacySettings() {}

    static ObjectNode migrated(JsonNode written, Release release) {
        ObjectNode settings = (ObjectNode) written.deepCopy();
        if (settings.has("queueMode") && !settings.has("steeringMode")) {
            settings.set("steeringMode", settings.remove("queueMode"));
        }
        if (settings.path("websockets").isBoolean() && !settings.has("transport")) {
            settings.put("transport", settings.remove("websockets").booleanValue() ? "websocket" : "sse");
        }
        if (release == Release.V1_11_0
                && settings.remove("showCacheMissNotices") instanceof JsonNode shown
                && shown.isBoolean()) {
            ObjectNode notices = objectIn(settings, "notices");
            Stream.of("cacheMisses", "cacheWarming", "compactionCosts", "reasoningDrops")
                    .forEach(notice -> notices.putIfAbsent(notice, shown));
        }
        if (settings.path("skills") instanceof ObjectNode skills) {
            settings.remove("skills");
            skills.optional("enableSkillCommands")
                    .ifPresent(enabled -> settings.putIfAbsent("enableSkillCommands", enabled));
            skills.optional("customDirectories")
                    .filter(list -> list.isArray() && !list.isEmpty())
                    .ifPresent(list -> settings.set("skills", list));
        }
        if (settings.path("retry") instanceof ObjectNode retry
                && retry.remove("maxDelayMs") instanceof JsonNode delay
                && delay.isNumber()
                && !retry.path("provider").hasNonNull("maxRetryDelayMs")) {
            objectIn(retry, "provider").set("maxRetryDelayMs", delay);
        }
        return settings;
    }

    private static ObjectNode objectIn(ObjectNode owner, String key) {
        return owner.get(key) instanceof ObjectNode inner ? inner : owner.putObject(key);
    }
}
