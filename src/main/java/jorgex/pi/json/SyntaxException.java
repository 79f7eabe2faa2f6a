package jorgex.pi.json;

import java.util.List;
import tools.jackson.core.exc.StreamReadException;

/** A text that its dialect rejects. */
public final class SyntaxException extends RuntimeException {
    private final Syntax syntax;
    private final int offset;
    private final Position position;

    SyntaxException(Syntax syntax, String text, int offset) {
        super(syntax.description());
        this.syntax = syntax;
        this.offset = offset;
        this.position = new Lines(text).positionOf(offset);
    }

    /** Puts Jackson's complaint in our words, since its own quote the text. */
    static SyntaxException explain(StreamReadException complaint, String text) {
        String message = complaint.getOriginalMessage();
        int offset = Math.clamp(complaint.getLocation().getCharOffset(), 0, text.length());
        if (message.startsWith("Unexpected end-of-input") || offset == text.length()) {
            return new SyntaxException(Syntax.CUT_OFF, text, offset);
        }
        char found = text.charAt(offset);
        if (message.startsWith("Unrecognized character escape") || message.contains("hex-digit")) {
            return new SyntaxException(Syntax.BAD_ESCAPE, text, text.lastIndexOf('\\', offset));
        }
        if ("}],".indexOf(found) >= 0 && Lexeme.lastBefore(text, offset).orElse(null) instanceof Lexeme before) {
            if (found != ',' && before.text().equals(",")) {
                return new SyntaxException(Syntax.TRAILING_COMMA, text, before.start());
            }
            if (found == ',' && List.of(",", "{", "[").contains(before.text())) {
                return new SyntaxException(Syntax.STRAY_COMMA, text, offset);
            }
        }
        return new SyntaxException(classify(message, found), text, offset);
    }

    private static Syntax classify(String message, char found) {
        if (message.startsWith("Illegal unquoted character")) {
            return Syntax.OPEN_STRING;
        }
        return switch (found) {
            case '\0' -> Syntax.NOT_UTF_8;
            case '/', '#' -> Syntax.COMMENT;
            case '\'', '‘', '’', '“', '”' -> Syntax.WRONG_QUOTES;
            case '\u00A0', '\u200B', '\u202F', '\u3000', '\uFEFF' -> Syntax.ODD_SPACE;
            case '"', '{', '[' -> message.contains("expecting comma") ? Syntax.MISSING_COMMA : Syntax.UNEXPECTED;
            case '`' -> Syntax.CODE_FENCE;
            default ->
                Character.isLetter(found) || message.startsWith("Non-standard token")
                        ? Syntax.BARE_WORD
                        : Syntax.UNEXPECTED;
        };
    }

    public Syntax syntax() {
        return syntax;
    }

    int offset() {
        return offset;
    }

    public Position position() {
        return position;
    }
}
