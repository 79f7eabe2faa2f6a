package jorgex.pi.host;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.loading.Setup;
import jorgex.pi.json.Dialect;
import tools.jackson.databind.JsonNode;

/** Whether Pi would find a credential for a provider. No value is kept, and a {@code !command} is taken on trust. */
public record Credentials(JsonFile auth, JsonNode customProviders, Environment environment) {
    private static final Pattern VARIABLE = Pattern.compile("(?<!\\$)\\$\\{?([A-Za-z_]\\w*)");

    /** The providers whose variable is not their own name in capitals. None means that only a login will do. */
    private static final Map<String, List<String>> VARIABLES = Map.ofEntries(
            Map.entry("anthropic", List.of("ANTHROPIC_API_KEY", "ANTHROPIC_OAUTH_TOKEN", "ANTHROPIC_AUTH_TOKEN")),
            Map.entry("amazon-bedrock", List.of("AWS_PROFILE", "AWS_ACCESS_KEY_ID", "AWS_BEARER_TOKEN_BEDROCK")),
            Map.entry("azure", List.of("AZURE_OPENAI_API_KEY")),
            Map.entry("azure-openai-responses", List.of("AZURE_OPENAI_API_KEY")),
            Map.entry("cloudflare-ai-gateway", List.of("CLOUDFLARE_API_KEY")),
            Map.entry("cloudflare-workers-ai", List.of("CLOUDFLARE_API_KEY")),
            Map.entry("github-copilot", List.of("COPILOT_GITHUB_TOKEN")),
            Map.entry("google", List.of("GEMINI_API_KEY")),
            Map.entry("google-ai-ultra", List.of()),
            Map.entry("google-vertex", List.of("GOOGLE_CLOUD_API_KEY", "GOOGLE_CLOUD_LOCATION")),
            Map.entry("huggingface", List.of("HF_TOKEN")),
            Map.entry("kimi-coding", List.of("KIMI_API_KEY")),
            Map.entry("moonshotai", List.of("MOONSHOT_API_KEY")),
            Map.entry("moonshotai-cn", List.of("MOONSHOT_API_KEY")),
            Map.entry("openai-codex", List.of()),
            Map.entry("opencode-go", List.of("OPENCODE_API_KEY")),
            Map.entry("vercel-ai-gateway", List.of("AI_GATEWAY_API_KEY")));

    /** Pi takes an auth.json of zero bytes for an empty one. */
    public static JsonFile fileIn(Setup setup) {
        JsonFile file = setup.read(setup.snapshot().home().directory().resolve("auth.json"), Dialect.STRICT);
        return file.state().isPresent() && file.state().size() == 0
                ? JsonFile.parseSettings(file.state(), Dialect.STRICT)
                : file;
    }

    public boolean existFor(String provider) {
        JsonNode stored = auth.value().path(provider);
        if (stored.isObject() && !stored.has("key")) {
            return true;
        }
        String key = keyOf(provider);
        return key.isEmpty()
                ? variablesFor(provider).stream().anyMatch(this::isSet)
                : variablesIn(key)
                        .allMatch(name -> isSet(name) || stored.path("env").has(name));
    }

    /** The variables through which a shell could give Pi the credential, though this program does not see them. */
    public List<String> variablesFor(String provider) {
        String key = keyOf(provider);
        if (!key.isEmpty()) {
            return variablesIn(key).toList();
        }
        boolean isCustom = customProviders.path(provider).has("baseUrl")
                && customProviders.path(provider).has("models");
        String usual = provider.toUpperCase(Locale.ROOT).replace('-', '_') + "_API_KEY";
        return VARIABLES.getOrDefault(provider, isCustom && !isSet(usual) ? List.of() : List.of(usual));
    }

    private String keyOf(String provider) {
        return auth.value()
                .path(provider)
                .path("key")
                .stringValue(customProviders.path(provider).path("apiKey").stringValue(""));
    }

    private static Stream<String> variablesIn(String key) {
        return key.startsWith("!")
                ? Stream.empty()
                : VARIABLE.matcher(key).results().map(found -> found.group(1));
    }

    private boolean isSet(String variable) {
        return !environment.get(variable).isEmpty();
    }
}
