package jorgex.pi.faults;

import static jorgex.pi.Sandbox.MAPPER;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jorgex.pi.Sandbox;
import jorgex.pi.lifecycle.bundle.Companion;
import tools.jackson.databind.JsonNode;

/** A home that gives every command and page something to show. The mark is a part of every name in it. */
public record LivedInHome(Sandbox sandbox, String mark) {
    public static final String CRASH = "Unexpected|Exception|INTERNAL";

    /** Every command but the window, with § for the mark. None of these changes Pi's files. */
    private static final List<String> LOOKS = List.of(
            "status --text",
            "doctor --text",
            "models --text",
            "check",
            "check --report",
            "settings",
            "packages",
            "skills",
            "policy show",
            "policy explain bash rule§",
            "policy explain read path§",
            "ownership",
            "history",
            "sync --dry-run --text",
            "cleanup --dry-run --text",
            "theme list",
            "theme check",
            "theme check theme§",
            "theme preview theme§",
            "header",
            "pi info",
            "pi state",
            "pi model provider§/model§",
            "pi compact session§ --yes",
            "trial list",
            "trial compare old",
            "trial probe old",
            "trial run none§",
            "work",
            "usage",
            "usage --csv",
            "tidy --dry-run",
            "bridge",
            "git-read log ref§");

    private static final List<String> CHANGES = List.of(
            "fix FINDING",
            "sync --text",
            "upgrade --text",
            "theme use theme§",
            "undo",
            "install",
            "uninstall",
            "cleanup --text",
            "trial create new --drop package§",
            "trial delete old --yes",
            "tidy --yes");

    public static LivedInHome in(Path scratch) throws IOException {
        return in(scratch, "");
    }

    public static LivedInHome in(Path scratch, String mark) throws IOException {
        Sandbox sandbox = new Sandbox(scratch.toRealPath().resolve("root" + mark));
        LivedInHome home = new LivedInHome(sandbox.installed().fetched(Companion.values()), mark);
        home.writeConfiguration();
        home.writePi();
        home.writeActivity();
        sandbox.succeed("sync", "--keep-model");
        sandbox.succeed("trial", "create", "old");
        return home;
    }

    public List<List<String>> looks() {
        return split(LOOKS);
    }

    public List<List<String>> changes() {
        return split(CHANGES);
    }

    public List<List<String>> commands() {
        return Stream.concat(looks().stream(), changes().stream()).toList();
    }

    public Sandbox.Answer run(List<String> command) {
        return sandbox.run(command.toArray(String[]::new));
    }

    /** Both streams, as a terminal would get them. */
    public String say(List<String> command) {
        Sandbox.Answer answer = run(command);
        return answer.out() + answer.err();
    }

    /** The text of every file in the agent directory, the project and the user's home. */
    public Map<Path, String> files() throws IOException {
        try (Stream<Path> tree = Files.walk(sandbox.path(".."))) {
            return tree.filter(Files::isRegularFile)
                    .collect(Collectors.toMap(file -> file, file -> sandbox.read(file.toString())));
        }
    }

    private List<List<String>> split(List<String> lines) {
        return lines.stream()
                .map(line -> Stream.of(line.split(" "))
                        .map(word -> word.equals("FINDING") ? misspelling() : word.replace("§", mark))
                        .toList())
                .toList();
    }

    /** The id of a finding that has a repair. */
    private String misspelling() {
        return sandbox.run("check", "--json")
                .json()
                .at("/result/findings")
                .valueStream()
                .filter(finding -> finding.toString().contains("colapseChangelog"))
                .map(finding -> finding.path("id").asString())
                .findFirst()
                .orElseThrow();
    }

