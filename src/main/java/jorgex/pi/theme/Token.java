package jorgex.pi.theme;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The colours that a theme gives Pi. Those with a fallback are optional. */
public enum Token {
    ACCENT("accent", Group.GENERAL, Use.TEXT, "Selected items, paths and the spinner"),
    BORDER("border", Group.GENERAL, Use.LINE, "The rules around dialogs"),
    BORDER_ACCENT("borderAccent", Group.GENERAL, Use.LINE, "Highlighted rules"),
    BORDER_MUTED("borderMuted", Group.GENERAL, Use.LINE, "Quiet rules"),
    SUCCESS("success", Group.GENERAL, Use.TEXT, "Messages of success"),
    ERROR("error", Group.GENERAL, Use.TEXT, "Errors"),
    WARNING("warning", Group.GENERAL, Use.TEXT, "Warnings"),
    MUTED("muted", Group.GENERAL, Use.TEXT, "Secondary text"),
    DIM("dim", Group.GENERAL, Use.TEXT, "The footer and hints"),
    TEXT("text", Group.GENERAL, Use.TEXT, "Ordinary text in dialogs"),
    THINKING_TEXT("thinkingText", Group.GENERAL, Use.TEXT, "The model's thinking"),
    SCROLLBAR_TRACK("scrollbarTrack", Group.GENERAL, Use.LINE, "The scrollbar's track", MUTED),
    SCROLLBAR_THUMB("scrollbarThumb", Group.GENERAL, Use.LINE, "The scrollbar's thumb", TEXT),

    SELECTED_BG("selectedBg", Group.PANELS, Use.BACKGROUND, "Behind the selected row"),
    SEARCH_MATCH_BG("searchMatchBg", Group.PANELS, Use.BACKGROUND, "Behind a search match", SELECTED_BG),
    SEARCH_MATCH_TEXT("searchMatchText", Group.PANELS, Use.TEXT, "A search match", TEXT),
    USER_MESSAGE_BG("userMessageBg", Group.PANELS, Use.BACKGROUND, "Behind your messages"),
    USER_MESSAGE_TEXT("userMessageText", Group.PANELS, Use.TEXT, "Your messages"),
    CUSTOM_MESSAGE_BG("customMessageBg", Group.PANELS, Use.BACKGROUND, "Behind an extension's messages"),
    CUSTOM_MESSAGE_TEXT("customMessageText", Group.PANELS, Use.TEXT, "An extension's messages"),
    CUSTOM_MESSAGE_LABEL("customMessageLabel", Group.PANELS, Use.TEXT, "The label of an extension's message"),
    TOOL_PENDING_BG("toolPendingBg", Group.PANELS, Use.BACKGROUND, "Behind a running tool"),
    TOOL_SUCCESS_BG("toolSuccessBg", Group.PANELS, Use.BACKGROUND, "Behind a tool that succeeded"),
    TOOL_ERROR_BG("toolErrorBg", Group.PANELS, Use.BACKGROUND, "Behind a tool that failed"),
    TOOL_TITLE("toolTitle", Group.PANELS, Use.TEXT, "A tool's name"),
    TOOL_OUTPUT("toolOutput", Group.PANELS, Use.TEXT, "A tool's output"),

    MD_HEADING("mdHeading", Group.MARKDOWN, Use.TEXT, "Headings"),
    MD_LINK("mdLink", Group.MARKDOWN, Use.TEXT, "Links"),
    MD_LINK_URL("mdLinkUrl", Group.MARKDOWN, Use.TEXT, "The address after a link"),
    MD_CODE("mdCode", Group.MARKDOWN, Use.TEXT, "Inline code"),
    MD_CODE_BLOCK("mdCodeBlock", Group.MARKDOWN, Use.TEXT, "Code in no known language"),
    MD_CODE_BLOCK_BORDER("mdCodeBlockBorder", Group.MARKDOWN, Use.LINE, "The fences around code"),
    MD_QUOTE("mdQuote", Group.MARKDOWN, Use.TEXT, "Quotations"),
    MD_QUOTE_BORDER("mdQuoteBorder", Group.MARKDOWN, Use.LINE, "The bar beside a quotation"),
    MD_HR("mdHr", Group.MARKDOWN, Use.LINE, "Horizontal rules"),
    MD_LIST_BULLET("mdListBullet", Group.MARKDOWN, Use.TEXT, "Bullets and list numbers"),

