package jorgex.pi.health.deep;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jorgex.pi.agent.loading.McpServers;
import jorgex.pi.policy.Decision;
import jorgex.pi.policy.Policy;
import jorgex.pi.policy.PolicyLayer;
import jorgex.pi.policy.Rule;

/** Rules that do not do what they seem to: overruled by a later one, lifted by the project, or turned off. */
final class PolicyRules {
    static final String LIFTED = "policy-lifted";

    private static final List<String> SURFACES = List.of(
            "bash",
            "read",
            "write",
            "edit",
            "grep",
            "find",
            "ls",
            "path",
            "external_directory",
            "mcp",
            "skill",
            "subagent");

    /** Each rule is held against all later ones. */
    private static final int MOST_RULES = 2000;

    private final Patient patient;
    private final Policy merged;
    private final Policy users;

    private PolicyRules(Patient patient) {
        this.patient = patient;
        merged = patient.policy();
        users = merged.withoutProject();
    }

    static Stream<Finding> examine(Patient patient) {
        PolicyRules check = new PolicyRules(patient);
        if (check.merged.rules().size() > MOST_RULES) {
            return Stream.of(Finding.of(
                            Severity.UNKNOWN,
                            "policy-too-long",
                            "The policy is too long to check",
                            "The policy has over " + MOST_RULES + " rules, so they were not compared.",
                            "Merge some with wildcards.")
                    .at(patient.home().policy()));
        }
        boolean hasProject = !check.merged.layers().getLast().value().isEmpty();
        return Stream.of(
                        hasProject ? Stream.concat(check.lifted(), check.unasked()) : Stream.<Finding>empty(),
                        shadowedIn(check.users, false),
                        hasProject ? shadowedIn(check.merged, true) : Stream.<Finding>empty(),
                        check.misspelt(),
                        check.yolo().stream(),
                        check.nativeMcp().stream())
                .flatMap(findings -> findings);
    }

    /** One finding for each rule of the project's that opens what the user denies. */
    private Stream<Finding> lifted() {
        Map<Rule, List<Rule>> liftedBy = new LinkedHashMap<>();
        PolicyLayer project = merged.layers().getLast();
        List<Rule> additions = merged.rules().stream().filter(Rule::isProjects).toList();
        for (Rule probe :
                Stream.concat(users.rules().stream(), additions.stream()).toList()) {
            Rule before = users.ruleCovering(probe);
            Rule after = merged.ruleCovering(probe);
            if (before.decision() == Decision.DENY && after.decision() != Decision.DENY) {
                liftedBy.computeIfAbsent(after, _ -> new ArrayList<>()).add(before);
            }
        }
        for (int index = 0; index < merged.rules().size(); index++) {
            for (Rule denial : merged.denialsOpenedBy(index)) {
                liftedBy.computeIfAbsent(merged.rules().get(index), _ -> new ArrayList<>())
                        .add(denial);
            }
        }
        return liftedBy.entrySet().stream().map(entry -> {
            List<Rule> denials = entry.getValue().stream().distinct().toList();
            Rule first = denials.getFirst();
            String message = "The project's policy lifts what you deny by " + first.title()
                    + (denials.size() > 1 ? " and " + (denials.size() - 1) + " more" : "")
                    + ". The permission system obeys that file even if you do not trust the project.";
            String remedy =
                    "Read the file before you start Pi here. A bare action such as \"bash\": \"allow\" replaces all your rules for that tool.";
            return Finding.of(Severity.ERROR, LIFTED, "The project lifts your denials", message, remedy)
                    .about(entry.getKey().title())
                    .at(
                            project.file(),
                            entry.getKey().isProjects()
                                    ? entry.getKey().member()
                                    : List.of("permission", first.surface()));
        });
    }

    private Stream<Finding> unasked() {
        return users.rules().stream()
                .filter(rule -> rule.kind() == Rule.Kind.WRITTEN
                        && users.ruleCovering(rule).decision() == Decision.ASK)
                .map(merged::ruleCovering)
                .filter(rule -> rule.isProjects() && rule.decision() == Decision.ALLOW)
                .map(Rule::member)
                .distinct()
                .map(member -> Finding.of(
                                Severity.WARNING,
                                "policy-unasked",
                                "The project allows what you ask about",
                                "The project's policy lets run at once what yours would ask about.",
                                "Read the rule, and delete it unless you want that here.")
                        .at(merged.layers().getLast().file(), member));
    }

    /** Any name is accepted, since extensions add tools. */
    private Stream<Finding> misspelt() {
        return merged.layers().stream()
                .flatMap(layer -> layer.value().path("permission").propertyNames().stream()
                        .filter(surface -> !SURFACES.contains(surface))
                        .flatMap(surface -> Spelling.meantBy(surface, SURFACES).stream()
                                .map(meant -> Finding.of(
                                                Severity.WARNING,
                                                "policy-misspelt",
                                                "Rules for a tool that is not there",
                                                "The rules for " + surface
                                                        + " never apply, unless an extension has a tool of that name.",
                                                "If you mean " + meant + ", write that.")
                                        .at(layer.file(), List.of("permission", surface)))));
    }

    private static Stream<Finding> shadowedIn(Policy policy, boolean ofProject) {
        return IntStream.range(0, policy.rules().size()).boxed().flatMap(index -> {
            Rule rule = policy.rules().get(index);
            if (rule.kind() != Rule.Kind.WRITTEN || rule.isProjects() != ofProject) {
                return Stream.empty();
            }
            return policy.overrulerOf(index).map(later -> shadowing(rule, later)).stream();
        });
    }

    private static Finding shadowing(Rule rule, Rule later) {
        String message = "The last matching rule wins, so " + rule.title() + " never applies: " + later.title()
                + " comes later and says " + later.decision().word().toLowerCase(Locale.ROOT) + ".";
        return Finding.of(
                        later.decision().isMilderThan(rule.decision()) ? Severity.WARNING : Severity.INFO,
                        "policy-shadowed",
                        "A rule never applies",
                        message,
                        "Put the general rule first, and its exceptions after it.")
                .at(Objects.requireNonNull(rule.layer()).file(), rule.member());
    }

    private Optional<Finding> yolo() {
        return merged.yolo()
                .map(layer -> Finding.of(
                                layer.isProject() ? Severity.WARNING : Severity.INFO,
                                "policy-yolo",
                                (layer.isProject() ? "The project turns" : "You turned") + " asking off",
                                "yoloMode is on, so whatever the policy would ask about runs at once. Denials still hold.",
                                "Set yoloMode to false to be asked again.")
                        .at(layer.file(), List.of("yoloMode")));
    }

    /** Pi's own MCP support makes a tool of each server's tool, which the surface {@code mcp} does not cover. */
    private Optional<Finding> nativeMcp() {
        Optional<Rule> strict = merged.rules().stream()
                .filter(rule -> rule.surface().equals("mcp") && rule.decision() == Decision.DENY)
                .findFirst();
        return strict.filter(_ -> McpServers.in(patient.setup()).reader() == McpServers.Reader.NATIVE
                        && merged.rules().stream()
                                .noneMatch(rule -> rule.surface().startsWith("mcp__")))
                .map(rule -> Finding.of(
                                Severity.WARNING,
                                "policy-native-mcp",
                                "MCP rules miss Pi's own MCP tools",
                                "Pi names its own MCP tools mcp__SERVER__TOOL, and " + rule.title()
                                        + " covers only pi-mcp-adapter's.",
                                "Add rules for such names, as in \"mcp__server__*\": \"deny\".")
                        .at(Objects.requireNonNull(rule.layer()).file(), rule.member()));
    }
}
