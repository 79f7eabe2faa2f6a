package jorgex.pi.policy;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jorgex.pi.agent.loading.Scope;
import jorgex.pi.agent.loading.Setup;
import jorgex.pi.json.Json;
import tools.jackson.databind.JsonNode;

/** The user's policy with the project's laid over it. Of the rules that match, the last decides. */
public final class Policy {
    static final String ANY = "*";

    private static final List<String> MCP_LOOKS =
            List.of("mcp_status", "mcp_list", "mcp_search", "mcp_describe", "mcp_connect");

    private static final Pattern UNDER_ANY_PATH = Pattern.compile("/?\\*.+");
    private static final Pattern INDEX = Pattern.compile("0|[1-9]\\d{0,8}");

    private final List<PolicyLayer> layers;
    private final String home;
    private final List<Rule> rules = new ArrayList<>();

    /** Each rule's pattern, with the home directory spelt out. */
    private final List<String> patterns;

    /** By index. Each costs a pass over the rules, and is asked for again for every rule of the project's. */
    private final Map<Integer, Optional<Rule>> shadows = new ConcurrentHashMap<>();

    private Policy(List<PolicyLayer> layers, String home) {
        this.layers = layers;
        this.home = home;
        Map<String, Map<String, Rule>> surfaces = merge(layers);
        Rule universal = surfaces.getOrDefault(ANY, Map.of()).get(ANY);
        surfaces.remove(ANY);
        rules.add(
                universal != null && isShorthand(universal)
                        ? new Rule(
                                ANY,
                                ANY,
                                universal.decision(),
                                universal.layer(),
                                universal.member(),
                                Rule.Kind.FALLBACK)
                        : new Rule(ANY, ANY, Decision.ASK, null, List.of(), Rule.Kind.FALLBACK));
        if (surfaces.getOrDefault("mcp", Map.of()).values().stream()
                .anyMatch(rule -> rule.decision() == Decision.ALLOW)) {
            MCP_LOOKS.forEach(
                    look -> rules.add(new Rule("mcp", look, Decision.ALLOW, null, List.of(), Rule.Kind.IMPLIED)));
        }
        inJavaScriptOrder(surfaces).flatMap(Policy::inJavaScriptOrder).forEach(rules::add);
        patterns = rules.stream().map(rule -> expanded(rule.pattern())).toList();
    }

    /** The project's file counts whether or not the project is trusted. */
    public static Policy in(Setup setup) {
        return new Policy(
                List.of(PolicyLayer.of(setup.user(), setup), PolicyLayer.of(setup.project(), setup)),
                setup.user().environment().home().toString());
    }

    public Policy withoutProject() {
        return new Policy(layers.subList(0, 1), home);
    }

    /** The user's, and then the project's. */
    public List<PolicyLayer> layers() {
        return layers;
    }

    /** The fallback first. */
    public List<Rule> rules() {
        return Collections.unmodifiableList(rules);
    }

    /** The file that turns every asking rule into an allowing one, if one does. */
    public Optional<PolicyLayer> yolo() {
        return setterOf("yoloMode")
                .filter(layer -> layer.value().path("yoloMode").booleanValue());
    }

    /** The last rule that matches any of a thing's spellings. */
    public Rule ruleFor(String surface, Collection<String> spellings) {
        return rules.reversed().stream()
                .filter(rule -> Wildcard.matches(rule.surface(), surface)
                        && spellings.stream().anyMatch(text -> Wildcard.matches(expanded(rule.pattern()), text)))
                .findFirst()
                .orElseThrow();
    }

    /** The rule that decides the plainest thing that another rule, perhaps of another policy, speaks of. */
    public Rule ruleCovering(Rule other) {
        return ruleFor(other.surface(), List.of(expanded(other.pattern())));
    }

    /** The later rule that matches all that this one does, and so always has the last word. */
    public Optional<Rule> shadowOf(int index) {
        return shadows.computeIfAbsent(
                index,
                _ -> IntStream.iterate(rules.size() - 1, last -> last > index, last -> last - 1)
                        .filter(last -> covers(last, index))
                        .mapToObj(rules::get)
                        .findFirst());
    }

    /** A rule's shadow, if that decides otherwise. Most rules agree with most later ones, which is quick to see. */
    public Optional<Rule> overrulerOf(int index) {
        Decision decision = rules.get(index).decision();
        for (int later = index + 1; later < rules.size(); later++) {
            if (rules.get(later).decision() != decision && covers(later, index)) {
                return shadowOf(index).filter(shadow -> shadow.decision() != decision);
            }
        }
        return Optional.empty();
    }

