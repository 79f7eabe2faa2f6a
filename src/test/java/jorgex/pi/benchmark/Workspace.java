package jorgex.pi.benchmark;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A scratch directory in which whole processes are run and timed, with a minimal environment. */
record Workspace(Path directory, Path dist) {
    record Run(double milliseconds, String output) {}

    ProcessBuilder builder(List<String> command, Map<String, String> variables) {
        var builder = new ProcessBuilder(command).directory(directory.toFile()).redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(Map.of("HOME", directory.toString(), "PATH", "/usr/bin:/bin"));
        builder.environment().putAll(variables);
        return builder;
    }

    /** The variables, and a PATH on which Pi 1.11.0 is found. */
    Map<String, String> withPi(Map<String, String> variables) {
        Path realPi = Path.of(System.getProperty("realPi.dir"));
        Map<String, String> all = new HashMap<>(variables);
        all.put(
                "PATH",
                realPi.resolve("pi-1.11.0/node_modules/.bin") + ":" + realPi.resolve("node/bin") + ":/usr/bin:/bin");
        return all;
    }

    Path freshDirectory() throws IOException {
        return Files.createTempDirectory(directory, "fresh");
    }

    /** Runs a command that must succeed. */
    Run run(List<String> command, Map<String, String> variables) throws IOException, InterruptedException {
        return run(builder(command, variables));
    }

    Run run(ProcessBuilder builder) throws IOException, InterruptedException {

        long start = System.nanoTime();
        Process process = builder.start();
        byte[] bytes = process.getInputStream().readAllBytes();
        int exit = process.waitFor();
        double milliseconds = (System.nanoTime() - start) / 1e6;

        String output = new String(bytes, StandardCharsets.UTF_8);
        if (exit != 0) {
            throw new IOException(String.join(" ", builder.command()) + " exited with " + exit + ": " + output);
        }
        return new Run(milliseconds, output);
    }

    Run run(String... command) throws IOException, InterruptedException {
        return run(List.of(command), Map.of());
    }

    Rounds.Trial emptyNodeModule() throws IOException, InterruptedException {
        String node = Path.of(System.getProperty("realPi.dir"), "node/bin/node").toString();
        Path module = Files.writeString(directory.resolve("empty.mjs"), "");
        return () -> run(node, module.toString()).milliseconds();
    }

    Rounds.Trial emptyProcess() throws IOException {
        String noOp = find("true");
        return () -> run(noOp).milliseconds();
    }

    /** Where a program is on the caller's PATH, which the processes measured do not get. */
    static String find(String program) throws IOException {
        return Arrays.stream(System.getenv("PATH").split(":"))
                .map(entry -> Path.of(entry, program).toAbsolutePath())
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new IOException(program + " is not on PATH; install it."))
                .toString();
    }

    static void copy(Path from, Path to) throws IOException {
        for (Path path : tree(from)) {
            Files.copy(path, to.resolve(from.relativize(path)), StandardCopyOption.COPY_ATTRIBUTES);
        }
    }

    static void delete(Path root) throws IOException {
        for (Path path : tree(root).reversed()) {
            Files.delete(path);
        }
    }

    private static List<Path> tree(Path root) throws IOException {
        try (var paths = Files.walk(root)) {
            return paths.toList();
        }
    }
}
