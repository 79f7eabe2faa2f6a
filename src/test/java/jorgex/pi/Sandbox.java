package jorgex.pi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Product;
import jorgex.pi.cli.Runner;
import jorgex.pi.cli.Streams;
import jorgex.pi.lifecycle.bundle.Companion;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A scratch home on the real disk, and the runner in process. File names are relative to the agent directory. */
public final class Sandbox {
    public static final Product PRODUCT = Product.at(Path.of("").toAbsolutePath());
    public static final String POLICY = "extensions/pi-permission-system/config.json";
    public static final String PACKAGES =
            "[\"npm:gentle-engram@0.1.13\", \"npm:pi-mcp-adapter@2.36.0\", \"npm:jorgex-pi@0.8.29\"]";

    /** Tests read JSON with a mapper, so that they do not lean on the parser that they test. */
    public static final JsonMapper MAPPER = new JsonMapper();

    public record Answer(int exit, String out, String err) {
        public JsonNode json() {
            return MAPPER.readTree(out);
        }

        public List<String> actions() {
            return json().at("/result/actions")
                    .valueStream()
                    .map(JsonNode::asString)
                    .toList();
        }

        public String errorCode() {
            return json().at("/error/code").asString("");
        }
    }

    private final Path root;
    private final Map<String, String> variables = new HashMap<>();

    /** Makes {@code home}, {@code project} and {@code agent} under the root. */
    public Sandbox(Path root) {
        this.root = root;
        for (String name : List.of("home", "project", "agent")) {
            io(() -> Files.createDirectories(root.resolve(name)));
        }
        variables.put("HOME", root.resolve("home").toString());
        variables.put(PiHome.VARIABLE, root.resolve("agent").toString());
    }

    /** Gives the home the three packages and an Engram, so that a sync makes it healthy. */
    public Sandbox registered() {
        write("settings.json", "{\n  \"packages\": " + PACKAGES + "\n}\n");
        assertThat(write("../bin/engram", "").toFile().setExecutable(true)).isTrue();
        return set("ENGRAM_BIN", root.resolve("bin/engram").toString());
    }

    /** A home in which {@code check} has nothing to warn of: its packages are on disk, and it is signed in. */
    public Sandbox installed() {
        registered().set("ENGRAM_BIN", "/bin/sh");
        for (JsonNode source : MAPPER.readTree(PACKAGES)) {
            String[] nameAndVersion =
                    source.asString().substring("npm:".length()).split("@");
            write(
                    "npm/node_modules/" + nameAndVersion[0] + "/package.json",
                    "{\"name\": \"%s\", \"version\": \"%s\"}".formatted((Object[]) nameAndVersion));
        }
        write(
                "npm/node_modules/jorgex-pi/themes/JorgeX.json",
                io(() -> Files.readAllBytes(PRODUCT.asset("themes/JorgeX.json"))));
        write("mcp.json", """
                {"mcpServers": {"engram": {"command": "/bin/sh", "args": ["mcp", "--tools=agent"], "lifecycle": "lazy", "directTools": false}}}""");
        Path auth = write("auth.json", "{\"openai-codex\": {\"type\": \"oauth\"}}");
        io(() -> Files.setPosixFilePermissions(auth, PosixFilePermissions.fromString("rw-------")));
        return this;
    }

    /** Puts the companions on disk, as a fetch would. Only their manifests are read. */
    public Sandbox fetched(Companion... companions) {
        for (Companion companion : companions) {
            String root = "npm/node_modules/" + companion.npmName();
            write(root + "/index.ts", "");
            write(
                    root + "/package.json",
                    "{\"name\": \"%s\", \"version\": \"%s\"}"
                            .formatted(companion.npmName(), companion.source().replaceFirst(".*@", "")));
        }
        return this;
    }

    public Sandbox set(String variable, String value) {
        variables.put(variable, value);
        return this;
    }

    public Environment environment() {
        return new Environment(Map.copyOf(variables), root.resolve("project"), "/nonexistent");
    }

    public PiHome home() {
        return PiHome.resolve(environment(), null, null);
    }

    public Path path(String name) {
        return root.resolve("agent").resolve(name).normalize();
    }

    public Path write(String name, String text) {
        return write(name, text.getBytes(UTF_8));
    }

    public Path write(String name, byte[] bytes) {
        io(() -> Files.createDirectories(path(name).getParent()));
        return io(() -> Files.write(path(name), bytes));
    }

    /** Null if there is no such file. */
    public String read(String name) {
        return Files.isRegularFile(path(name)) ? new String(io(() -> Files.readAllBytes(path(name))), UTF_8) : null;
    }

    /** Every file in the agent directory with its text, except the history, which holds times. */
    public Map<String, String> files() {
        Map<String, String> files = allFiles();
        files.keySet().removeIf(name -> name.startsWith("jorgex-pi/history/"));
        return files;
    }

    public Map<String, String> allFiles() {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> tree = Files.walk(path(""))) {
            tree.filter(Files::isRegularFile)
                    .map(file -> path("").relativize(file).toString())
                    .forEach(name -> files.put(name, read(name)));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return files;
    }

    public Answer run(String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Streams streams =
                new Streams(new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), false, false);
        int exit = new Runner(PRODUCT.root(), environment(), streams, Clock.systemUTC()).run(List.of(arguments));
        return new Answer(exit, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Runs a command that must succeed. */
    public Answer succeed(String... arguments) {
        Answer answer = run(arguments);
        assertThat(answer.exit()).as(answer.out() + answer.err()).isZero();
        return answer;
    }

    private interface Io<T> {
        T run() throws IOException;
    }

    private static <T> T io(Io<T> step) {
        try {
            return step.run();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
