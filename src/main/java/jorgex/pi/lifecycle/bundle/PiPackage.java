package jorgex.pi.lifecycle.bundle;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Product;
import jorgex.pi.branding.HeaderData;
import jorgex.pi.json.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** The files that {@code install} places in one home, by their names in the agent directory. */
public record PiPackage(Product product, PiHome home) {
    /** What was worked out for this copy: its runner, its header and its reports. */
    public static final String GENERATED = "generated.json";

    public Map<String, String> guardAlone() {
        return Map.of(home.nameOf(home.guard()), Assets.text(product, "guard/jorgex-guard.ts"));
    }

    /** With the guard. The paths are those of two companions' extensions. */
    public Map<String, String> files(Path permissionSystem, @Nullable Path goal) {
        Map<String, String> own = Assets.under(product, "package");
        own.put("themes/JorgeX.json", Assets.text(product, "themes/JorgeX.json"));
        List<String> protection = List.of(from("agents", home.guard()), from("agents", permissionSystem));
        String report = Assets.text(product, "worker-report.md");
        Agent.of(product).forEach(agent -> own.put(agent.fileName(), agent.file(protection, report)));

        ObjectNode generated = Json.object()
                .put("schemaVersion", 1)
                .put("runner", product.launcher().toString());
        if (goal != null) {
            generated.put("goal", from("", goal));
        }
        generated
                .putArray("capabilities")
                .addAll(Stream.of(Capability.values()).map(Capability::data).toList());
        generated.set(
                "header", HeaderData.of(product.version(), count(own, "agents/.*"), count(own, "skills/.*/SKILL.md")));
        own.put(GENERATED, Json.compact(generated) + "\n");

        Map<String, String> files = new TreeMap<>(guardAlone());
        own.forEach((name, text) -> files.put(home.nameOf(home.piPackage().resolve(name)), text));
        return files;
    }

    /** Within the agent directory a path is relative, so that the directory can be moved or copied. */
    private String from(String directory, Path file) {
        return (file.startsWith(home.directory())
                        ? home.piPackage().resolve(directory).relativize(file)
                        : file)
                .toString()
                .replace('\\', '/');
    }

    private static int count(Map<String, String> files, String pattern) {
        return (int)
                files.keySet().stream().filter(name -> name.matches(pattern)).count();
    }
}
