package jorgex.pi.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.Versions;
import jorgex.pi.json.Dialect;
import tools.jackson.databind.JsonNode;

/** Finds Pi's package from a place, by the ways in which installers lay it out. */
record Layouts(Snapshot snapshot) {
    static final List<String> PACKAGES = List.of("@earendil-works/pi-coding-agent", "@mariozechner/pi-coding-agent");

    /** From {@code dist/bundle/cli.js} up to the package, or from {@code bin/pi} up to its prefix. */
    private static final int LEVELS_ABOVE_PROGRAM = 3;

    Optional<PiInstall> in(Place place) {
        return candidates(place)
                .flatMap(directory -> read(directory, place).stream())
                .findFirst();
    }

    private Stream<Path> candidates(Place place) {
        Path path = place.path();
        if (place.kind() == Place.Kind.MANAGED) {
            return managed(path);
        }
        if (place.kind() == Place.Kind.PATH) {
            return programsIn(path).flatMap(this::around);
        }
        Stream<Path> programs = Stream.concat(programsIn(path), programsIn(path.resolve("bin")));
        return Files.isDirectory(path) ? Stream.concat(under(path), programs.flatMap(this::around)) : around(path);
    }

    private static Stream<Path> programsIn(Path directory) {
        return Stream.of("pi", "pi.cmd", "pi.exe").map(directory::resolve).filter(Files::isRegularFile);
    }

    /** A program is a link into its package, or a script near it. */
    private Stream<Path> around(Path program) {
        try {
            return Stream.iterate(program.toRealPath().getParent(), Objects::nonNull, Path::getParent)
                    .limit(LEVELS_ABOVE_PROGRAM)
                    .flatMap(this::under);
        } catch (IOException _) {
            return Stream.empty();
        }
    }

    private Stream<Path> under(Path directory) {
        Stream<Path> prefixes = Stream.concat(
                Stream.of(directory, directory.resolve("lib"), directory.resolve("libexec/lib")),
                Places.newestIn(directory.resolve("global")).stream());
        return Stream.of(
                        Stream.of(directory),
                        Stream.of(directory, directory.resolve("install"))
                                .filter(root -> Files.exists(root.resolve("current-version")))
                                .flatMap(this::managed),
                        prefixes.flatMap(Layouts::packagesOf))
                .flatMap(paths -> paths);
    }

    /** Pi updates itself by rewriting {@code current-version}, so whoever watches the snapshot hears of it. */
    private Stream<Path> managed(Path root) {
        return Optional.ofNullable(
                        snapshot.file(root.resolve("current-version")).text())
                .stream()
                .map(text -> text.replace("\uFEFF", "").strip())
                .filter(Versions::isExact)
                .flatMap(version -> packagesOf(root.resolve("releases").resolve(version)));
    }

    private static Stream<Path> packagesOf(Path prefix) {
        return PACKAGES.stream().map(prefix.resolve("node_modules")::resolve);
    }

    /** Only a manifest that exists enters the snapshot: the rest would be hundreds of files to watch. */
    private Optional<PiInstall> read(Path directory, Place place) {
        Path file = directory.resolve("package.json");
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        JsonNode manifest = snapshot.json(file, Dialect.STRICT).value();
        String version = manifest.path("version").stringValue("");
        return PACKAGES.contains(manifest.path("name").stringValue("")) && Versions.isExact(version)
                ? Optional.of(new PiInstall(version, directory, place))
                : Optional.empty();
    }
}
