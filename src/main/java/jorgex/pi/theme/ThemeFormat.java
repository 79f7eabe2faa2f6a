package jorgex.pi.theme;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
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

    private static final Set<String> OPTIONAL_TOKENS =
            Set.of("thinkingMax", "searchMatchBg", "searchMatchText", "scrollbarTrack", "scrollbarThumb");
    private static final Set<String> KEYS = Set.of("$schema", "name", "vars", "colors", "export");

    private ThemeFormat() {}

    /** Pi knows a theme by the name in it, not by its file's. */
    public static String nameIn(JsonFile file) {
        return file.value().path("name").stringValue("");
    }

    /** Whether every supported release of Pi loads the file. */
    public static boolean isPortable(JsonFile file) {
        JsonNode theme = file.value();
        JsonNode colours = theme.path("colors");
        return file.document() != null
                && !file.document().text().startsWith("\uFEFF")
                && KEYS.containsAll(theme.propertyNames())
                && REQUIRED_TOKENS.stream().allMatch(colours::has)
                && colours.propertyNames().stream()
                        .allMatch(token -> REQUIRED_TOKENS.contains(token) || OPTIONAL_TOKENS.contains(token))
                && colours.valueStream().allMatch(colour -> resolves(colour, theme.path("vars")));
    }

    /** The setting {@code a/b} selects a light and a dark theme. */
    public static boolean selects(JsonNode settings, String name) {
        return Stream.of(settings.path("theme").stringValue("").split("/"))
                .anyMatch(half -> half.strip().equals(name));
    }

    /** A chain of variables longer than their number is a circle. */
    private static boolean resolves(JsonNode colour, JsonNode variables) {
        JsonNode value = colour;
        for (int hop = 0; hop < variables.size() && value.isString() && variables.has(value.stringValue()); hop++) {
            value = variables.path(value.stringValue());
        }
        return value.isIntegralNumber()
                ? value.longValue() >= 0 && value.longValue() <= 255
                : value.isString() && value.stringValue().matches("(?:#\\p{XDigit}{6})?");
    }
}