    private void writeConfiguration() throws IOException {
        json("settings.json", """
                {"packages": ["npm:gentle-engram@0.1.13", "npm:pi-mcp-adapter@2.36.0", "./package§", "npm:gone§"],
                 "colapseChangelog": true, "key§": "value§", "enabledModels": ["provider§/model§", "other§"]}""");
        json("../project/.pi/settings.json", """
                {"defaultProvider": "provider§", "defaultModel": "model§", "key§": {"inner§": ["value§"]}}""");
        sandbox.write(
                "trust.json", MAPPER.createObjectNode().put(project(), true).toString());
        json("models.json", """
                {"providers": {"provider§": {"baseUrl": "http://localhost/§", "api": "openai-completions",
                 "apiKey": "$KEY", "models": [{"id": "model§"}]}}}""");
        json("mcp.json", """
                {"mcpServers": {"server§": {"command": "program§", "args": ["word§"]}}}""");
        json("../project/.pi/" + Sandbox.POLICY, """
                {"permission": {"bash": {"rule§": "deny"}, "tool§": "ask"}}""");
        json("package§/package.json", """
                {"name": "package§", "version": "1§", "pi": {"skills": ["lost§"]}}""");
        json("skills/skill§/SKILL.md", "---\nname: \"skill§\"\ndescription: \"About§\"\n---\n");
        json(
                "themes/theme§.json",
                Files.readString(Sandbox.PRODUCT.asset("themes/JorgeX.json")).replace("\"JorgeX\"", "\"theme§\""));
        json("themes/broken§.json", "{\"name\": \"broken§\", \"colors\": {\"accent\": \"colour§\"}}");
    }

    /** Enough of a Pi to be found and started. All that it does is complain. */
    private void writePi() throws IOException {
        String pi = "install/releases/1.11.0/node_modules/@earendil-works/pi-coding-agent/";
        json("install/current-version", "1.11.0");
        json(pi + "package.json", "{\"name\": \"@earendil-works/pi-coding-agent\", \"version\": \"1.11.0\"}");
        Path program = sandbox.write(pi + "pi", "#!/bin/sh\necho 'Error: complaint" + mark + "' >&2\nexit 1\n");
        Files.setPosixFilePermissions(program, PosixFilePermissions.fromString("rwx------"));
    }

    private void writeActivity() {
        JsonNode cwd = MAPPER.valueToTree(project());
        json("sessions/session§.jsonl", """
                {"type":"session","version":3,"id":"session§","timestamp":"2026-01-02T03:04:05Z","cwd":%s}
                {"type":"message","id":"a","parentId":null,"timestamp":"2026-01-02T03:04:06Z","message":{"role":"assistant","provider":"provider§","model":"model§","usage":{"input":9,"output":1,"cost":{"total":1}}}}
                {"type":"custom","id":"b","parentId":"a","customType":"goal-state","data":{"goal":{"id":"g","text":"Goal§","status":"paused§"}}}
                """.formatted(cwd));
        text("../project/work/plan§/plan.md", """
                # Plan§
                **Status**: Status§
                ## Success criteria
                - [x] **SC-01**: Criterion§
                ## Tasks
                | # | Agent | Task | SC | Status |
                |---|---|---|---|---|
                | 01§ | agent§ | Task§ | SC-01 | status§ |
                """);
        text("../project/.pi/plan/goals§.md", "## Objective\nObjective§\n## Goals\n- [x] goal: Goal§\n");
        json("../project/.ues-work/run§/STATE.json", """
                {"status": "status§", "nextAction": "Next§", "tasks": {"T§": {"status": "pending"}}}""");
        json("../project/.ues-work/run§/PLAN.json", "{\"tasks\": [{\"id\": \"T§\", \"title\": \"Title§\"}]}");
        text("../project/.ues-traces/trace§.jsonl", "{}\n");
    }

    private String project() {
        return sandbox.path("../project").toString();
    }

    private void json(String name, String text) {
        String escaped = mark.chars().mapToObj("\\u%04x"::formatted).collect(Collectors.joining());
        sandbox.write(name.replace("§", mark), text.replace("§", escaped));
    }

    /** A line break in the mark would make another document of it. */
    private void text(String name, String text) {
        sandbox.write(name.replace("§", mark), text.replace("§", mark.replaceAll("\\R", "")));
    }
}