    /**
     * The user's denials that a rule of the project's opens in part, as {@code ~/*} opens {@code *.env}. A denial of a
     * command under any path is left out: every rule that allows arguments overlaps it, and harmlessly.
     */
    public List<Rule> denialsOpenedBy(int index) {
        Rule opening = rules.get(index);
        if (!opening.isProjects() || opening.decision() == Decision.DENY) {
            return List.of();
        }
        return IntStream.range(lastExceptionFor(index) + 1, index)
                .filter(earlier -> {
                    Rule denial = rules.get(earlier);
                    return denial.decision() == Decision.DENY
                            && denial.kind() == Rule.Kind.WRITTEN
                            && !denial.isProjects()
                            && !(denial.surface().equals("bash")
                                    && UNDER_ANY_PATH.matcher(denial.pattern()).matches())
                            && Wildcard.covers(opening.surface(), denial.surface())
                            && Wildcard.overlaps(patterns.get(index), patterns.get(earlier))
                            && shadowOf(earlier).isEmpty();
                })
                .mapToObj(rules::get)
                .toList();
    }

    /** The last rule of the user's own that opens as much as this one, so that denials before it lose nothing; or -1. */
    private int lastExceptionFor(int index) {
        return IntStream.iterate(index - 1, earlier -> earlier >= 0, earlier -> earlier - 1)
                .filter(earlier -> !rules.get(earlier).isProjects()
                        && rules.get(earlier).decision() != Decision.DENY
                        && covers(earlier, index))
                .findFirst()
                .orElse(-1);
    }

    private boolean covers(int wider, int narrower) {
        return Wildcard.covers(patterns.get(wider), patterns.get(narrower))
                && Wildcard.covers(
                        rules.get(wider).surface(), rules.get(narrower).surface());
    }

    /** What a rule comes to, yoloMode included. */
    public Decision effectOf(Rule rule) {
        return rule.decision() == Decision.ASK && yolo().isPresent() ? Decision.ALLOW : rule.decision();
    }

    /** How a tool other than bash runs a shell, if the policy says that it does. */
    JsonNode shellTool(String tool) {
        return layers.reversed().stream()
                .map(layer -> layer.value().path("shellTools").path(tool))
                .filter(JsonNode::isObject)
                .findFirst()
                .orElse(Json.object());
    }

    List<String> infrastructurePaths() {
        String key = "piInfrastructureReadPaths";
        return setterOf(key)
                .map(layer -> Scope.strings(layer.value().path(key)))
                .orElse(List.of());
    }

    /** A leading {@code ~} or {@code $HOME} stands for the home directory, in patterns and in paths. */
    String expanded(String text) {
        int prefix = text.startsWith("~") ? 1 : text.startsWith("$HOME") ? "$HOME".length() : 0;
        return prefix > 0 && (text.length() == prefix || text.charAt(prefix) == '/')
                ? home + text.substring(prefix)
                : text;
    }

    private Optional<PolicyLayer> setterOf(String key) {
        return layers.reversed().stream()
                .filter(layer -> layer.value().has(key))
                .findFirst();
    }

    /** Two maps merge, a pattern keeping its first place. A bare action on either side replaces the whole surface. */
    private static Map<String, Map<String, Rule>> merge(List<PolicyLayer> layers) {
        Map<String, Map<String, Rule>> surfaces = new LinkedHashMap<>();
        for (PolicyLayer layer : layers) {
            layer.value().path(PolicyLayer.PERMISSION).forEachEntry((surface, value) -> {
                Map<String, Rule> patterns = surfaces.computeIfAbsent(surface, _ -> new LinkedHashMap<>());
                if (value.isString() || patterns.values().stream().anyMatch(Policy::isShorthand)) {
                    patterns.clear();
                }
                if (value.isString()) {
                    patterns.put(
                            ANY,
                            new Rule(
                                    surface,
                                    ANY,
                                    Decision.of(value),
                                    layer,
                                    List.of(PolicyLayer.PERMISSION, surface),
                                    Rule.Kind.WRITTEN));
                }
                value.forEachEntry((pattern, action) -> patterns.put(
                        pattern,
                        new Rule(
                                surface,
                                pattern,
                                Decision.of(action),
                                layer,
                                List.of(PolicyLayer.PERMISSION, surface, pattern),
                                Rule.Kind.WRITTEN)));
            });
        }
        return surfaces;
    }

    private static boolean isShorthand(Rule rule) {
        return rule.member().size() == 2;
    }

    /** JavaScript lists the keys that look like indexes first, by their value. */
    private static <V> Stream<V> inJavaScriptOrder(Map<String, V> members) {
        return members.entrySet().stream()
                .sorted(Comparator.comparingLong(member ->
                        INDEX.matcher(member.getKey()).matches() ? Long.parseLong(member.getKey()) : Long.MAX_VALUE))
                .map(Map.Entry::getValue);
    }
}
