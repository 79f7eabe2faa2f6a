package jorgex.pi.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Opens the console, or an empty window, on the virtual screen. */
record Windows(Workspace workspace, Display display) {
    private static final Path OWN_JAR = Path.of(System.getProperty("java.class.path"));

    /** A yardstick that silently ran without its cache would flatter the console. */
    private static final String INSIST_ON_CACHE = "-XX:AOTMode=on";

    /** An open window, and how long it took to show all that it has to show. */
    record Open(Process process, double milliseconds) implements AutoCloseable {
        @Override
        public void close() {
            process.destroy();
            process.onExit().join();
        }
    }

    /** Each start has a configuration directory of its own, so that none opens on the page that the last one left. */
    Open console(Home home) throws IOException, InterruptedException {
        Map<String, String> variables = new HashMap<>(home.synced());
        variables.put("XDG_CONFIG_HOME", workspace.freshDirectory().toString());
        return open(List.of(launcher(), "console"), variables);
    }

    /** In the order of their shortcuts, as the console's help lists them. */
    List<String> pages() throws IOException, InterruptedException {
        String help = workspace.run(launcher(), "console", "--help").output();
        return List.of(
                help.replaceAll("(?s).*The page to open:\\s*([^.]+).*", "$1").split(",\\s*"));
    }

    /** With exactly the console's options, its cache and libraries included. */
    List<String> emptyWithTheSameFlags() throws IOException {
        // The JVM accepts a moved cache only if the whole class path has moved to one place.
        Path libraries = workspace.freshDirectory().resolve("lib");
        Workspace.copy(workspace.dist().resolve("lib"), libraries);
        String classPath =
                libraries.resolve("jorgex-pi.jar") + ":" + Files.copy(OWN_JAR, libraries.resolve("empty.jar"));
        return empty(
                classPath, INSIST_ON_CACHE, "-XX:AOTCache=" + workspace.dist().resolve("cache/console.aot"));
    }

    /** With a cache trained on itself, which is smaller and so quicker to load. */
    List<String> emptyWithItsOwnCache() throws IOException, InterruptedException {
        Path cache = workspace.directory().resolve("empty.aot");
        List<String> training = empty(OWN_JAR.toString(), "-XX:AOTCacheOutput=" + cache);
        training.add("close");
        workspace.run(training, Map.of("DISPLAY", display.name()));
        return empty(OWN_JAR.toString(), INSIST_ON_CACHE, "-XX:AOTCache=" + cache);
    }

    Open open(List<String> command, Map<String, String> variables) throws IOException, InterruptedException {
        ProcessBuilder builder = workspace.builder(command, variables).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment()
                .putAll(Map.of("DISPLAY", display.name(), "JORGEX_PI_MOTION", "reduce", "GDK_GL", "disable"));
        // The window before must have left the screen.
        Thread.sleep(100);
        var started = new ArrayList<Process>();
        try {
            double milliseconds = display.timeToRest(() -> started.add(builder.start()));
            return new Open(started.getFirst(), milliseconds);
        } catch (IOException failure) {
            started.forEach(Process::destroy);
            throw failure;
        }
    }

    private String launcher() {
        return workspace.dist().resolve("bin/jorgex-pi").toString();
    }

    private List<String> empty(String classPath, String... cacheOptions) {
        Path dist = workspace.dist();
        var command = new ArrayList<>(List.of(
                dist.resolve("runtime/bin/java").toString(),
                "@" + dist.resolve("conf/jvm.options"),
                "@" + dist.resolve("conf/console.options")));
        // As the launcher chooses where there is no graphics device.
        command.add("-Dprism.order=sw");
        command.addAll(List.of(cacheOptions));
        command.addAll(List.of("-cp", classPath, "jorgex.pi.benchmark.EmptyWindow"));
        return command;
    }
}
