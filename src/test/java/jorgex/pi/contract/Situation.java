package jorgex.pi.contract;

import static jorgex.pi.Sandbox.POLICY;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.Sha256;
import jorgex.pi.lifecycle.bundle.Companion;
import jorgex.pi.scratch.DemoActivity;

/** Homes that between them bring out every state and action that the contract names. */
enum Situation {
    EMPTY,
    REGISTERED,
    FETCHED,
    LIVED_IN,
    SYNCED,
    EDITED_SINCE_SYNC,
    POLICY_DELETED,
    POLICY_OUTDATED,
    POLICY_OF_THE_USER,
    POLICY_MALFORMED,
    POLICY_TOO_LARGE,
    SETTINGS_MALFORMED,
    SETTINGS_LINKED_TO_NOTHING,
    MODELS_MISSHAPEN,
    REGISTERED_TWICE,
    ENGRAM_RELATIVE,
    CONTEXT7_TAKEN,
    MCP_MALFORMED,
    RECEIPT_INVALID,
    RECORDS_UNREADABLE,
    HISTORY_DAMAGED,
    HISTORY_IS_A_FILE,
    JOURNAL_DAMAGED;

    Object arrange(Sandbox home) throws IOException {
        return switch (this) {
            case EMPTY -> home;
            case REGISTERED -> home.registered();
            case FETCHED -> {
                // The least that Git takes for a repository.
                home.write("../project/.git/HEAD", "ref: refs/heads/main\n");
                List.of("objects/.keep", "refs/.keep").forEach(name -> home.write("../project/.git/" + name, ""));
                home.write(
                        "../bin/package.json",
                        "{\"name\": \"@earendil-works/pi-coding-agent\", \"version\": \"1.11.0\"}");
                home.write("../bin/pi", "#!/bin/sh\necho 1.11.0").toFile().setExecutable(true);
                yield home.set("PATH", home.path("../bin").toString()).fetched(Companion.values());
            }
            case SYNCED -> home.registered().succeed("sync");
            case LIVED_IN -> {
                DemoActivity.writeTo(home.home(), Instant.now());
                yield home;
            }
            case EDITED_SINCE_SYNC -> editEverything(home);
            case POLICY_DELETED -> {
                home.succeed("sync");
                yield Files.deleteIfExists(home.path(POLICY));
            }
            case POLICY_OUTDATED -> ownAnOlderPolicy(home);
            case POLICY_OF_THE_USER -> home.registered().write(POLICY, "{}");
            case POLICY_MALFORMED -> home.registered().write(POLICY, "{");
            case POLICY_TOO_LARGE -> home.registered().write(POLICY, " ".repeat(1 << 20) + "{}");
            case SETTINGS_MALFORMED -> home.write("settings.json", "{\"theme\": \"dark\",}");
            case SETTINGS_LINKED_TO_NOTHING -> Files.createSymbolicLink(home.path("settings.json"), Path.of("gone"));
            case MODELS_MISSHAPEN -> home.write("models.json", "{\"providers\": []}");
            case REGISTERED_TWICE ->
                home.write("settings.json", "{\"packages\": [\"npm:jorgex-pi@0.8.29\", \"npm:jorgex-pi@0.8.28\"]}");
            case ENGRAM_RELATIVE -> home.registered().set("ENGRAM_BIN", "engram");
            case CONTEXT7_TAKEN -> home.registered().write("mcp.json", "{\"mcpServers\": {\"context7\": {}}}");
            case MCP_MALFORMED -> home.registered().write("mcp.json", "{");
            case RECEIPT_INVALID -> home.registered().write("jorgex-pi/experience-lifecycle.v1.json", "{}");
            // A link to itself cannot be read even by root.
            case RECORDS_UNREADABLE -> Files.createSymbolicLink(home.path("jorgex-pi"), Path.of("jorgex-pi"));
            case HISTORY_DAMAGED -> home.write("jorgex-pi/history/1.json", "{");
            case HISTORY_IS_A_FILE -> home.write("jorgex-pi/history", "");
            case JOURNAL_DAMAGED -> home.write("jorgex-pi/history/1.journal.json", "{");
        };
    }

    private static Sandbox editEverything(Sandbox home) {
        home.succeed("sync");
        home.write("settings.json", """
                {"defaultProvider": "local", "defaultModel": "small", "theme": "light", "quietStartup": false}
                """);
        home.write("models.json", home.read("models.json").replace("872000", "400000"));
        List.of(POLICY, "themes/JorgeX.json").forEach(name -> home.write(name, home.read(name) + "\n"));
        return home;
    }

    private static Path ownAnOlderPolicy(Sandbox home) {
        String policy = "{\"permission\": {\"read\": \"allow\"}}\n";
        home.registered().write(POLICY, policy);
        return home.write("jorgex-pi/permissions-lifecycle.v1.json", """
                {"schemaVersion": 1, "initialized": true, "owned": {"configSha256": "%s"}}
                """.formatted(Sha256.of(policy)));
    }
}
