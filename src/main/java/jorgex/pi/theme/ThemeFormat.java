package jorgex.pi.theme;

import java.util.List;
import jorgex.pi.agent.JsonFile;
import tools.jackson.databind.JsonNode;

/** What Pi needs of a theme file, and how a setting selects one. */
public final class ThemeFormat {
    public static final List<String> REQUIRED_TOKENS = List.of("""
            accent border borderAccent borderMuted success error warning muted dim text thinkingText
            selectedBg userMessageBg userMessageText customMessageBg customMessageText customMessageLabel
            toolPendingBg toolSuccessBg toolErrorBg toolTitle toolOutput
            mdHeading mdLink mdLinkUrl mdCode mdCodeBlock mdCodeBlockBorder mdQuote mdQuoteBorder mdHr mdListBullet
            toolDiffAdded toolDiffRemoved toolDiffContext
            syntaxComment syntaxKeyword syntaxFunction syntaxVariable syntaxString syntaxNumber syntaxType
            syntaxOperator syntaxPunctuation
            thinkingOff thinkingMinimal thinkingLow thinkingMedium thinkingHigh thinkingXhigh bashMode
            """.split("\\s+"));

    private ThemeFormat() {}

    /** Whether the file is a theme of that name with every token that Pi requires. */
    public static boolean defines(JsonFile file, String name) {
        JsonNode theme = file.value();
        return theme.path("name").stringValue("").equals(name)
                && REQUIRED_TOKENS.stream().allMatch(theme.path("colors")::hasNonNull);
    }

    /** The setting {@code a/b} selects a light and a dark theme. */
    public static boolean selects(JsonNode settings, String name) {
        return List.of(settings.path("theme").stringValue("").split("\\s*/\\s*"))
                .contains(name);
    }
}
