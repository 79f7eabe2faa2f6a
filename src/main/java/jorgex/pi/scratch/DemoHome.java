package jorgex.pi.scratch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.PiHome;

/** A throwaway home that looks lived in, for trying the product without touching one's own. Closing deletes it. */
public final class DemoHome implements AutoCloseable {
    private static final String SETTINGS = """
            {
              "lastChangelogVersion": "1.11.0",
              "defaultProvider": "openai-codex",
              "defaultThinkingLevel": "high",
              "enabledModels": ["openai-codex/gpt-5.6-sol", "ollama/*"],
              "quietStartup": false,
              "colapseChangelog": true,
              "packages": [
                "npm:gentle-engram@0.1.13",
                "npm:pi-mcp-adapter@2.36.0",
                "npm:jorgex-pi@0.8.29"
              ],
              "compaction": {
                "enabled": true,
                "reserveTokens": 16384
              }
            }
            """;

    private static final String MODELS = """
            {
              "providers": {
                // Runs on this machine, for work on the train.
                "ollama": {
                  "baseUrl": "http://localhost:11434/v1",
                  "api": "openai-completions",
                  "models": [{ "id": "qwen3-coder" }],
                  "apiKey": "not-a-real-key"
                }
              }
            }
            """;

    /** Only enough of a Pi to be found. There is no program to run. */
    private static final String PI = """
            { "name": "@earendil-works/pi-coding-agent", "version": "1.11.0" }
            """;

    private final Path root;
    private final PiHome home;

    private DemoHome(Path root) {
        this.root = root;
        Map<String, String> variables = Map.of(
                "HOME", root.toString(),
                "USERPROFILE", root.toString(),
                "PATH", root.resolve(".local/bin").toString());
        this.home =
                PiHome.resolve(new Environment(variables, root.resolve("code/orchard"), root.toString()), null, null);
    }

    public static DemoHome create() {
        DemoHome demo = new DemoHome(ScratchDirectory.create("demo").root());
        try {
            Files.createDirectories(demo.home.project());
            write(demo.home.settings(), SETTINGS);
            write(demo.home.models(), MODELS);
            Path install = demo.home.directory().resolve("install");
            write(install.resolve("current-version"), "1.11.0\n");
            Path packages = install.resolve("releases/1.11.0/node_modules/@earendil-works");
            write(packages.resolve("pi-coding-agent/package.json"), PI);
            write(
                    packages.resolve("pi-ai/dist/providers/data/openai-codex.json"),
                    "{\"responses\": {\"sol\": {\"id\": \"gpt-5.6-sol\"}}}");
            String engram = demo.home.environment().isWindows() ? "engram.exe" : "engram";
            Path program = write(demo.root.resolve(".local/bin").resolve(engram), "");
            program.toFile().setExecutable(true);
            DemoResources.writeTo(demo.home, program);
            return demo;
        } catch (IOException failure) {
            demo.close();
            throw ScratchDirectory.refusal(demo.root, failure);
        }
    }

    public PiHome home() {
        return home;
    }

    /** Overrules one of the defaults, as a user would in Pi's own settings menu. */
    public void showThinkingAgain() {
        try {
            String settings = Files.readString(home.settings());
            write(home.settings(), settings.replace("\"hideThinkingBlock\": true", "\"hideThinkingBlock\": false"));
        } catch (IOException failure) {
            throw ScratchDirectory.refusal(home.settings(), failure);
        }
    }

    @Override
    public void close() {
        new ScratchDirectory(root).close();
    }

    static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.resolveSibling(""));
        return Files.writeString(file, text);
    }
}
