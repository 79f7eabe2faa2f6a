package jorgex.pi.realpi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A running program whose output goes to files, so that it can never block on a full pipe. */
final class Child implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    record Output(int exitCode, String stdout, String stderr) {
        JsonNode lastRecord() {
            return JsonMapper.shared().readTree(stdout.lines().toList().getLast());
        }

        Output succeeded() {
            assertThat(exitCode).as("exit code of %s", this).isZero();
            return this;
        }
    }

    private final Process process;
    private final Path stdout;
    private final Path stderr;

    Child(ProcessBuilder builder, Path logs) throws IOException {
        stdout = Files.createTempFile(logs, "stdout", ".log");
        stderr = Files.createTempFile(logs, "stderr", ".log");
        process = builder.redirectOutput(stdout.toFile())
                .redirectError(stderr.toFile())
                .start();
    }

    /** Looks until it sees what is expected, and fails with the last thing seen if that never comes. */
    static <T> T await(String what, Callable<T> look, Predicate<T> expected) throws Exception {
        Instant deadline = Instant.now().plus(PATIENCE);
        T seen = look.call();
        while (!expected.test(seen)) {
            assertThat(Instant.now()).as("waiting for %s, saw:%n%s", what, seen).isBefore(deadline);
            Thread.sleep(50);
            seen = look.call();
        }
        return seen;
    }

    void send(String line) throws IOException {
        process.getOutputStream().write((line + "\n").getBytes(StandardCharsets.UTF_8));
        process.getOutputStream().flush();
    }

    /** Returns when stdout holds the text or the program has ended; {@link #finish} tells which. */
    void awaitOutput(String text) throws Exception {
        await(text, () -> Files.readString(stdout), seen -> seen.contains(text) || !process.isAlive());
    }

    /** Closes stdin and waits for the end. */
    Output finish() throws Exception {
        process.getOutputStream().close();
        assertThat(process.waitFor(PATIENCE)).as("%s ended", process.info()).isTrue();
        return new Output(process.exitValue(), Files.readString(stdout), Files.readString(stderr));
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }
}
