package jorgex.pi.console.permissions;

import jorgex.pi.console.state.Selection;
import jorgex.pi.json.Secrets;
import jorgex.pi.policy.Decision;
import jorgex.pi.policy.Rule;

/**
 * A rule as the table shows it.
 *
 * @param text its pattern, or the tool's name where the rule is for the whole tool
 */
record Line(String key, String group, String text, Decision decision, boolean isProjects) implements Selection.Item {
    static Line of(Rule rule) {
        boolean isWholeTool = rule.member().size() == 2;
        String group = rule.kind() == Rule.Kind.FALLBACK
                ? "When no rule matches"
                : switch (rule.surface()) {
                    case "path" -> "Paths, for every tool";
                    case "external_directory" -> "Paths outside the project";
                    case "bash" -> "Commands";
                    default -> isWholeTool ? "Whole tools" : Secrets.maskName(rule.surface());
                };
        String text = rule.kind() == Rule.Kind.FALLBACK
                ? "anything"
                : group.equals("Whole tools") ? rule.surface() : rule.pattern();
        return new Line(keyOf(rule), group, Secrets.maskName(text), rule.decision(), rule.isProjects());
    }

    static String keyOf(Rule rule) {
        return rule.kind() + " " + rule.surface() + "\0" + rule.pattern();
    }
}
