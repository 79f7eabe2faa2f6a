package jorgex.pi.agent.loading;

import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Release;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Json;
import jorgex.pi.json.Secrets;
import jorgex.pi.json.Sketch;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * models.json as Pi judges it. One wrong value discards the whole file; a provider that cannot work discards only itself.
 *
 * @param discardedFor the first reason for which Pi ignores the file
 */
public record CustomModels(
        JsonFile file, Release release, @Nullable Flaw discardedFor) {
    private static final String RATES = "'input! output! cacheRead! cacheWrite!': 'number'";

    private static final String MODEL = """
            'name': 'filled', 'reasoning': 'boolean', 'input': ['text|image'], 'samplingParams': 'object',
            'thinkingLevelMap': {'off minimal low medium high xhigh max': 'string|null'},
            'headers': {'*': 'string'}, 'contextWindow maxTokens': '%1$s', 'compat': %2$s""";

    private static final String FILE = """
            {'providers!': {'*': {
              'name baseUrl apiKey api': 'filled', 'oauth': 'radius', 'authHeader': 'boolean',
              'headers': {'*': 'string'}, 'compat': %2$s,
              'models': [{'id! api baseUrl': 'filled', 'cost': {RATES, 'tiers': [{'inputTokensAbove!': 'number', RATES}]}, MODEL}],
              'modelOverrides': {'*': {'cost': {'input output cacheRead cacheWrite': 'number', 'tiers': 'list'}, MODEL}}
            }}}""".replace("RATES", RATES).replace("MODEL", MODEL);

    /** Before 1.11.0, {@code compat} need only suit one of three kinds of API, which share this one switch. */
    private static final Sketch LENIENT =
            Sketch.of(FILE.formatted("number", "{'supportsLongCacheRetention': 'boolean'}"));

    private static final Sketch STRICT = Sketch.of(FILE.formatted("positive", """
            {
              'supportsStore supportsDeveloperRole supportsReasoningEffort supportsUsageInStreaming': 'boolean',
              'supportsFinishReason supportsStrictMode supportsTemperature supportsLongCacheRetention': 'boolean',
              'requiresToolResultName requiresAssistantAfterToolResult requiresThinkingAsText': 'boolean',
              'maxTokensField': 'max_completion_tokens|max_tokens',
              'thinkingFormat':
                'openai|openrouter|deepseek|ant-ling|together|baseten|zai|qwen|chat-template|qwen-chat-template|string-thinking',
              'chatTemplateKwargs chatTemplateArgs openRouterRouting vercelGatewayRouting': 'object'
            }"""));

    public static CustomModels in(Setup setup) {
        JsonFile file = setup.read(setup.snapshot().home().models(), Dialect.MODELS);
        Sketch shape = setup.release() == Release.V1_11_0 ? STRICT : LENIENT;
        return new CustomModels(
                file, setup.release(), file.misfitsTo(shape).findFirst().orElse(file.flaw()));
    }

    /** The providers that the file describes, if Pi reads it. */
    public JsonNode providers() {
        return discardedFor == null ? file.value().path("providers") : Json.object();
    }

    /** Why Pi drops what the file says of a provider. One that is built in brings its own address and API. */
    public @Nullable Flaw flawOf(String id, boolean isBuiltIn) {
        JsonNode provider = providers().path(id);
        List<String> member = List.of("providers", id);
        String name = Secrets.maskName(id);
        if (!provider.isMissingNode() && !saysSomething(provider, release)) {
            return file.misshapen(
                    member, "says nothing about the provider " + name, "Give it a baseUrl or models, or delete it.");
        }
        if (provider.path("models")
                .valueStream()
                .anyMatch(model -> model.path("contextWindow").doubleValue(1) <= 0
                        || model.path("maxTokens").doubleValue(1) <= 0)) {
            return file.misshapen(
                    member,
                    "gives a model of " + name + " room for no tokens",
                    "Make its contextWindow and maxTokens more than 0.");
        }
        JsonNode first = provider.path("models").path(0);
        // Later models take what they lack from the first.
        for (String key : isBuiltIn || first.isMissingNode() ? List.<String>of() : List.of("api", "baseUrl")) {
            if (!provider.has(key) && !first.has(key)) {
                return file.misshapen(
                        member,
                        "gives the provider " + name + " models but no " + key,
                        "Add \"" + key + "\" to the provider.");
            }
        }
        return null;
    }

    /** Pi rejects a provider that does not. */
    public static boolean saysSomething(JsonNode provider, Release release) {
        Stream<String> lists = release == Release.V1_11_0
                ? Stream.of("models", "modelOverrides", "imageModelOverrides", "classifierModelOverrides")
                : Stream.of("models", "modelOverrides");
        return lists.anyMatch(key -> !provider.path(key).isEmpty())
                || Stream.of("baseUrl", "headers", "compat", "apiKey", "oauth", "authHeader")
                        .anyMatch(provider::hasNonNull);
    }
}
