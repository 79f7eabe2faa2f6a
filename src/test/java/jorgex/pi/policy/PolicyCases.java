package jorgex.pi.policy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jorgex.pi.Sandbox;
import jorgex.pi.json.Json;
import tools.jackson.databind.node.ObjectNode;

/** Seeded policies and tool calls, made of pieces that are likely to meet. */
public final class PolicyCases {
    private static final List<String> PATHS = words(
            ".env|.env.example|src/a.ts|./src/../.env|src/../../outside/x|~/.ssh/id_rsa|$HOME/notes|/etc/hosts|/dev/null|link/x|alias|id_rsa|key.pem|..|.|a b.txt|é😀.key|@src/a.ts|ROOT/agent/settings.json|ROOT/agent/skills/deploy/SKILL.md|ROOT/agent/skills/deploy/run.sh|ROOT/project/src/a.ts|.pi/npm/x|*|src/*.ts");
    private static final List<String> PATH_PATTERNS = words(
            "*|*.env|*.env.*|.env|src/*|*/.ssh/*|~/*|$HOME/notes|/etc/*|ROOT/outside/*|ROOT/project/*|id_rsa|*.???|*.key|..|1|0");
    private static final List<String> COMMANDS = words(
            "ls|ls -la PATH|cat PATH|cat 'PATH'|cat \"PATH\" PATH|git status|git rebase main|git  rebase|dd if=PATH|/bin/dd x|rm -rf PATH|cd PATH|cd src|cd \"$D\"|cd -|echo hi > PATH|grep PATH PATH|grep -e x -f PATH PATH|sed -i s/a/b/ PATH|rg -g PATH -- -x PATH|sd a PATH PATH|awk -F : '{print}' PATH|curl https://example.com/a.env|X=1 dd x|sudo dd x|env ls|bash -lc 'dd x'|sh script|find . -exec rm {} +|time ls|eval x|echo 'é😀' && dd x|cat pre\"PATH\"|cat <<EOF\nPATH\nEOF\nls|export A=PATH|[ -f PATH ]|cat --file=PATH|7");
    private static final List<String> COMMAND_PATTERNS = words(
            "*|ls|ls *|cat *|git *|git status|git rebase *|dd *|*/dd *|rm -rf *|cd *|echo *|* PATH|?? *|sudo *|(*|*dd*|7|0");
    private static final List<String> FORMS = List.of(
            "A",
            "A",
            "A",
            "A && B",
            "A; B",
            "A || B",
            "A | B",
            "A && B | C",
            "A && B 2>&1 | C",
            "(A; B) && C",
            "{ A; }; B",
            "A & B",
            "echo $(A)",
            "echo \"`A`\"",
            "diff <(A) PATH",
            "if true; then A; fi",
            "for f in a; do A; done",
            "X=$(A)",
            "# note\nA\n  # more\nB",
            "! A",
            "A > PATH",
            "f() { A; }",
            " A ",
            "",
            "# only");
    private static final List<String> MCP_PATTERNS =
            words("*|docs|docs:*|docs_*|mcp_status|mcp_call|mcp_connect_*|find|mcp_server_*|mcp");
    private static final List<String> MCP_INPUTS = words(
            "{}|{'tool':'docs:find'}|{'tool':'find_docs'}|{'tool':'find','server':'docs'}|{'server':'docs'}|{'connect':'docs'}|{'describe':'docs:find'}|{'search':'find'}|{'tool':'other','arguments':{'path':'PATH'}}");
    private static final List<String> FILE_TOOLS = words("read|read|write|edit|grep|ls|viewer");

    private final Random random;
    private final String root;

