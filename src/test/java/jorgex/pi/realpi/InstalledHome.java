package jorgex.pi.realpi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import jorgex.pi.scratch.ScratchDirectory;

/**
 * A home with JorgeX installed and the mock as its model. Pi compiles the companions once for each home, which takes
 * seconds, so a class's tests share one and each puts back what it changed.
 */
final class InstalledHome implements AutoCloseable {
    static final String USERS_SETTINGS =
            "{\r\n\t\"defaultProvider\": \"mock\",\r\n\t\"defaultModel\": \"m1\",\r\n\t\"mine\": 1.0\r\n}";

    final PiHome home;
    final MockModel model = new MockModel();
    private final PiRelease pi;
    private final Map<Path, byte[]> originals = new LinkedHashMap<>();

    InstalledHome(PiRelease pi, Path scratch) throws Exception {
        this.pi = pi;
        home = new PiHome(scratch, "project 漢字é");
        home.write("settings.json", USERS_SETTINGS);
        home.write("models.json", model.modelsFile());
        Files.createDirectories(home.file("npm"));
        Files.createSymbolicLink(
                home.file("npm/node_modules"), Installed.companions().resolve("node_modules"));
        home.jorgex("install", "--json");
    }

    /** Until {@link #reset}. Null deletes the file. */
    void change(Path file, String text) throws IOException {
        if (!originals.containsKey(file)) {
            originals.put(file, Files.exists(file) ? Files.readAllBytes(file) : null);
        }
        Files.createDirectories(file.getParent());
        Files.deleteIfExists(file);
        if (text != null) {
            Files.writeString(file, text);
        }
    }

    void change(String name, UnaryOperator<String> edit) throws IOException {
        change(home.file(name), edit.apply(Files.exists(home.file(name)) ? home.read(name) : ""));
    }

    void reset() throws IOException {
        for (Map.Entry<Path, byte[]> original : originals.entrySet()) {
            Files.deleteIfExists(original.getKey());
            if (original.getValue() != null) {
                Files.write(original.getKey(), original.getValue());
            }
        }
        originals.clear();
        if (Files.exists(home.project().resolve(".pi"))) {
            new ScratchDirectory(home.project().resolve(".pi")).close();
        }
    }

    /** Has the model make one call, and gives what the tool answered. */
    String call(String tool, Map<String, ?> input, String... options) throws Exception {
        Child.Output output = prompt(MockModel.call(tool, input), options);
        assertThat(model.toldTo("")).as("%s", output).isNotEmpty();
        return model.toldTo("");
    }

    Child.Output prompt(String prompt, String... options) throws Exception {
        model.requests.clear();
        List<String> arguments = new ArrayList<>(List.of("--offline", "--model", "mock/m1"));
        arguments.addAll(List.of(options));
        arguments.addAll(List.of("-p", prompt));
        return home.run(pi.program(), arguments.toArray(String[]::new)).succeeded();
    }

    @Override
    public void close() {
        model.close();
    }
}
