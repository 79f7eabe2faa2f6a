package jorgex.pi.realpi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.Snapshot;
import tools.jackson.databind.JsonNode;

/** A scratch home in which the built launcher and real Pi both run, offline and with none of the caller's environment. */
final class PiHome {
    private final Path home;
    private final Path project;
    private final Path tools;
    private final Path logs;

    PiHome(Path scratch) throws IOException {
        this(scratch, "project");
    }

    PiHome(Path scratch, String projectName) throws IOException {
        home = Files.createDirectory(scratch.resolve("home"));
        project = Files.createDirectory(home.resolve(projectName));
        tools = Files.createDirectory(scratch.resolve("tools"));
        logs = Files.createDirectory(scratch.resolve("logs"));
        // Pi warns when it finds no fd or ripgrep. Nothing here searches, so they need only exist.
        for (String tool : List.of("fd", "rg")) {
            Files.writeString(tools.resolve(tool), "#!/bin/sh\n");
            Files.setPosixFilePermissions(tools.resolve(tool), PosixFilePermissions.fromString("rwx------"));
        }
    }

    /** A path in the agent directory. */
    Path file(String name) {
        return home.resolve(".pi/agent").resolve(name);
    }

    Path project() {
        return project;
    }

    String read(String name) throws IOException {
        return Files.readString(file(name));
    }

    void write(String name, String content) throws IOException {
        Files.createDirectories(file(name).getParent());
        Files.writeString(file(name), content);
    }

    /** Pi passes over a default model whose provider has no credential. This one never expires, so is never sent. */
    void signInToCodex() throws IOException {
        write("auth.json", """
                {"openai-codex": {"type": "oauth", "access": "unused", "refresh": "unused", "expires": 99999999999999}}
                """);
    }

    /** Runs a command of ours that must succeed, and gives its result. */
    JsonNode jorgex(String... arguments) throws Exception {
        Child.Output output = run(Installed.launcher(), arguments).succeeded();
        assertThat(output.stderr()).isEmpty();
        return output.lastRecord().required("result");
    }

    /** The model that Pi starts with, as its RPC mode reports it. */
    JsonNode activeModel(PiRelease pi) throws Exception {
        try (Child rpc = start(pi.program(), "--mode", "rpc", "--offline", "--no-session")) {
            rpc.send("{\"id\":\"state\",\"type\":\"get_state\"}");
            rpc.awaitOutput("\"get_state\"");
            Child.Output output = rpc.finish().succeeded();
            assertThat(output.stderr()).isEmpty();
            return output.lastRecord().requiredAt("/data/model");
        }
    }

    /** Every release reports a bad settings.json or models.json on this command's stderr, and exits 0. */
    Child.Output listModels(PiRelease pi) throws Exception {
        return run(pi.program(), "--offline", "--list-models").succeeded();
    }

    /** Starts Pi's terminal interface and gives what it shows once it takes commands. */
    Screen screen(PiRelease pi) throws Exception {

        try (Terminal terminal = terminal(pi, 160)) {
            // Start-up notices follow the first frame. Pi answers a command only after them.
            return terminal.enter("/session", "Session Info");
        }
    }

    Terminal terminal(PiRelease pi, int columns) throws Exception {
        return new Terminal(this, pi, Files.createTempDirectory(logs, "").resolve("tmux"), columns);
    }

    Child.Output run(Path program, String... arguments) throws Exception {
        try (Child child = start(program, arguments)) {
            return child.finish();
        }
    }

    Child start(Path program, String... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(program.toString()).directory(project.toFile());
        builder.command().addAll(List.of(arguments));
        builder.environment().clear();
        builder.environment().putAll(variables());
        return new Child(builder, logs);
    }

    /** This home as our code sees it, in this process. */
    Snapshot look() {
        Environment environment = new Environment(variables(), project, "/nonexistent");
        return new Snapshot(jorgex.pi.agent.PiHome.resolve(environment, null, null), List.of());
    }

    private Map<String, String> variables() {
        return Map.of(
                "HOME", home.toString(),
                "PATH", tools + ":" + Installed.node().getParent() + ":/usr/bin:/bin",
                "TMPDIR", logs.toString(),
                "LANG", "C.UTF-8",
                "PI_OFFLINE", "1",
                "PI_SKIP_VERSION_CHECK", "1",
                "PI_TELEMETRY", "0");
    }
}
