package jorgex.pi.agent.loading;

import java.util.List;
import java.util.Set;
import jorgex.pi.agent.Release;
import jorgex.pi.json.Sketch;

/** The settings that some release of Pi knows. Any other top-level key may be an extension's. */
public final class SettingKeys {
    public static final Sketch SKETCH = Sketch.of("""
            {
              '$schema lastChangelogVersion trackingId deviceId': 'string',
              'defaultProvider defaultModel theme externalEditor shellPath shellCommandPrefix': 'string',
              'sessionDir httpProxy': 'string',
              'hideThinkingBlock collapseChangelog enableAnalytics enableInstallTelemetry': 'boolean',
              'enableSkillCommands showHardwareCursor fullscreenCopyOnSelect radiusIntroShown': 'boolean',
              'websockets showCacheMissNotices': 'boolean',
              'editorPaddingX autocompleteMaxVisible': 'number',
              'httpIdleTimeoutMs websocketConnectTimeoutMs': 'number|disabled',
              'npmCommand selfUpdateCommand extensions prompts themes enabledModels defaultTools': ['string'],
              'skills': ['string'],
              'packages': 'any',
              'extensionChangelogVersions': 'object',
              'defaultThinkingLevel': '%1$s',
              'modelThinkingLevels': {'*': '%1$s'},
              'transport': 'auto|sse|websocket|websocket-cached',
              'sessionShareDestination': 'auto|gist|radius',
              'steeringMode followUpMode queueMode': 'all|one-at-a-time',
              'quietStartup': 'true|false|header',
              'defaultProjectTrust': 'ask|always|never',
              'doubleEscapeAction': 'fork|tree|none',
              'treeFilterMode': 'default|no-tools|user-only|labeled-only|all',
              'outputPad': '0|1',
              'cacheWarming': 'off|streaming|idle',
              'tuiMode': 'regular|fullscreen',
              'fullscreenExitOutput': 'transcript|resume-hint',
              'fullscreenScrollbar': 'auto|always|hidden',
              'fullscreenWheelScrollLines': 'number|auto',
              'compaction': {'enabled': 'boolean', 'reserveTokens keepRecentTokens': 'number', 'modelOverrides': 'object'},
              'branchSummary': {'reserveTokens': 'number', 'skipPrompt': 'boolean'},
              'retry': {
                'enabled': 'boolean',
                'maxRetries baseDelayMs maxAgentDelayMs maxDelayMs': 'number',
                'provider': {'timeoutMs maxRetries maxRetryDelayMs': 'number'}
              },
              'terminal': {
                'showImages clearOnShrink showTerminalProgress': 'boolean',
                'imageWidthCells': 'number',
                'hyperlinks trueColor': 'true|false|auto',
                'images': 'kitty|iterm2|auto|false'
              },
              'images': {'autoResize blockImages': 'boolean'},
              'thinkingBudgets': {'minimal low medium high': 'number'},
              'markdown': {'codeBlockIndent': 'string', 'mermaid': 'off|final|streaming', 'showLinkUrls': 'boolean'},
              'warnings': {'anthropicExtraUsage': 'boolean'},
              'notices': {'cacheMisses cacheWarming compactionCosts reasoningDrops': 'boolean'},
              'codemode': {'mode': 'on|only', 'inlineBudget': 'number'}
            }""".formatted("off|minimal|low|medium|high|xhigh|max"));

    /** Pi takes these from the user's settings alone. */
    public static final Set<String> USER_ONLY = Set.of("defaultProjectTrust", "httpProxy", "selfUpdateCommand");

    /** Pi gathers these from both scopes, where any other list replaces the one below it. */
    public static final Set<String> GATHERED = Set.of("packages", "extensions", "skills", "prompts", "themes");

    private static final Set<String> SINCE_0_85_1 = Set.of("modelThinkingLevels", "fullscreenCopyOnSelect");
    private static final Set<String> SINCE_1_11_0 = Set.of(
            "sessionShareDestination",
            "selfUpdateCommand",
            "notices",
            "codemode",
            "cacheWarming",
            "fullscreenWheelScrollLines");

    private SettingKeys() {}

    /** Whether Pi itself has a setting at this place. */
    static boolean has(List<String> member) {
        Sketch block = SKETCH;
        for (String name : member) {
            if (block.members().isEmpty()) {
                return true;
            }
            if (!(block.members().get(name) instanceof Sketch part)) {
                return false;
            }
            block = part;
        }
        return true;
    }

    /** The oldest release that we know to read a top-level key. */
    public static Release firstToRead(String key) {
        return SINCE_1_11_0.contains(key)
                ? Release.V1_11_0
                : SINCE_0_85_1.contains(key) ? Release.V0_85_1 : Release.V0_84_2;
    }
}