    TOOL_DIFF_ADDED("toolDiffAdded", Group.DIFF, Use.TEXT, "Added lines"),
    TOOL_DIFF_REMOVED("toolDiffRemoved", Group.DIFF, Use.TEXT, "Removed lines"),
    TOOL_DIFF_CONTEXT("toolDiffContext", Group.DIFF, Use.TEXT, "Unchanged lines"),

    SYNTAX_COMMENT("syntaxComment", Group.SYNTAX, Use.TEXT, "Comments"),
    SYNTAX_KEYWORD("syntaxKeyword", Group.SYNTAX, Use.TEXT, "Keywords"),
    SYNTAX_FUNCTION("syntaxFunction", Group.SYNTAX, Use.TEXT, "Function names"),
    SYNTAX_VARIABLE("syntaxVariable", Group.SYNTAX, Use.TEXT, "Variables"),
    SYNTAX_STRING("syntaxString", Group.SYNTAX, Use.TEXT, "Strings"),
    SYNTAX_NUMBER("syntaxNumber", Group.SYNTAX, Use.TEXT, "Numbers"),
    SYNTAX_TYPE("syntaxType", Group.SYNTAX, Use.TEXT, "Types"),
    SYNTAX_OPERATOR("syntaxOperator", Group.SYNTAX, Use.TEXT, "Operators"),
    SYNTAX_PUNCTUATION("syntaxPunctuation", Group.SYNTAX, Use.TEXT, "Punctuation"),

    THINKING_OFF("thinkingOff", Group.EDITOR, Use.LINE, "The editor's rules with thinking off"),
    THINKING_MINIMAL("thinkingMinimal", Group.EDITOR, Use.LINE, "The editor's rules at minimal thinking"),
    THINKING_LOW("thinkingLow", Group.EDITOR, Use.LINE, "The editor's rules at low thinking"),
    THINKING_MEDIUM("thinkingMedium", Group.EDITOR, Use.LINE, "The editor's rules at medium thinking"),
    THINKING_HIGH("thinkingHigh", Group.EDITOR, Use.LINE, "The editor's rules at high thinking"),
    THINKING_XHIGH("thinkingXhigh", Group.EDITOR, Use.LINE, "The editor's rules at extra high thinking"),
    THINKING_MAX("thinkingMax", Group.EDITOR, Use.LINE, "The editor's rules at maximum thinking", THINKING_XHIGH),
    BASH_MODE("bashMode", Group.EDITOR, Use.TEXT, "A !command and its rules");

    public enum Group {
        GENERAL("General"),
        PANELS("Panels"),
        MARKDOWN("Markdown"),
        DIFF("Diff"),
        SYNTAX("Syntax"),
        EDITOR("Editor");

        private final String title;

        Group(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    public enum Use {
        TEXT,
        LINE,
        BACKGROUND
    }

    private static final Map<String, Token> BY_KEY = new HashMap<>();

    static {
        for (Token token : values()) {
            BY_KEY.put(token.key, token);
        }
    }

    private final String key;
    private final Group group;
    private final Use use;
    private final String paints;
    private final @Nullable Token fallback;

    Token(String key, Group group, Use use, String paints) {
        this(key, group, use, paints, null);
    }

    Token(String key, Group group, Use use, String paints, @Nullable Token fallback) {
        this.key = key;
        this.group = group;
        this.use = use;
        this.paints = paints;
        this.fallback = fallback;
    }

    public static @Nullable Token withKey(String key) {
        return BY_KEY.get(key);
    }

    /** The member's name under a theme's {@code colors}. */
    public String key() {
        return key;
    }

    public Group group() {
        return group;
    }

    public Use use() {
        return use;
    }

    public boolean isBackground() {
        return use == Use.BACKGROUND;
    }

    /** A few words for people. */
    public String paints() {
        return paints;
    }

    /** What stands in when a theme leaves this token out. */
    public @Nullable Token fallback() {
        return fallback;
    }

    public boolean isRequired() {
        return fallback == null;
    }
}
