package jorgex.pi.theme.screen;

import static jorgex.pi.theme.screen.Line.EMPTY;
import static jorgex.pi.theme.screen.Style.Emphasis.BOLD;
import static jorgex.pi.theme.screen.Style.Emphasis.INVERSE;
import static jorgex.pi.theme.screen.Style.Emphasis.ITALIC;
import static jorgex.pi.theme.screen.Style.Emphasis.UNDERLINE;
import static jorgex.pi.theme.screen.Style.PLAIN;

import jorgex.pi.theme.Token;

/** A made-up session, painted as Pi 1.11 paints one. It starts where a header would end. */
public final class SampleSession {
    private SampleSession() {}

    public static Screen at(int width) {
        ConversationLayout page = new ConversationLayout(width);
        startUp(page);
        request(page);
        toolCalls(page);
        answer(page);
        code(page);
        asides(page);
        editor(page);
        return page.screen();
    }

    private static void startUp(ConversationLayout page) {
        page.gap()
                .flush(Line.of("[Skills]", Token.MD_HEADING))
                .flush(Line.of("  diagnose, lean-code, tdd", Token.DIM))
                .gap()
                .flush(Line.of("[Prompts]", Token.MD_HEADING))
                .flush(Line.of("  /lean-audit", Token.DIM));
    }

    private static void request(ConversationLayout page) {
        page.panel(
                        Token.USER_MESSAGE_BG,
                        Line.of("The harvest report is one crate short. Find out why.", Token.USER_MESSAGE_TEXT))
                .gap()
                .text(Line.of(
                        "One short sounds like rounding. I will run the tests before I guess.",
                        Style.of(Token.THINKING_TEXT).with(ITALIC)));
    }

    private static void toolCalls(ConversationLayout page) {
        Style removed = Style.of(Token.TOOL_DIFF_REMOVED);
        Style added = Style.of(Token.TOOL_DIFF_ADDED);
        page.panel(
                        Token.TOOL_ERROR_BG,
                        bold("$ npm test", Token.TOOL_TITLE),
                        EMPTY,
                        Line.of("crates: expected 5, got 4", Token.TOOL_OUTPUT),
                        EMPTY,
                        Line.of("Took 0.8s", Token.MUTED))
                .panel(
                        Token.TOOL_SUCCESS_BG,
                        bold("edit", Token.TOOL_TITLE).plus(" ", PLAIN).plus("src/crates.ts", Token.ACCENT),
                        EMPTY,
                        Line.of(" 6   const filled = apples / 48;", Token.TOOL_DIFF_CONTEXT),
                        Line.of("-7   return Math.", removed)
                                .plus("floor", removed.with(INVERSE))
                                .plus("(filled);", removed),
                        Line.of("+7   return Math.", added)
                                .plus("ceil", added.with(INVERSE))
                                .plus("(filled);", added),
                        Line.of(" 8 }", Token.TOOL_DIFF_CONTEXT));
    }

    private static void answer(ConversationLayout page) {
        page.gap()
                .text(bold("The last crate was dropped", Token.MD_HEADING))
                .gap()
                .text(Line.plain("A crate that is ")
                        .plus("partly", PLAIN.with(ITALIC))
                        .plus(" full ", PLAIN)
                        .plus("still ships", PLAIN.with(BOLD))
                        .plus(", so the count needs ", PLAIN)
                        .plus("Math.ceil", Token.MD_CODE)
                        .plus(". See the ", PLAIN)
                        .plus("packing rules", Style.of(Token.MD_LINK).with(UNDERLINE))
                        .plus(" (https://example.com/packing)", Token.MD_LINK_URL)
                        .plus(".", PLAIN))
                .gap()
                .item(Line.of("- ", Token.MD_LIST_BULLET), Line.plain("200 apples fill four crates and start a fifth"))
                .item(Line.of("- ", Token.MD_LIST_BULLET), Line.plain("An empty harvest still needs none"))
                .gap()
                .quote(Line.of(
                        "No apple stays in the field.", Style.of(Token.MD_QUOTE).with(ITALIC)))
                .gap()
                .divider();
    }

    /** Pi's highlighter leaves operators and punctuation in {@code text}. */
    private static void code(ConversationLayout page) {
        Line indent = Line.plain("  ");
        Line fence = Line.of("```", Token.MD_CODE_BLOCK_BORDER);
        page.gap()
                .text(
                        fence.plus("typescript", Token.MD_CODE_BLOCK_BORDER),
                        indent.plus("// Rounds up, never down.", Token.SYNTAX_COMMENT),
                        indent.plus("function", Token.SYNTAX_KEYWORD)
                                .plus(" label(", Token.SYNTAX_FUNCTION)
                                .plus("apples: ", Token.SYNTAX_VARIABLE)
                                .plus("number", Token.SYNTAX_TYPE)
                                .plus(") ", Token.SYNTAX_FUNCTION)
                                .plus("{", Token.TEXT),
                        indent.plus(indent)
                                .plus("return", Token.SYNTAX_KEYWORD)
                                .plus(" ceil(apples / ", Token.TEXT)
                                .plus("48", Token.SYNTAX_NUMBER)
                                .plus(") + ", Token.TEXT)
                                .plus("\" crates\"", Token.SYNTAX_STRING)
                                .plus(";", Token.TEXT),
                        indent.plus("}", Token.TEXT),
                        fence)
                .gap()
                .text(fence, indent.plus("200 apples -> 5 crates", Token.MD_CODE_BLOCK), fence);
    }

    private static void asides(ConversationLayout page) {
        page.gap()
                .rule(Token.BASH_MODE)
                .text(bold("$ git status --short", Token.BASH_MODE), EMPTY, Line.of(" M src/crates.ts", Token.MUTED))
                .gap()
                .rule(Token.BASH_MODE)
                .panel(
                        Token.CUSTOM_MESSAGE_BG,
                        bold("[memory]", Token.CUSTOM_MESSAGE_LABEL),
                        EMPTY,
                        Line.of("Noted: crate counts round up.", Token.CUSTOM_MESSAGE_TEXT))
                .gap()
                .text(Line.of("Thinking level: medium", Token.DIM))
                .gap()
                .text(Line.of("Warning: this branch is two commits behind main.", Token.WARNING))
                .gap()
                .text(Line.of("Error: the request timed out.", Token.ERROR))
                .panel(
                        Token.TOOL_PENDING_BG,
                        bold("$ npm test", Token.TOOL_TITLE),
                        EMPTY,
                        Line.of("Elapsed 0.4s", Token.MUTED));
    }

    private static void editor(ConversationLayout page) {
        page.gap()
                .rule("── ⠹ Working ", Token.THINKING_MEDIUM)
                .flush(Line.plain("Now add a test for the empty harvest").plus(" ", PLAIN.with(INVERSE)))
                .rule(Token.THINKING_MEDIUM)
                .ends("~/code/orchard (crates)", "", Token.DIM)
                .ends("↑12k ↓840 1.5%/872k (auto)", "gpt-5.6-sol • medium", Token.DIM);
    }

    private static Line bold(String text, Token token) {
        return Line.of(text, Style.of(token).with(BOLD));
    }
}
