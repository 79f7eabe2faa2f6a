package jorgex.pi.agent;

import java.nio.file.Path;
import jorgex.pi.json.Position;
import jorgex.pi.json.Syntax;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with a file, where, and how to mend it.
 *
 * @param predicate completes a sentence that starts with the file's path
 */
public record Flaw(Kind kind, Path path, @Nullable Position position, String predicate, String remedy) {
    public enum Kind {
        NOT_A_FILE,
        TOO_LARGE,
        UNREADABLE,
        MALFORMED,
        MISSHAPEN
    }

    public String message() {
        return path + " " + predicate + (position == null ? "." : " (" + position + ").");
    }

    /** Whether the file may be sound, and only too large or too deep for this program. */
    public boolean isPastOurLimits() {
        return kind == Kind.TOO_LARGE || remedy.equals(Syntax.TOO_DEEP.remedy());
    }

    public Problem as(String code) {
        return new Problem(code, message(), remedy);
    }

    /** The contract's code for this flaw in settings.json or models.json. */
    public Problem inConfig() {
        return as(code("CONFIG_TOO_LARGE", "INVALID_JSON"));
    }

    /** The contract's code for this flaw in a receipt. */
    public Problem inReceipt() {
        return as(code("RECEIPT_TOO_LARGE", "INVALID_RECEIPT"));
    }

    private String code(String tooLarge, String invalid) {
        return switch (kind) {
            case NOT_A_FILE -> "INVALID_PATH";
            case UNREADABLE -> "READ_FAILED";
            case TOO_LARGE -> tooLarge;
            case MALFORMED, MISSHAPEN -> invalid;
        };
    }
}
