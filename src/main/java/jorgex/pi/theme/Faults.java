package jorgex.pi.theme;

import static jorgex.pi.theme.Verdict.CRASHES;
import static jorgex.pi.theme.Verdict.LOADS;
import static jorgex.pi.theme.Verdict.REJECTS;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;

/** The faults of one theme file, as they are found. */
final class Faults {
    // What 0.84.2, 0.85.1 and 1.11.0 do. 0.85.1 loads themes before it installs its schema, so much escapes it.
    static final List<Verdict> HARMLESS = List.of(LOADS, LOADS, LOADS);
    static final List<Verdict> FATAL = List.of(REJECTS, REJECTS, REJECTS);
    static final List<Verdict> AGAINST_SCHEMA = List.of(REJECTS, LOADS, REJECTS);
    static final List<Verdict> AGAINST_SCHEMA_OR_CRASH = List.of(REJECTS, CRASHES, REJECTS);
    static final List<Verdict> ONLY_OLDEST = List.of(REJECTS, LOADS, LOADS);
    static final List<Verdict> ONLY_NEWEST = List.of(LOADS, LOADS, REJECTS);
    static final List<Verdict> ALL_BUT_NEWEST = List.of(REJECTS, REJECTS, LOADS);

    /** Past this many, only a fault of a new effect is kept: the verdicts stay right and the list readable. */
    private static final int LIMIT = 100;

    private static final int QUOTED_LENGTH = 40;

    private final JsonFile file;
    private final Map<List<Object>, Fault> found = new LinkedHashMap<>();
    private final Set<List<Verdict>> effects = new HashSet<>();

    Faults(JsonFile file) {
        this.file = file;
    }

    static String quoted(String text) {
        return '"' + (text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "…" : text) + '"';
    }

    void add(List<Verdict> effect, Flaw flaw) {
        found.put(List.of(flaw.predicate()), new Fault(flaw, List.of(), effect));
    }

    /** A variable that many tokens use is reported once, with the effect found last: that of using it. */
    void add(List<Verdict> effect, List<String> member, String predicate, String remedy) {
        List<Object> cause = List.of(member, predicate);
        Fault known = found.get(cause);
        if (known != null) {
            found.put(cause, new Fault(known.flaw(), member, effect));
        } else if (effects.add(effect) || found.size() < LIMIT) {
            found.put(cause, new Fault(file.misshapen(member, predicate, remedy), member, effect));
        }
    }

    List<Fault> all() {
        return List.copyOf(found.values());
    }
}
