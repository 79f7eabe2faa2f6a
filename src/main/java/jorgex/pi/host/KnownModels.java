package jorgex.pi.host;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jorgex.pi.agent.DirectoryListing;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.json.Dialect;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The models that an installed Pi knows without being told, read from the data files of its package. */
public final class KnownModels {
    private static final Pattern DEFAULTS = Pattern.compile("defaultModelPerProvider = \\{([^}]*)}");
    private static final Pattern DEFAULT = Pattern.compile("\"?([\\w-]+)\"?: \"([^\"]+)\"");

    /** A release's files never change, so each is read once, however many agent directories ask. */
    private static final Map<PiInstall, KnownModels> KNOWN = new ConcurrentHashMap<>();

    private final Path data;
    private final Path resolver;
    private final Map<String, List<Model>> byProvider = new ConcurrentHashMap<>();

    private KnownModels(Path data, Path resolver) {
        this.data = data;
        this.resolver = resolver;
    }

    /** Empty where Pi is a single binary, or is not installed. */
    public static Optional<KnownModels> of(@Nullable PiInstall pi) {
        return Optional.ofNullable(pi == null ? null : KNOWN.computeIfAbsent(pi, KnownModels::find));
    }

    private static @Nullable KnownModels find(PiInstall pi) {
        return Stream.of(
                        pi.directory().resolve("node_modules/@earendil-works/pi-ai"),
                        pi.directory().resolveSibling("pi-ai"))
                .map(library -> library.resolve("dist/providers/data"))
                .filter(Files::isDirectory)
                .findFirst()
                .map(data -> new KnownModels(data, pi.directory().resolve("dist/core/model-resolver.js")))
                .orElse(null);
    }

    public List<String> providers() {
        return DirectoryListing.namesIn(data).stream()
                .filter(name -> name.endsWith(".json") && !name.startsWith("."))
                .map(name -> name.substring(0, name.length() - ".json".length()))
                .sorted()
                .toList();
    }

    /** The chat models of one of {@link #providers}. */
    List<Model> modelsOf(String provider) {
        return byProvider.computeIfAbsent(provider, this::read);
    }

    private List<Model> read(String provider) {
        JsonNode byApi = JsonFile.parse(FileState.read(data.resolve(provider + ".json")), Dialect.STRICT)
                .value();
        return Model.among(byApi.valueStream().flatMap(JsonNode::valueStream), provider)
                .toList();
    }

    /** Each provider's favourite, in the order in which Pi tries them when the settings name none that works. */
    List<Model> fallbacks() {
        Matcher table = DEFAULTS.matcher(
                Objects.requireNonNullElse(FileState.read(resolver).text(), ""));
        return table.find()
                ? DEFAULT.matcher(table.group(1))
                        .results()
                        .map(row -> new Model(row.group(1), row.group(2), ""))
                        .toList()
                : List.of();
    }
}
