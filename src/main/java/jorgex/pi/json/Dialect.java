package jorgex.pi.json;

/** What a file's real reader accepts beyond plain JSON. */
public enum Dialect {
    /** settings.json, themes and receipts. */
    STRICT(true, false, false, false),
    /** models.json. */
    MODELS(true, true, false, true),
    /** The permission policy, whose reader discards a file that starts with a byte order mark. */
    POLICY(false, true, true, false),
    /** MCP files. */
    LENIENT(true, true, true, true);

    final boolean byteOrderMark;
    final boolean lineComments;
    final boolean blockComments;
    final boolean trailingCommas;

    Dialect(boolean byteOrderMark, boolean lineComments, boolean blockComments, boolean trailingCommas) {
        this.byteOrderMark = byteOrderMark;
        this.lineComments = lineComments;
        this.blockComments = blockComments;
        this.trailingCommas = trailingCommas;
    }
}
