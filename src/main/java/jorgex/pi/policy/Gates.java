package jorgex.pi.policy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import jorgex.pi.agent.loading.Filter;
import jorgex.pi.agent.loading.Reach;
import jorgex.pi.agent.loading.Setup;
import jorgex.pi.agent.loading.Skill;
import jorgex.pi.json.Dialect;
import jorgex.pi.policy.Explanation.Gate;
import jorgex.pi.policy.Explanation.Step;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The questions that the permission system asks of a file or a tool. */
record Gates(Setup setup, Policy policy, @Nullable Path piPackage) {
    Path project() {
        return setup.snapshot().home().project();
    }

    AccessPath locate(String typed) {
        return AccessPath.of(typed, project(), project(), policy);
    }

    /** Those that come before the tool's own rule, for a call that names a file. */
    List<Step> ofFile(ToolCall call) {
        AccessPath path = locate(call.path());
        List<Step> steps = new ArrayList<>();
        if (call.tool().equals("read")) {
            ofSkillAt(path).ifPresent(steps::add);
        }
        ofPath(path).ifPresent(steps::add);
        if (path.isOutside(project())) {
            steps.add(
                    call.onlyReads() && isPisOwn(Objects.requireNonNull(path.real()))
                            ? new Step(
                                    Gate.OUTSIDE,
                                    path.typed(),
                                    Decision.ALLOW,
                                    null,
                                    "Pi may always read its own directories.")
                            : ofOutside(path));
        }
        return steps;
    }

    /** This gate has no fallback: without a rule that matches, it says nothing. */
    Optional<Step> ofPath(AccessPath path) {
        return Optional.of(policy.ruleFor("path", path.spellings()))
                .filter(rule -> rule.kind() == Rule.Kind.WRITTEN)
                .map(rule -> step(Gate.PATH, path.typed(), rule));
    }

    Step ofOutside(AccessPath path) {
        return step(Gate.OUTSIDE, path.typed(), policy.ruleFor("external_directory", path.spellings()));
    }

    Step ofTool(ToolCall call) {
        if (call.isFileTool() && !call.path().isEmpty()) {
            return step(
                    Gate.TOOL,
                    call.tool() + " " + call.path(),
                    policy.ruleFor(call.tool(), locate(call.path()).spellings()));
        }
        List<String> names = switch (call.tool()) {
            case "skill" -> List.of(call.input().path("name").stringValue(Policy.ANY));
            case "mcp" -> McpTargets.of(call, serverNames());
            default -> List.of(Policy.ANY);
        };
        String name = names.stream()
                .filter(each -> policy.ruleFor(call.tool(), List.of(each)).kind() != Rule.Kind.FALLBACK)
                .findFirst()
                .orElse(names.getFirst());
        return step(
                Gate.TOOL, name.equals(Policy.ANY) ? call.tool() : name, policy.ruleFor(call.tool(), List.of(name)));
    }

    Step step(Gate gate, String subject, Rule rule) {
        Decision effect = policy.effectOf(rule);
        return new Step(
                gate, subject, effect, rule, effect == rule.decision() ? "" : "yoloMode turns asking into allowing.");
    }

    /** A skill that is denied is kept out of the prompt, and its files are then like any others. */
    private Optional<Step> ofSkillAt(AccessPath path) {
        Path file = project()
                .resolve(policy.expanded(path.typed()).replace('\0', ' '))
                .normalize();
        return Skill.in(setup).stream()
                .filter(skill -> skill.reach() == Reach.FOUND
                        && file.startsWith(skill.file().resolveSibling("")))
                .sorted(Comparator.comparing((Skill skill) -> !skill.file().equals(file))
                        .thenComparingInt(skill -> -skill.file().getNameCount()))
                .map(skill -> step(Gate.SKILL, skill.name(), policy.ruleFor("skill", List.of(skill.name()))))
                .filter(step -> step.decision() != Decision.DENY)
                .findFirst();
    }

    private boolean isPisOwn(Path real) {
        Stream<Path> own = Stream.of(
                setup.user().directory(),
                project().resolve(".pi/npm"),
                project().resolve(".pi/git"));
        return Stream.concat(own, Stream.ofNullable(piPackage)).anyMatch(real::startsWith)
                || policy.infrastructurePaths().stream()
                        .map(policy::expanded)
                        .anyMatch(place -> Filter.isGlob(place)
                                ? Wildcard.matches(place, real.toString())
                                : (real + "/").startsWith(place.replaceFirst("/*$", "/")));
    }

    private List<String> serverNames() {
        JsonNode mcp = setup.snapshot()
                .json(setup.user().directory().resolve("mcp.json"), Dialect.POLICY)
                .value();
        return List.copyOf(
                mcp.path(mcp.has("mcpServers") ? "mcpServers" : "mcp-servers").propertyNames());
    }
}
