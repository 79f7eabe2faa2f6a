package jorgex.pi.host.trial;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Links;
import jorgex.pi.agent.PackageEntry;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Sha256;
import jorgex.pi.agent.Tree;
import jorgex.pi.agent.loading.Filter;
import jorgex.pi.agent.loading.Listing;
import jorgex.pi.agent.loading.Setup;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Dummies;
import jorgex.pi.json.Json;
import jorgex.pi.json.JsonDocument;
import jorgex.pi.json.WrittenKeys;
import jorgex.pi.scratch.ScratchDirectory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * An agent directory's configuration, ready to be written elsewhere. Packages are not copied but named by where they are
 * installed, so Pi fetches nothing and writes nothing in the original.
 */
public final class ConfigCopy {
    private static final int MOST_FILES = 5000;
    private static final int DEEPEST = 12;
    private static final int LARGEST_SEARCHED = 32 << 20;
    private static final List<String> RESOURCES = List.of(
            "AGENTS.md",
            "AGENTS.override.md",
            "CLAUDE.md",
            "SYSTEM.md",
            "APPEND_SYSTEM.md",
            "keybindings.json",
            "pi-goal.json",
            "models-store.json",
            "extensions",
            "skills",
            "prompts",
            "themes",
            "agents");

    public enum Keys {
        /** Copies, so that a renewal cannot write to the originals. */
        COPIED,
        NONE,
        /** Pi then chooses the model that it would choose, and can call none. */
        DUMMIES
    }

    private final Setup setup;
    private final Keys keys;
    private final Map<String, String> texts = new TreeMap<>();
    private final Map<String, Path> copies = new TreeMap<>();
    private final Map<String, Path> links = new TreeMap<>();
    private final List<Listing> kept = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    private boolean lacksAPackage;

    /** The added sources are listed as they are. A bare copy has only the settings, the models and the logins. */
    public ConfigCopy(Setup setup, Keys keys, Predicate<Listing> isKept, List<String> added, boolean isBare) {
        this.setup = setup;
        this.keys = keys;
        Path directory = setup.user().directory();
        settings(isKept, added);
        document("models.json", Dialect.MODELS);
        if (keys != Keys.NONE) {
            document("auth.json", Dialect.STRICT);
        }
        RESOURCES.stream()
                .filter(name -> !isBare || name.endsWith(".json"))
                .forEach(name -> tree(directory.resolve(name), name));
        if (keys == Keys.COPIED) {
            Stream.of("mcp.json", "mcp-auth.json").forEach(name -> tree(directory.resolve(name), name));
            tree(setup.snapshot().home().webSearch(), "web-search.json");
        }
    }

    public List<String> notes() {
        return notes;
    }

    public boolean lacksAPackage() {
        return lacksAPackage;
    }

    List<Listing> kept() {
        return kept;
    }

    /** By name. A file that is not text is known by its hash. */
    Map<String, String> contents() {
        Map<String, String> contents = new TreeMap<>(texts);
        copies.forEach((name, source) -> contents.put(name, Sha256.ofFile(source)));
        return contents;
    }

    /** Returns the new agent directory. */
    public Path writeTo(ScratchDirectory scratch) {
        texts.forEach((name, text) -> scratch.write("agent/" + name, text));
        copies.forEach((name, source) -> scratch.copy("agent/" + name, source));
        links.forEach((name, target) -> scratch.link("agent/" + name, target));
        return scratch.makeDirectory("agent");
    }

    private void settings(Predicate<Listing> isKept, List<String> added) {
        JsonFile file = setup.snapshot().settings();
        if (file.flaw() != null) {
            document("settings.json", Dialect.STRICT);
            return;
        }
        ObjectNode settings = ((ObjectNode) file.value()).deepCopy();
        // It would send the copy's transcripts among the real ones.
        if (settings.path("sessionDir").isString()) {
            settings.remove("sessionDir");
        }
        boolean isListSound = PackageEntry.flawIn(file) == null
                && PackageEntry.in(file).size() == settings.path("packages").size();
        if (isListSound) {
            ArrayNode packages = settings.putArray("packages");
            setup.packages().stream()
                    .filter(listing -> !listing.scope().isProject()
                            && listing.state() != Listing.State.TWIN
                            && isKept.test(listing))
                    .forEach(listing -> keep(listing, packages));
        }
        for (String kind : List.of("extensions", "skills", "prompts", "themes")) {
            if (settings.path(kind).isArray()) {
                settings.set(
                        kind,
                        Json.array()
                                .addAll(settings.path(kind)
                                        .valueStream()
                                        .map(this::anchored)
                                        .toList()));
            }
        }
        String mark = String.valueOf(file.state().text()).startsWith("\uFEFF") ? "\uFEFF" : "";
        JsonDocument copy =
                JsonDocument.parse(safe(JsonDocument.parse(Json.indented(settings), Dialect.STRICT)), Dialect.STRICT);
        // These come last, since a login that was typed for the trial is meant for it.
        for (String source : isListSound ? added : List.<String>of()) {
            copy = copy.withItem(List.of("packages"), Json.of(source));
        }
        texts.put("settings.json", mark + copy.text());
    }