    /** Furnishes a home with files, links and a skill, and with a policy in one scope or both. */
    public PolicyCases(Sandbox home, long seed) throws IOException {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        root = home.path("..").toString();
        home.write("../outside/x", "");
        home.write("../project/src/a.ts", "");
        Files.createSymbolicLink(home.path("../project/link"), home.path("../outside"));
        Files.createSymbolicLink(home.path("../project/alias"), home.write("../project/.env", ""));
        home.write("skills/deploy/SKILL.md", "---\nname: deploy\ndescription: Deploys.\n---\n");
        home.write("mcp.json", "{\"mcpServers\": {\"docs\": {}}}");
        home.write(Sandbox.POLICY, policy(90));
        if (chance(40)) {
            home.write("../project/.pi/" + Sandbox.POLICY, policy(35));
        }
    }

    public ToolCall call() {
        ObjectNode input = Json.object();
        return switch (random.nextInt(12)) {
            case 0 ->
                new ToolCall(
                        "mcp", Sandbox.MAPPER.readTree(filled(any(MCP_INPUTS)).replace('\'', '"')));
            case 1 ->
                new ToolCall(
                        any(words("skill|web_search|mcp__docs__find|ls")),
                        input.put("name", any(words("deploy|other"))));
            case 2 -> new ToolCall("exec", input.put("cmd", command()).put("dir", chance(50) ? filled("PATH") : ""));
            case 3, 4, 5 -> new ToolCall(any(FILE_TOOLS), input.put("path", filled("PATH")));
            default -> new ToolCall("bash", input.put("command", command()));
        };
    }

    private String policy(int fullness) {
        ObjectNode policy = Json.object();
        ObjectNode permission = policy.putObject("permission");
        List<String> surfaces =
                new ArrayList<>(words("*|path|external_directory|bash|read|write|mcp|skill|mcp__*|?e*|viewer"));
        Collections.shuffle(surfaces, random);
        for (String surface : surfaces.stream()
                .filter(name -> chance(name.equals("?e*") ? 15 : fullness))
                .toList()) {
            if (chance(surface.equals("*") ? 90 : 25)) {
                permission.put(surface, action());
                continue;
            }
            ObjectNode rules = permission.putObject(surface);
            if (chance(70)) {
                rules.put("*", "allow");
            }
            List<String> patterns = switch (surface) {
                case "bash" -> COMMAND_PATTERNS;
                case "mcp" -> MCP_PATTERNS;
                case "skill" -> words("*|deploy|d*");
                default -> PATH_PATTERNS;
            };
            for (int count = random.nextInt(5); count > 0; count--) {
                rules.set(
                        filled(any(patterns)),
                        chance(10) ? Json.object().put("action", "deny").put("reason", "No.") : Json.of(action()));
            }
        }
        if (chance(12)) {
            policy.put("yoloMode", chance(70));
        }
        if (chance(20)) {
            policy.set("piInfrastructureReadPaths", Json.array(List.of(filled(any(words("/etc|~|ROOT/out*"))))));
        }
        if (chance(70)) {
            policy.putObject("shellTools")
                    .putObject("exec")
                    .put("commandArgument", "cmd")
                    .put("workdirArgument", "dir");
        }
        String text = Json.indented(policy);
        return switch (random.nextInt(60)) {
            case 0 -> "\uFEFF" + text;
            case 1 -> text.replaceFirst("\\{", "{\"mine\": 1,");
            case 2 -> text.replaceFirst("\"ask\"", "\"Ask\"");
            case 3 -> text.replaceFirst("\n}", ",\n}");
            case 4 -> text.replaceFirst("\"reason\"", "\"why\"");
            case 5, 6, 7 -> "// mine\r\n/* all */" + text;
            default -> text;
        };
    }

    private String command() {
        return filled(Pattern.compile("\\b[ABC]\\b(?!=)")
                .matcher(any(FORMS))
                .replaceAll(_ -> Matcher.quoteReplacement(any(COMMANDS))));
    }

    private String filled(String text) {
        return Pattern.compile("PATH")
                .matcher(text)
                .replaceAll(_ -> Matcher.quoteReplacement(any(PATHS)))
                .replace("ROOT", root);
    }

    private String action() {
        return any(words("allow|allow|allow|ask|deny"));
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    private String any(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<String> words(String parted) {
        return List.of(parted.split("\\|"));
    }
}
