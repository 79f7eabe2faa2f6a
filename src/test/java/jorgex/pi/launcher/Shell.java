package jorgex.pi.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs programs in a scratch directory, with only HOME, PATH and what a test exports. */
final class Shell {
    static final Path DIST = Path.of(System.getProperty("jorgex.dist"));
    static final Path LAUNCHER = DIST.resolve("bin/jorgex-pi");

    private final Path scratch;
    private final Path directory;
    private final Map<String, String> environment = new HashMap<>();

    Shell(Path scratch) throws IOException {
        this.scratch = scratch.toRealPath();
        directory = Files.createDirectory(this.scratch.resolve("work"));
        export("HOME", Files.createDirectory(this.scratch.resolve("home")));
        export("PATH", "/usr/bin:/bin");
    }

    Path directory() {
        return directory;
    }

    void export(String name, Object value) {
        environment.put(name, value.toString());
    }

    Outcome run(Object... command) throws IOException, InterruptedException {
        Path out = Files.createTempFile(scratch, "stdout", "");
        Path err = Files.createTempFile(scratch, "stderr", "");
        var builder = new ProcessBuilder(
                        Arrays.stream(command).map(String::valueOf).toList())
                .directory(directory.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        Process process = builder.start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("it ends").isTrue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
    }

    record Outcome(int exit, String out, String err) {
        /** The runner's record, which must be all that the process wrote. */
        JsonNode onlyRecord() {
            assertThat(err).isEmpty();
            assertThat(out).startsWith("{").endsWith("}\n").hasLineCount(1);
            return JsonMapper.shared().readTree(out);
        }
    }
}
