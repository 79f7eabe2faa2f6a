package jorgex.pi.host;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jorgex.pi.agent.Child;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Programs;
import jorgex.pi.json.Dialect;
import org.jspecify.annotations.Nullable;

/** How to start an installed Pi, also from a desktop whose PATH has neither it nor its Node. */
public record PiProgram(List<String> command, Map<String, String> variables) {
    public static PiProgram of(@Nullable PiInstall pi, Environment environment) {
        if (pi == null) {
            throw new Problem(
                            "PI_NOT_FOUND",
                            "Pi is in none of the usual places.",
                            "Install Pi, or point to it with --pi.")
                    .refusal();
        }
        Path binary = pi.directory().resolve("pi");
        if (Programs.isAt(binary)) {
            return new PiProgram(List.of(binary.toString()), environment.variables());
        }
        JsonFile manifest = JsonFile.parse(FileState.read(pi.directory().resolve("package.json")), Dialect.STRICT);
        Path script = pi.directory().resolve(manifest.value().at("/bin/pi").stringValue("dist/cli.js"));
        Path node = nodesFor(pi, environment).filter(Programs::isAt).findFirst().orElse(null);
        if (node == null || !Files.isRegularFile(script)) {
            String lack = node == null ? "there is no Node to run it" : "its program is missing";
            throw new Problem(
                            "PI_NOT_FOUND",
                            "Pi is at " + pi.directory() + ", but " + lack + ".",
                            "Install it again, or point to another with --pi.")
                    .refusal();
        }
        return new PiProgram(List.of(node.toString(), script.toString()), environment.variables())
                .with("PATH", node.getParent() + File.pathSeparator + environment.get("PATH"));
    }

    public PiProgram with(String variable, String value) {
        Map<String, String> all = new HashMap<>(variables);
        all.put(variable, value);
        return new PiProgram(command, Map.copyOf(all));
    }

    public Child start(Path directory, List<String> arguments) {
        try {
            return new Child(Stream.concat(command.stream(), arguments.stream()).toList(), directory, variables);
        } catch (IOException failure) {
            throw new Problem(
                            "PI_NOT_FOUND",
                            "Pi cannot be started: " + FileState.reasonFor(failure) + ".",
                            "Install it again, or point to another with --pi.")
                    .refusal();
        }
    }

    /** The Node that it was installed with comes first: the one on PATH may be too old. */
    private static Stream<Path> nodesFor(PiInstall pi, Environment environment) {
        Stream<Path> own = pi.place().kind() == Place.Kind.MANAGED
                ? Stream.of(environment.home().resolve(".local/share/pi-node/current/bin"))
                : Stream.of(pi.directory())
                        .filter(directory ->
                                directory.resolve("../..").normalize().endsWith("lib/node_modules"))
                        .map(directory -> directory.resolve("../../../../bin").normalize());
        Stream<Path> onPath = Stream.of(environment.get("PATH").split(File.pathSeparator, -1))
                .map(environment::path)
                .filter(Path::isAbsolute);
        return Stream.concat(own, onPath).map(directory -> directory.resolve("node"));
    }
}
