package jorgex.pi.benchmark;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import jorgex.pi.benchmark.Workspace.Run;

/** An agent directory that is put back, before each run, in a state that gives the command real work. */
final class Home {
    static final List<String> CHANGING_COMMANDS = List.of("sync", "upgrade", "cleanup");

    private static final String MODELS = """
            {
              "providers": {
                "local": {
                  "baseUrl": "http://127.0.0.1:11434/v1",
                  "api": "openai-completions",
                  "apiKey": "none",
                  "models": [{ "id": "small", "contextWindow": 32768 }]
                }
              }
            }
            """;
    private static final String OLD_POLICY = "{\"permission\": {\"read\": \"allow\"}}\n";

    private static final int PACKAGES = 3;
    private static final int SKILLS = 17;

    private final Workspace workspace;
    private final String name;
    private final Path root;
    private final Path agent;

    private Home(Workspace workspace, String name) {
        this.workspace = workspace;
        this.name = name;
        root = workspace.directory().resolve(name);
        agent = root.resolve("agent");
    }

    static Home usual(Workspace workspace) throws IOException, InterruptedException {
        return new Home(workspace, "usual").furnish(1, 12, 1);
    }

    /** Ten times the packages, skills and themes, settings just under the 1 MiB limit, and a full history. */
    static Home large(Workspace workspace) throws IOException, InterruptedException {
        return new Home(workspace, "large").furnish(10, 24_000, 55);
    }

    String name() {
        return name;
    }

    Path settingsLock() {
        return agent.resolve("settings.json.lock");
    }

    Path settings() {
        return agent.resolve("settings.json");
    }

    /** Puts the home in its synced state, and returns the variables that lead to it. */
    Map<String, String> synced() throws IOException {
        Workspace.delete(agent);
        Workspace.copy(startOf("cleanup"), agent);
        return variables();
    }

    /** Runs a contract command on a fresh copy of its starting state, under {@code wrapper} if there is one. */
    Run run(String command, String... wrapper) throws IOException, InterruptedException {
        Workspace.delete(agent);
        Workspace.copy(startOf(CHANGING_COMMANDS.contains(command) ? command : "cleanup"), agent);
        return launch(command, wrapper);
    }

    private Home furnish(int scale, int enabledModels, int pastSyncs) throws IOException, InterruptedException {
        Files.createDirectories(agent);
        Files.setPosixFilePermissions(
                Files.writeString(root.resolve("engram"), "#!/bin/sh\n"), PosixFilePermissions.fromString("rwx------"));
        Files.writeString(agent.resolve("settings.json"), settings(scale, enabledModels));
        Files.writeString(agent.resolve("models.json"), MODELS);
        install();
        enlarge(scale);
        for (int i = 0; i < pastSyncs; i++) {
            launch("sync");
            launch("cleanup");
        }
        Workspace.copy(agent, startOf("sync"));

        launch("sync");
        Workspace.copy(agent, startOf("cleanup"));

        Files.writeString(agent.resolve("extensions/pi-permission-system/config.json"), OLD_POLICY);
        Files.writeString(agent.resolve("jorgex-pi/permissions-lifecycle.v1.json"), receiptOwning(OLD_POLICY));
        Workspace.copy(agent, startOf("upgrade"));
        return this;
    }

    /** What a Pi in use has on disk beside its settings: packages, skills, a login and Engram's server. */
    private void install() throws IOException {
        Map<String, String> versions =
                Map.of("gentle-engram", "0.1.13", "pi-mcp-adapter", "2.36.0", "jorgex-pi", "0.8.29");
        for (var each : versions.entrySet()) {
            write(
                    "npm/node_modules/" + each.getKey() + "/package.json",
                    "{\"version\": \"%s\"}".formatted(each.getValue()));
        }
        writeResources("jorgex-pi", "JorgeX", "skill");
        write("auth.json", "{\"openai-codex\": {\"type\": \"oauth\"}}");
        write("mcp.json", """
                {"mcpServers": {"engram": {"command": "%s", "args": ["mcp", "--tools=agent"], "lifecycle": "lazy", "directTools": false}}}""".formatted(root.resolve("engram")));
    }

    private void enlarge(int scale) throws IOException {
        for (String name : furtherPackages(scale)) {
            write("npm/node_modules/" + name + "/package.json", "{\"version\": \"1.0.0\"}");
        }
        for (String name : furtherPackages(scale).subList(0, scale - 1)) {
            writeResources(name, name, name + "-skill");
        }
    }

    private static List<String> furtherPackages(int scale) {
        return IntStream.range(PACKAGES, PACKAGES * scale)
                .mapToObj("package-%d"::formatted)
                .toList();
    }

    private void writeResources(String owner, String theme, String skill) throws IOException {
        String directory = "npm/node_modules/" + owner;
        write(
                directory + "/themes/" + theme + ".json",
                Files.readString(workspace.dist().resolve("assets/themes/JorgeX.json"))
                        .replace("JorgeX", theme));
        for (int index = 0; index < SKILLS; index++) {
            write(
                    directory + "/skills/" + skill + "-" + index + "/SKILL.md",
                    "---\ndescription: Does one thing well.\n---\n" + "A line of advice.\n".repeat(100));
        }
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(agent.resolve(name).getParent());
        Files.writeString(agent.resolve(name), text);
    }

    private Map<String, String> variables() {
        return Map.of(
                "PI_CODING_AGENT_DIR",
                agent.toString(),
                "ENGRAM_BIN",
                root.resolve("engram").toString());
    }

    private Path startOf(String command) {
        return root.resolve("before-" + command);
    }

    private Run launch(String command, String... wrapper) throws IOException, InterruptedException {
        var words = new ArrayList<>(List.of(wrapper));
        words.addAll(List.of(workspace.dist().resolve("bin/jorgex-pi").toString(), command, "--json"));
        Run run = workspace.run(words, variables());
        String proof = switch (command) {
            case "sync" -> "created:settings.defaultModel";
            case "cleanup" -> "removed:settings.defaultModel";
            case "upgrade" -> "upgraded:permissions.config";
            default -> "\"ok\":true";
        };
        if (!run.output().contains(proof)) {
            throw new IOException(command + " did not do its work: " + run.output());
        }
        return run;
    }

    private static String settings(int scale, int enabledModels) {
        String packages = furtherPackages(scale).stream()
                .map("\n    \"npm:%s@1.0.0\","::formatted)
                .collect(joining());
        String models = IntStream.range(0, enabledModels)
                .mapToObj("    \"some-provider/some-long-model-%05d\""::formatted)
                .collect(joining(",\n"));
        return """
                {
                  "lastChangelogVersion": "1.11.0",
                  "defaultThinkingLevel": "high",
                  "packages": [%s
                    "npm:gentle-engram@0.1.13",
                    "npm:pi-mcp-adapter@2.36.0",
                    "npm:jorgex-pi@0.8.29"
                  ],
                  "compaction": { "enabled": true, "reserveTokens": 16384 },
                  "enabledModels": [
                %s
                  ]
                }
                """.formatted(packages, models);
    }

    private static String receiptOwning(String policy) {
        return """
                {"schemaVersion": 1, "initialized": true, "owned": {"configSha256": "%s"}}
                """.formatted(sha256(policy));
    }

    private static String sha256(String text) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError(impossible);
        }
    }
}
