package jorgex.pi.health.deep;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jorgex.pi.agent.Child;
import jorgex.pi.agent.Context7;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.PackageEntry;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.Progress;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.loading.Listing;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Json;
import jorgex.pi.lifecycle.bundle.Companion;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** What our package may offer in a session of Pi. Files are judged by the checks that {@code check} runs. */
public final class Bridge {
    private static final Duration PLAYWRIGHT_PATIENCE = Duration.ofSeconds(5);
    private static final List<String> WORKFLOWS = List.of("none", "summary-review", "auto-summary");

    private final Patient patient;
    private final ObjectNode verdict = Json.object();
    private final ArrayNode notices = verdict.putArray("notices");

    private Bridge(Patient patient) {
        this.patient = patient;
    }

    public static ObjectNode in(Snapshot snapshot, Product product, Instant now) {
        Bridge bridge = new Bridge(Patient.of(snapshot, product, null, now));
        bridge.gate();
        bridge.web();
        List<Finding> handOffs = StackFiles.examine(bridge.patient).toList();
        bridge.servers(bridge.handOff("devtools", handOffs));
        bridge.handOff("playwright", handOffs).ifPresent(bridge::playwright);
        return bridge.verdict;
    }

    /** Two copies of a companion would each keep their own state. Goal's harm no other tool. */
    private void gate() {
        for (Companion companion : Companion.values()) {
            List<String> sources = patient.setup().packages().stream()
                    .filter(listing -> companion.isIn(listing)
                            && Files.exists(listing.source().root())
                            && (listing.runsCode() || (companion == Companion.GOAL && listing.counts())))
                    .map(Listing::title)
                    .toList();
            if (sources.size() > 1) {
                verdict.put(
                        companion == Companion.GOAL ? "goalHeldBack" : "blocked",
                        companion.shortName() + " comes from " + String.join(" and from ", sources)
                                + ". Delete one entry, and type /reload.");
            }
        }
        CompanionFiles.examine(patient)
                .filter(finding -> finding.check().equals("goal-config"))
                .findFirst()
                .ifPresent(finding -> verdict.put("goalHeldBack", finding.message() + " Mend it, and type /reload."));
    }

    private void web() {
        JsonNode config = patient.snapshot()
                .json(patient.home().webSearch(), Dialect.STRICT)
                .value();
        String workflow = config.path("workflow").stringValue("");
        verdict.putObject("web")
                .put("workflow", WORKFLOWS.contains(workflow) ? workflow : "none")
                .put(
                        "searchTool",
                        config.at("/toolNames/webSearch")
                                .stringValue("web_search")
                                .strip())
                .put(
                        "fetchTool",
                        config.at("/toolNames/fetchContent")
                                .stringValue("fetch_content")
                                .strip());
    }

    /** They go through the adapter of Engram's official set-up, so without that there are none. */
    private void servers(Optional<JsonNode> devTools) {
        ArrayNode servers = verdict.putArray("servers");
        List<Finding> faults = EngramSetUp.examine(patient).toList();
        faults.forEach(this::tell);
        Context7.Obstacle obstacle = Context7.obstacleIn(patient.snapshot());
        if (!faults.isEmpty()
                || PackageEntry.named("gentle-engram", patient.snapshot().settings())
                        .isEmpty()
                || (obstacle != null && obstacle.source().endsWith("-settings"))) {
            return;
        }
        if (obstacle == null) {
            ObjectNode context7 = lazyServer("context7", servers)
                    .put("url", "https://mcp.context7.com/mcp")
                    .put("auth", false);
            if (!patient.home().environment().get("CONTEXT7_API_KEY").isBlank()) {
                context7.putObject("headers").put("CONTEXT7_API_KEY", "${CONTEXT7_API_KEY}");
            }
        }
        devTools.ifPresent(handOff -> lazyServer("chrome-devtools", servers)
                .set("command", handOff.path("command"))
                .set("args", handOff.path("args")));
    }

    private static ObjectNode lazyServer(String name, ArrayNode servers) {
        return servers.addObject()
                .put("name", name)
                .putObject("definition")
                .put("lifecycle", "lazy")
                .put("directTools", false);
    }

    private void playwright(JsonNode handOff) {
        String command = handOff.path("command").stringValue();
        Map<String, String> variables =
                new HashMap<>(patient.home().environment().variables());
        variables.put("NO_UPDATE_NOTIFIER", "1");
        try (Child cli = new Child(List.of(command, "--version"), patient.home().project(), variables)) {
            cli.finish(PLAYWRIGHT_PATIENCE, Progress.NONE);
            if (cli.hasSucceeded()
                    && cli.output()
                            .strip()
                            .replaceFirst("(?i)^playwright-cli\\s+", "")
                            .equals(handOff.path("version").stringValue())) {
                verdict.put("playwright", PiHome.quoted(command));
                return;
            }
        } catch (IOException _) {
            // The notice below covers a program that does not start.
        }
        notices.add("The Playwright CLI did not report the version in its hand-off, so the browser is not offered.");
    }

    /** Empty unless it is there and sound. */
    private Optional<JsonNode> handOff(String name, List<Finding> findings) {
        List<Finding> faults = findings.stream()
                .filter(finding -> finding.check().equals(name + "-handoff"))
                .toList();
        faults.forEach(this::tell);
        JsonFile file = patient.snapshot().json(patient.home().records().resolve(name + ".v1.json"), Dialect.STRICT);
        return faults.isEmpty() && file.document() != null ? Optional.of(file.value()) : Optional.empty();
    }

    private void tell(Finding finding) {
        notices.add(finding.message() + " " + finding.remedy());
    }
}
