package jorgex.pi.theme;

import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.Release;

/**
 * One thing that is wrong with a theme, and what each release of Pi makes of it.
 *
 * @param member the path to the value at fault; empty for the file as a whole
 * @param verdicts one for each {@link Release}, in their order
 */
public record Fault(Flaw flaw, List<String> member, List<Verdict> verdicts) {
    public Verdict verdict(Release release) {
        return verdicts.get(List.of(Release.values()).indexOf(release));
    }

    /** The releases in which this fault has a given effect. */
    public List<Release> releases(Verdict verdict) {
        return Stream.of(Release.values())
                .filter(release -> verdict(release) == verdict)
                .toList();
    }

    /** The member as in {@code colors.accent}. */
    public String pointer() {
        return String.join(".", member);
    }

    /** What is wrong, without the file's path and the position. */
    public String sentence() {
        return "The theme " + flaw.predicate() + ".";
    }
}
