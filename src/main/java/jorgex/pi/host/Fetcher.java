package jorgex.pi.host;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import jorgex.pi.agent.Child;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Printable;
import jorgex.pi.agent.Progress;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.loading.Scope;
import jorgex.pi.json.Json;
import jorgex.pi.scratch.ScratchDirectory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Has Pi fetch npm packages. {@code pi install} would also rewrite the whole of settings.json, so it runs on scratch
 * settings, and only npm is pointed at the real directory.
 */
public record Fetcher(PiProgram pi, Snapshot snapshot) {
    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final int LINES_OF_COMPLAINT = 3;

    /** Two runs of npm in one directory undo each other's work. */
    private static final Object ONE_AT_A_TIME = new Object();

    /** A link in its place would leave npm's lock file full of paths through the scratch directory. */
    private static final String REDIRECT = """
            scratch=$PI_CODING_AGENT_DIR/npm
            mkdir -p "$JORGEX_PI_NPM" || exit
            for name in package.json .gitignore; do
              [ -e "$JORGEX_PI_NPM/$name" ] || cp "$scratch/$name" "$JORGEX_PI_NPM"
            done
            for word; do
              shift
              [ "$word" != "$scratch" ] || word=$JORGEX_PI_NPM
              set -- "$@" "$word"
            done
            exec "$@"
            """;

    /** Returns a sentence for each that failed. */
    public List<String> fetch(List<String> sources, Progress progress) {
        List<String> failures = new ArrayList<>();
        for (int done = 0; done < sources.size(); done++) {
            String source = sources.get(done);
            progress.report("Fetching " + source, (double) done / sources.size());
            synchronized (ONE_AT_A_TIME) {
                failureOf(source, progress).ifPresent(why -> failures.add(source + " could not be fetched. " + why));
            }
        }
        return List.copyOf(failures);
    }

    private Optional<String> failureOf(String source, Progress progress) {
        try (ScratchDirectory scratch = ScratchDirectory.create("fetch")) {
            scratch.write("settings.json", Json.indented(settings()));
            PiProgram apart = pi.with(PiHome.VARIABLE, scratch.root().toString())
                    .with(
                            "JORGEX_PI_NPM",
                            snapshot.home().directory().resolve("npm").toString());
            try (Child child = apart.start(scratch.root(), List.of("install", source))) {
                if (child.finish(PATIENCE, progress) == Child.Ending.TIMED_OUT) {
                    return Optional.of("It took over " + PATIENCE.toMinutes() + " minutes.");
                }
                return child.hasSucceeded()
                        ? Optional.empty()
                        : Optional.of(child.errors()
                                .lines()
                                // Pi then repeats the whole command, which is our script.
                                .takeWhile(line -> !line.contains("/bin/sh -c scratch="))
                                .filter(line -> !line.isBlank() && !line.matches("npm (warn|notice).*"))
                                .limit(LINES_OF_COMPLAINT)
                                .map(line -> Printable.line(Rpc.shown(line.strip())))
                                .collect(Collectors.joining(" ")));
            }
        }
    }

    private ObjectNode settings() {
        JsonNode users = snapshot.settings().value();
        List<String> npm = Scope.strings(users.path("npmCommand"));
        ObjectNode settings = Json.object();
        ArrayNode command = settings.putArray("npmCommand")
                .add("/bin/sh")
                .add("-c")
                .add(REDIRECT)
                .add("--");
        (npm.isEmpty() ? List.of("npm") : npm).forEach(command::add);
        return users.path("httpProxy").isString() ? settings.set("httpProxy", users.path("httpProxy")) : settings;
    }
}
