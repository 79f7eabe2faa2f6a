package jorgex.pi.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Another program, with a bound on its time and its output. Closing ends it, and all that it started. */
public final class Child implements AutoCloseable {
    /** A process that has left its parent is still known by this variable. */
    private static final String MARK = "JORGEX_PI_RUN";

    private static final int MAX_BYTES = 8 << 20;
    private static final Duration GLANCE = Duration.ofMillis(10);
    /** For output that is still on its way. A grandchild may hold the pipe open for ever. */
    private static final Duration GRACE = Duration.ofMillis(500);

    public enum Ending {
        ANSWERED,
        EXITED,
        /** It closed its output and went on. */
        FELL_SILENT,
        TIMED_OUT,
        SAID_TOO_MUCH
    }

    private final String mark = UUID.randomUUID().toString();
    private final Set<ProcessHandle> family = new HashSet<>();
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
    private final Process process;
    private final Thread outputReader;
    private final Thread errorReader;

    /** The variables are its whole environment. */
    public Child(List<String> command, Path directory, Map<String, String> variables) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
        builder.environment().clear();
        builder.environment().putAll(variables);
        builder.environment().put(MARK, mark);
        process = builder.start();
        outputReader = drain(process.getInputStream(), output);
        errorReader = drain(process.getErrorStream(), errors);
    }

    public void send(String line) {
        try {
            process.getOutputStream().write((line + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException _) {
            // It has gone, as the wait for its answer will tell.
        }
    }

    /** Closes its input, and waits for it to end. */
    public Ending finish(Duration patience, Progress progress) {
        try {
            process.getOutputStream().close();
        } catch (IOException _) {
            // It has gone already.
        }
        return await(patience, progress, null);
    }

    /** Waits until its output so far passes a test, or with no test until it ends. */
    public Ending await(Duration patience, Progress progress, @Nullable Predicate<String> isAnswer) {
        long deadline = System.nanoTime() + patience.toNanos();
        try {
            for (int seen = -1; ; ) {
                progress.stopIfCancelled();
                boolean isSilent = isAnswer != null && !outputReader.isAlive();
                boolean hasExited = process.waitFor(isSilent ? GRACE : GLANCE);
                if (hasExited) {
                    outputReader.join(GRACE);
                    errorReader.join(GRACE);
                } else {
                    process.descendants().forEach(family::add);
                }
                int size = output.size();
                if (isAnswer != null && size > seen && isAnswer.test(output())) {
                    return Ending.ANSWERED;
                }
                seen = size;
                if (size >= MAX_BYTES) {
                    return Ending.SAID_TOO_MUCH;
                }
                if (hasExited || isSilent) {
                    return hasExited ? Ending.EXITED : Ending.FELL_SILENT;
                }
                if (System.nanoTime() > deadline) {
                    return Ending.TIMED_OUT;
                }
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return Ending.TIMED_OUT;
        }
    }

    public boolean hasSucceeded() {
        return !process.isAlive() && process.exitValue() == 0;
    }

    public String output() {
        return output.toString(UTF_8);
    }

    public String errors() {
        return errors.toString(UTF_8);
    }

    @Override
    public void close() {
        process.descendants().forEach(family::add);
        process.toHandle().destroyForcibly();
        ProcessHandle.allProcesses().filter(this::isMarked).forEach(family::add);
        family.forEach(ProcessHandle::destroyForcibly);
        process.onExit()
                .completeOnTimeout(process, GRACE.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    /** Only Linux tells. Elsewhere, the descendants that were seen while waiting have to do. */
    private boolean isMarked(ProcessHandle other) {
        try {
            return other.pid() != ProcessHandle.current().pid()
                    && Files.readString(Path.of("/proc/" + other.pid() + "/environ"), StandardCharsets.ISO_8859_1)
                            .contains(mark);
        } catch (IOException _) {
            return false;
        }
    }

    private static Thread drain(InputStream stream, ByteArrayOutputStream kept) {
        return Thread.ofPlatform().daemon().start(() -> {
            byte[] chunk = new byte[8192];
            try (stream) {
                for (int count = stream.read(chunk); count >= 0; count = stream.read(chunk)) {
                    kept.write(chunk, 0, kept.size() < MAX_BYTES ? count : 0);
                }
            } catch (IOException _) {
                // What was read stands.
            }
        });
    }
}
