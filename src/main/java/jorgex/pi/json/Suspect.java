package jorgex.pi.json;

import java.util.function.BooleanSupplier;

/**
 * A stretch of text that may hold a secret. Telling takes time, so it is asked only of those that are to be shown.
 *
 * @param opening what stands in for its start, if it is hidden
 * @param closing what stands in for its end, which may be on a later line
 */
record Suspect(int start, int end, String opening, String closing, BooleanSupplier isSecret) {
    static Suspect string(int start, int end, BooleanSupplier isSecret) {
        return new Suspect(start, end, '"' + Secrets.MASK + '"', "", isSecret);
    }

    static Suspect comment(int start, String words, BooleanSupplier isSecret) {
        boolean isLine = words.startsWith("//");
        return new Suspect(
                start, start + words.length(), (isLine ? "// " : "/* ") + Secrets.MASK, isLine ? "" : " */", isSecret);
    }
}