    private void keep(Listing listing, ArrayNode packages) {
        if (!Files.exists(listing.source().root()) || listing.state() == Listing.State.WRONG_VERSION) {
            lacksAPackage = true;
            notes.add(listing.title() + " is left out, since it is not installed as it is listed.");
            return;
        }
        kept.add(listing);
        String path = listing.source().root().toString();
        packages.add(
                listing.entry().item() instanceof ObjectNode filtered
                        ? filtered.deepCopy().put("source", path)
                        : Json.of(path));
    }

    /** A path into what is copied leads into the copy. Any other must go on leading where it led. */
    private JsonNode anchored(JsonNode entry) {
        String written = entry.stringValue("*");
        String sign = written.matches("[!+-].*") ? written.substring(0, 1) : "";
        String path = written.substring(sign.length());
        if (path.startsWith("*")
                || (sign.equals("!") && !path.contains("/"))
                || (Filter.isGlob(path) && !path.contains("/"))) {
            return entry;
        }
        Path directory = setup.user().directory();
        return setup.user()
                .locate(path)
                .findFirst()
                .map(real -> RESOURCES.stream().map(directory::resolve).anyMatch(real::startsWith)
                        ? directory.relativize(real)
                        : real)
                .map(place -> Json.of(sign + place))
                .orElse(entry);
    }

    /** A file that we cannot parse cannot be cleared of its keys, so one that is just as broken stands in. */
    private void document(String name, Dialect dialect) {
        JsonFile file = setup.snapshot()
                .json(setup.user().directory().resolve(name), dialect)
                .decodedAsByPi(dialect);
        if (!file.state().isAbsent()) {
            texts.put(
                    name,
                    file.document() instanceof JsonDocument document
                            ? safe(document)
                            : file.state().isPresent() && file.state().size() == 0 ? "" : "{");
        }
    }

    private String safe(JsonDocument document) {
        return keys == Keys.COPIED ? document.text() : Dummies.in(document);
    }

    private void tree(Path path, String name) {
        if (copies.size() > MOST_FILES || name.split("/", -1).length > DEEPEST) {
            throw new Problem(
                            "TOO_MANY_FILES",
                            path + " lies beyond " + MOST_FILES + " files or " + DEEPEST
                                    + " levels, which is too much to copy.",
                            "Look for a link that leads in a circle.")
                    .refusal();
        }
        // The JorgeX agents know the guard by its real path.
        if ((name.matches(".*/(?:node_modules|\\.?venv)")
                        || path.equals(setup.snapshot().home().guard()))
                && Files.exists(path)) {
            links.put(name, Links.followed(path));
        } else if (!Files.isReadable(path) && Files.exists(path)) {
            notes.add(name + " is left out, since it cannot be read.");
        } else if (Files.isDirectory(path) && !name.matches(".*/\\.git|extensions/[^/]+/logs")) {
            Tree.childrenOf(path).forEach(child -> tree(child, name + "/" + child.getFileName()));
        } else if (Files.isRegularFile(path)) {
            copyUnlessItHoldsAKey(path, name);
        }
    }

    private void copyUnlessItHoldsAKey(Path path, String name) {
        FileState file = keys == Keys.COPIED ? null : FileState.read(path, LARGEST_SEARCHED);
        if (file != null && file.kind() == FileState.Kind.TOO_LARGE) {
            notes.add(name + " is left out, since it is too large to be searched for credentials.");
        } else if (file != null && mayHoldAKey(file, name)) {
            notes.add(name + " is left out, since it seems to hold a credential.");
        } else {
            copies.put(name, path);
        }
    }

    private static boolean mayHoldAKey(FileState file, String name) {
        JsonNode json =
                name.endsWith(".json") ? JsonFile.parse(file, Dialect.LENIENT).value() : Json.object();
        return name.matches("(?:.*/)?(?:\\.env[^/]*|\\.n(?:pm|et)rc|id_[a-z\\d_]+|[^/]*\\.(?:pem|key))")
                || WrittenKeys.firstIn(json).isPresent()
                || (name.startsWith("extensions/") && Dummies.fetchAKey(json))
                || (!name.endsWith(".md") && WrittenKeys.areIssuedIn(String.valueOf(file.text())));
    }
}
