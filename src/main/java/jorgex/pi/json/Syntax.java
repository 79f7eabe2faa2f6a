package jorgex.pi.json;

/** The ways in which people break JSON. The words never quote the file, which may hold keys. */
public enum Syntax {
    NOT_UTF_8("bytes that are not UTF-8", "Save the file as UTF-8."),
    BYTE_ORDER_MARK("a byte order mark, which its reader rejects", "Save the file as UTF-8 without a byte order mark."),
    EMPTY("no content", "Put a JSON object in the file, or delete the file."),
    CUT_OFF("a quote, bracket or brace that is never closed", "Close every open quote, bracket and brace."),
    TRAILING_COMMA("a comma after the last item", "Delete that comma."),
    STRAY_COMMA("a comma where none belongs", "Delete that comma."),
    MISSING_COMMA("a missing comma", "Put a comma after the previous value."),
    COMMENT("a comment, which this file may not hold", "Delete the comment."),
    BLOCK_COMMENT("a /* */ comment, which this file may not hold", "Write it as a // comment."),
    BAD_ESCAPE("a backslash that starts no escape", "Write each backslash twice, or use forward slashes in paths."),
    OPEN_STRING("a line break or tab inside a string", "Close the string, or write the character as \\n or \\t."),
    WRONG_QUOTES("quotes that JSON does not accept", "Use straight double quotes."),
    ODD_SPACE("an invisible character that is not a plain space", "Delete it, or type a plain space."),
    BARE_WORD("a word without quotes", "Put text in double quotes. JSON's only bare words are true, false and null."),
    CODE_FENCE("a Markdown code fence", "Delete the lines of backticks."),
    TRAILING_TEXT("text after the end of the document", "Delete it, or move it inside the braces."),
    TOO_DEEP("more than " + Parser.MAX_DEPTH + " levels of nesting", "Flatten the value."),
    UNEXPECTED("an unexpected character", "Check the quotes, colons, commas and brackets there.");

    private final String description;
    private final String remedy;

    Syntax(String description, String remedy) {
        this.description = description;
        this.remedy = remedy;
    }

    /** Completes "The file has ...". */
    public String description() {
        return description;
    }

    public String remedy() {
        return remedy;
    }
}
