package jorgex.pi.json;

/** A place in a text as an editor counts it, from line 1 and column 1. */
public record Position(int line, int column) {
    static Position of(String text, int offset) {
        int line = 1;
        int lineStart = text.startsWith(Parser.BYTE_ORDER_MARK) ? Math.min(1, offset) : 0;
        for (int index = 0; index < offset; index++) {
            if (text.charAt(index) == '\n') {
                line++;
                lineStart = index + 1;
            }
        }
        return new Position(line, text.codePointCount(lineStart, offset) + 1);
    }

    @Override
    public String toString() {
        return "line " + line + ", column " + column;
    }
}
