package jorgex.pi.host;

import java.util.LinkedHashMap;
import java.util.Map;
import jorgex.pi.agent.Problem;

/** What Pi said when it was asked. Silence, a deadline and an exit code are no answer. */
public record Answer(Verdict verdict, String message, Map<String, String> facts) {
    /** The code of an answer that could not be had. */
    public static final String UNVERIFIED = "UNVERIFIED";

    public enum Verdict {
        YES("Yes"),
        NO("No"),
        UNKNOWN("Could not verify");

        private final String word;

        Verdict(String word) {
            this.word = word;
        }

        public String word() {
            return word;
        }
    }

    static Answer of(Verdict verdict, String message) {
        return new Answer(verdict, message, Map.of());
    }

    static Answer preventedBy(Problem problem) {
        return of(Verdict.UNKNOWN, problem.inOneLine());
    }

    Answer with(String name, String value) {
        Map<String, String> more = new LinkedHashMap<>(facts);
        more.put(name, value);
        return value.isEmpty() ? this : new Answer(verdict, message, more);
    }
}
