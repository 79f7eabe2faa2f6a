package jorgex.pi.lifecycle.bundle;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.loading.Frontmatter;

/**
 * One of the agents in {@code assets/agents}, from which its file for pi-subagents is made.
 *
 * @param isPrimary it leads a session, and is never launched as a subagent
 * @param mayDelegate false where even a later grant of the subagent tool must not let it
 */
public record Agent(
        String name,
        String description,
        String tier,
        Shell shell,
        boolean writes,
        List<String> skills,
        boolean isPrimary,
        boolean mayDelegate,
        String prompt) {
    public enum Shell {
        NONE("No shell, by its prompt alone"),
        GIT_READ("No shell; git diff and git log only"),
        FULL("A shell, under the permission policy");

        private final String description;

        Shell(String description) {
            this.description = description;
        }

        public String description() {
            return description;
        }
    }

    public static List<Agent> of(Product product) {
        return Assets.under(product, "agents").entrySet().stream()
                .map(file -> parse(file.getKey().replaceFirst("\\.md$", ""), file.getValue()))
                .toList();
    }

    private static Agent parse(String name, String markdown) {
        Frontmatter head = Frontmatter.of(markdown);
        return new Agent(
                name,
                head.text("description"),
                head.text("tier"),
                Shell.valueOf(head.text("shell").toUpperCase(Locale.ROOT).replace('-', '_')),
                head.fields().containsKey("writes"),
                head.fields().get("skills") instanceof List<?> skills
                        ? skills.stream().map(String::valueOf).toList()
                        : List.of(),
                head.fields().containsKey("primary"),
                !head.fields().containsKey("depth"),
                markdown.split("\n---\n", 2)[1].strip());
    }

    /** Empty for the one that keeps whatever tools Engram gives it. */
    public List<String> tools() {
        if (shell == Shell.NONE) {
            return List.of();
        }
        List<String> tools =
                new ArrayList<>(List.of("read", "grep", "find", "ls", shell == Shell.FULL ? "bash" : "git_read"));
        tools.addAll(writes ? List.of("edit", "write") : List.of());
        tools.addAll(isPrimary ? List.of() : List.of("contact_supervisor"));
        return List.copyOf(tools);
    }

    String fileName() {
        return (isPrimary ? "primary/" : "agents/") + name + ".md";
    }

    /** The protection is the guard and the permission system, which a child in the foreground would not load. */
    String file(List<String> protection, String report) {
        List<String> head = new ArrayList<>(List.of("name: " + name, "description: " + description));
        if (shell == Shell.FULL) {
            head.add("tools: " + String.join(", ", tools()));
        } else if (shell == Shell.GIT_READ) {
            // pi-subagents would drop git_read from a list of tools. Its extension keeps the rest of the boundary.
            head.add("excludeTools: bash, powershell" + (writes ? "" : ", edit, write"));
        }
        head.addAll(List.of("systemPromptMode: replace", "inheritProjectContext: true", "inheritSkills: false"));
        if (!skills.isEmpty()) {
            head.addAll(List.of("skills: " + String.join(", ", skills), "skillPath: ../skills"));
        }
        if (!mayDelegate) {
            head.add("maxSubagentDepth: 0");
        }
        head.add("subagentOnlyExtensions: " + String.join(", ", protection)
                + (shell == Shell.GIT_READ ? ", ../extensions/git-read.ts" : ""));
        return "---\n" + String.join("\n", head) + "\n---\n\n" + prompt + "\n" + (isPrimary ? "" : "\n" + report);
    }
}
