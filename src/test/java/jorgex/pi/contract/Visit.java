package jorgex.pi.contract;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import jorgex.pi.Sandbox;

/**
 * One command run in one situation.
 *
 * @param touched every path under the scratch root that appeared, went or was rewritten, from the agent directory
 * @param files the agent directory's files afterwards
 */
record Visit(Situation situation, String line, Sandbox.Answer answer, Set<String> touched, Map<String, String> files) {

    static Visit of(Situation situation, Sandbox home, String line) throws IOException {
        Map<String, String> before = fingerprints(home);
        Sandbox.Answer answer = home.run((line + " --json").split(" "));
        Map<String, String> after = fingerprints(home);
        Set<String> touched = new TreeSet<>(before.keySet());
        touched.addAll(after.keySet());
        touched.removeIf(name -> Objects.equals(before.get(name), after.get(name)));
        return new Visit(situation, line, answer, touched, home.allFiles());
    }

    String command() {
        return line.replaceFirst(" .*", "");
    }

    /** A file written again with the same bytes has a new time or inode, so that shows too. */
    private static Map<String, String> fingerprints(Sandbox home) throws IOException {
        Map<String, String> prints = new HashMap<>();
        try (Stream<Path> tree = Files.walk(home.path(".."))) {
            for (Path path : tree.toList()) {
                var file = Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
                prints.put(
                        home.path("").relativize(path).toString(),
                        file.isDirectory() ? "" : file.fileKey() + " " + file.lastModifiedTime() + " " + file.size());
            }
        }
        return prints;
    }

    @Override
    public String toString() {
        return line + " in " + situation;
    }
}
