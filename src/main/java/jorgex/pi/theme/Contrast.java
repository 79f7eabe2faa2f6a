package jorgex.pi.theme;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How well one colour stands out on another that Pi paints it on.
 *
 * @param background null for the terminal's own
 * @param ratio as WCAG measures it, from 1 to 21
 */
public record Contrast(Token foreground, @Nullable Token background, double ratio) {
    private static final Set<Token> ONLY_ON_PANELS = EnumSet.of(
            Token.SEARCH_MATCH_TEXT,
            Token.USER_MESSAGE_TEXT,
            Token.CUSTOM_MESSAGE_TEXT,
            Token.CUSTOM_MESSAGE_LABEL,
            Token.TOOL_TITLE,
            Token.TOOL_OUTPUT,
            Token.TOOL_DIFF_ADDED,
            Token.TOOL_DIFF_REMOVED,
            Token.TOOL_DIFF_CONTEXT);

    /** Every pair whose colours the theme gives, the weakest first. */
    public static List<Contrast> of(Theme theme, Terminal terminal) {
        List<Contrast> all = new ArrayList<>();
        for (Token token : Token.values()) {
            if (!theme.has(token)) {
                continue;
            }
            Rgb colour = terminal.rgb(theme, token);
            if (!token.isBackground() && !ONLY_ON_PANELS.contains(token)) {
                all.add(new Contrast(token, null, colour.contrast(terminal.background())));
            }
            paintedOn(token)
                    .filter(theme::has)
                    .forEach(text -> all.add(new Contrast(text, token, colour.contrast(terminal.rgb(theme, text)))));
        }
        all.sort(Comparator.comparingDouble(Contrast::ratio));
        return List.copyOf(all);
    }

    /** What WCAG's level AA asks: less of a line than of text. */
    public double minimum() {
        return foreground.use() == Token.Use.TEXT ? 4.5 : 3;
    }

    public boolean isEnough() {
        return ratio >= minimum();
    }

    /** The ratio to one decimal, rounded down so that a near miss does not read as a pass. */
    public double rounded() {
        return Math.floor(ratio * 10) / 10;
    }

    private static Stream<Token> paintedOn(Token panel) {
        Stream<Token> tool = Stream.of(Token.TOOL_TITLE, Token.TOOL_OUTPUT, Token.ACCENT, Token.MUTED);
        return switch (panel) {
            case SELECTED_BG -> Stream.of(Token.TEXT, Token.ACCENT, Token.SUCCESS, Token.MUTED);
            case SEARCH_MATCH_BG -> Stream.of(Token.SEARCH_MATCH_TEXT);
            case USER_MESSAGE_BG -> Stream.of(Token.USER_MESSAGE_TEXT);
            case CUSTOM_MESSAGE_BG -> Stream.of(Token.CUSTOM_MESSAGE_TEXT, Token.CUSTOM_MESSAGE_LABEL);
            case TOOL_PENDING_BG -> tool;
            case TOOL_ERROR_BG -> Stream.concat(tool, Stream.of(Token.ERROR));
            case TOOL_SUCCESS_BG ->
                Stream.concat(
                        tool,
                        Stream.of(Token.values())
                                .filter(token ->
                                        token.group() == Token.Group.DIFF || token.group() == Token.Group.SYNTAX));
            default -> Stream.empty();
        };
    }
}
