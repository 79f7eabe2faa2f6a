package jorgex.pi.host.trial;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.PackageEntry;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.Refusal;
import jorgex.pi.agent.loading.Setup;
import jorgex.pi.host.PiProgram;
import jorgex.pi.json.Json;
import jorgex.pi.scratch.ScratchDirectory;
import tools.jackson.databind.node.ObjectNode;

/** Makes a trial. It reads the real home and never writes there; if it fails, nothing is left. */
public final class NewTrial {
    private static final String WORKER = """
            ---
            name: goals-worker
            description: Works through an approved goal plan, and gathers evidence for each goal.
            mode: interactive
            async: true
            session-mode: lineage-only
            extensions: all
            tools: all
            skills: all
            trust-project: true
            inherit-append-system: true
            auto-exit: true
            parent-close-policy: continue
            spawning: false
            ---

            Take the plan's goals in order. For each, save what shows it to be done under evidence/, and report the paths. Only your supervisor signs a goal off.
            """;

    private final Setup setup;
    private final Recipe recipe;
    private final Environment environment;
    private final Path root;
    private final ConfigCopy copy;
    private final List<String> notes = new ArrayList<>();

    public NewTrial(Setup setup, Recipe recipe) {
        this.setup = setup;
        this.recipe = recipe;
        environment = setup.snapshot().home().environment();
        if (!Trial.NAME.matcher(recipe.name()).matches()) {
            throw new Problem(
                            "INVALID_NAME",
                            "That cannot name a trial.",
                            "Use up to 48 letters, digits, hyphens and underscores.")
                    .refusal();
        }
        root = Trial.directoryIn(environment).resolve(recipe.name());
        if (Files.exists(root, NOFOLLOW_LINKS)) {
            throw new Problem(
                            "TRIAL_EXISTS",
                            "There is a trial named " + recipe.name() + " already.",
                            "Choose another name, or delete that one.")
                    .refusal();
        }
        if (PackageEntry.flawIn(setup.snapshot().settings()) instanceof Flaw flaw) {
            throw flaw.inConfig().refusal();
        }
        if (PackageEntry.in(setup.snapshot().settings()).size()
                != setup.snapshot().settings().value().path("packages").size()) {
            throw new Problem(
                            "INVALID_CONFIG_SHAPE",
                            "An entry of packages names no source.",
                            "Run: " + setup.snapshot().home().ourCommandHere("check"))
                    .refusal();
        }
        setup.snapshot().settings().state().requireReadable();
        setup.snapshot().models().state().requireReadable();
        List<String> added = recipe.sources(environment);
        copy = new ConfigCopy(
                setup,
                recipe.withCredentials() ? ConfigCopy.Keys.COPIED : ConfigCopy.Keys.NONE,
                listing -> recipe.keeps(listing, setup.packages()),
                added,
                false);
        notes.addAll(copy.notes());
        recipe.dropped().stream()
                .filter(word -> setup.packages().stream()
                        .noneMatch(listing -> listing.entry().source().contains(word)))
                .forEach(word -> notes.add("No package matches " + word + ", so none was dropped for it."));
        long rivals = copy.kept().stream()
                        .filter(listing -> listing.runsCode()
                                && (listing.shortName().contains("pi-subagents")
                                        || listing.bundled().contains("pi-subagents")))
                        .count()
                + added.stream()
                        .filter(source -> source.contains("pi-subagents") || source.startsWith("npm:" + Product.NAME))
                        .count();
        if (rivals > 1) {
            notes.add("Two packages supply subagents, and Pi stops at start if their tools clash. Drop one.");
        }
        notes.add(
                recipe.withCredentials()
                        ? "It holds copies of your credentials. If it renews a login, you may have to log in again in your real Pi."
                        : "It has none of your logins or MCP servers, and dummies for the keys and header values in its files. Use /login in it, or a key from your shell.");
    }

    public Path root() {
        return root;
    }

    public List<String> notes() {
        return notes;
    }

    public Trial create(PiProgram pi) {
        ScratchDirectory directory = ScratchDirectory.createAt(root);
        try {
            copy.writeTo(directory);
            if (recipe.forGoals() && Files.notExists(directory.root().resolve("agent/agents/goals-worker.md"))) {
                directory.write("agent/agents/goals-worker.md", WORKER);
            }
            directory.write("project/AGENTS.md", "This is a scratch project. Work only in this directory.\n");
            directory.write("project/.gitignore", "evidence/\n");
            // The least that Git takes for a new repository, which spares needing Git here.
            directory.write("project/.git/HEAD", "ref: refs/heads/main\n");
            Stream.of("objects", "refs").forEach(name -> directory.makeDirectory("project/.git/" + name));
            directory.writeProgram("start", script(pi));
            ObjectNode manifest = Json.object()
                    .put("schemaVersion", 1)
                    .put("origin", setup.user().directory().toString())
                    .put("credentials", recipe.withCredentials())
                    .set("notes", Json.array(notes))
                    .set("made", Trial.inventoryOf(directory.root()));
            directory.write(Trial.MANIFEST, Json.indented(manifest));
            return new Trial(directory.root(), manifest);
        } catch (Refusal failure) {
            directory.close();
            throw failure;
        }
    }

    private String script(PiProgram pi) {
        return """
                #!/bin/sh
                # Starts Pi on this trial's configuration, in its project.
                set -e
                cd %s
                export PI_CODING_AGENT_DIR=%s PATH=%s:"$PATH"
                unset PI_CODING_AGENT_SESSION_DIR
                %sexec %s --approve "$@"
                """.formatted(
                PiHome.quoted(root.resolve("project").toString()),
                PiHome.quoted(root.resolve("agent").toString()),
                PiHome.quoted(
                        Path.of(pi.command().getFirst()).resolveSibling("").toString()),
                recipe.forGoals() ? "export PI_SUBAGENT_MUX=herdr PI_ORCHESTRATOR_MODE=0\n" : "",
                pi.command().stream().map(PiHome::quoted).collect(Collectors.joining(" ")));
    }
}
