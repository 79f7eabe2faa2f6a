package jorgex.pi.policy;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What pi-permission-system would do with a call, and why.
 *
 * @param steps every question that it asks, in order, up to the first gate that denies
 * @param cautions where the verdict does not mean what it seems to
 */
public record Explanation(List<Step> steps, List<String> cautions) {
    /** In the order in which a call passes them. */
    public enum Gate {
        SKILL("Skill"),
        PATH("Path"),
        OUTSIDE("Outside the project"),
        TOOL("Tool");

        private final String title;

        Gate(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    /**
     * One thing put to one gate.
     *
     * @param rule null where the permission system decides without one
     * @param remark why the decision is not simply the rule's; otherwise empty
     */
    public record Step(
            Gate gate,
            String subject,
            Decision decision,
            @Nullable Rule rule,
            String remark) {
        /** The rule and the remark, as sentences. */
        public String reason() {
            String byRule = rule == null ? "" : "By " + rule.title() + " (" + rule.origin() + "). " + rule.reason();
            return (byRule.strip() + " " + remark).strip();
        }
    }

    /** The first of the strictest. Where all allow, that is the tool's own rule. */
    public Step deciding() {
        Step strictest = Collections.max(steps, Comparator.comparing(Step::decision));
        return strictest.decision() == Decision.ALLOW
                ? steps.stream()
                        .filter(step -> step.gate() == Gate.TOOL)
                        .findFirst()
                        .orElse(strictest)
                : strictest;
    }

    public Decision decision() {
        return deciding().decision();
    }

    /** One line for people. */
    public String verdict() {
        return switch (decision()) {
            case ALLOW -> "It runs without asking";
            case ASK -> "Pi asks you first";
            case DENY -> "It is refused";
        };
    }
}
