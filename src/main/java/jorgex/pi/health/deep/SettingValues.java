package jorgex.pi.health.deep;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Release;
import jorgex.pi.agent.loading.Scope;
import jorgex.pi.agent.loading.SettingKeys;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Json;
import jorgex.pi.json.JsonDocument;
import jorgex.pi.json.Sketch;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Settings with a value of the wrong kind. Pi checks none of them, and stumbles over a few as it starts. */
final class SettingValues {

    private SettingValues() {}

    static Stream<Finding> examine(Patient patient) {
        return patient.scopes()
                .flatMap(scope -> Stream.concat(
                        SettingKeys.SKETCH
                                .misfitsIn(withoutLegacySkills(scope.settings().value()))
                                .stream()
                                .flatMap(misfit -> examine(misfit, scope, patient)),
                        escapedPaths(scope.settings())));
    }

    /** In a Windows path with single backslashes, {@code \t} and {@code \b} are valid JSON for other characters. */
    private static Stream<Finding> escapedPaths(JsonFile file) {
        return Stream.of("shellPath", "sessionDir")
                .filter(key -> file.value().path(key).stringValue("").chars().anyMatch(Character::isISOControl))
                .map(key -> Finding.of(
                                Severity.WARNING,
                                "setting-value",
                                "A path has single backslashes",
                                key + " holds a control character, so it leads nowhere.",
                                "Double each backslash.")
                        .at(file, List.of(key)));
    }

    /** Skills were once an object, which Pi still takes. */
    private static JsonNode withoutLegacySkills(JsonNode settings) {
        return settings.path("skills").isObject()
                ? Json.object().setAll((ObjectNode) settings).without("skills")
                : settings;
    }

    private static Stream<Finding> examine(Sketch.Misfit misfit, Scope scope, Patient patient) {
        JsonFile file = scope.settings();
        JsonNode value =
                Objects.requireNonNull(Objects.requireNonNull(file.document()).at(misfit.member()));
        // For most settings, null is a way to ask for the default.
        if (value.isNull() && !misfit.member().getLast().matches("\\d+")) {
            return Stream.empty();
        }
        boolean stops = stopsPi(misfit.member(), value, patient.release())
                && patient.setup().isInEffect(scope);
        String consequence = stops ? "Pi crashes at start." : "Pi does not check it, and will ignore or misread it.";
        Finding finding = Finding.of(
                stops ? Severity.ERROR : Severity.WARNING,
                "setting-value",
                "A setting has a wrong value",
                file.misshapen(misfit),
                consequence,
                patient.home());
        return Stream.of(finding.at(file, misfit.member()).repairedBy(unquoting(file, misfit, value)));
    }

    /** Where Pi wants a list it reads a string letter by letter, which does no good but no harm. */
    private static boolean stopsPi(List<String> member, JsonNode value, Release release) {
        return switch (member.getFirst()) {
            case "extensions", "skills", "prompts", "themes", "httpProxy" -> !value.isString();
            case "enabledModels" -> member.size() > 1;
            case "defaultTools" -> release != Release.V1_11_0 && member.size() == 1 && !value.isString();
            case "shellPath", "sessionDir" -> !value.equals(Json.of(false));
            case "httpIdleTimeoutMs" -> !value.stringValue("").matches("\\d+");
            default -> false;
        };
    }

    /** {@code "false"} in quotes is text, which Pi takes for true. */
    private static @Nullable Repair unquoting(JsonFile file, Sketch.Misfit misfit, JsonNode value) {
        String text = value.stringValue("");
        if (!text.matches("true|false|0|[1-9]\\d{0,14}")
                || !misfit.wanted().contains(text.matches("\\d+") ? "number" : text)) {
            return null;
        }
        return Repairs.replacing(
                "Remove the quotes",
                file,
                misfit.member(),
                JsonDocument.parse(text, Dialect.STRICT).value());
    }
}
