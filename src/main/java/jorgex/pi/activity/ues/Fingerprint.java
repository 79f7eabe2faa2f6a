package jorgex.pi.activity.ues;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.Refusal;
import jorgex.pi.agent.Sha256;
import jorgex.pi.policy.git.Git;

/** UES's hash of a work tree, by which a receipt is known to be about the code as it is now. */
public final class Fingerprint {
    private static final long MOST_UNTRACKED = 64 << 20;
    private static final List<String> OWN =
            List.of("cache", "traces", "work", "learning", "dashboard", "sandboxes", "memory", "evals", "services");

    private Fingerprint() {}

    /** Empty where it cannot be told. */
    public static String of(Path root, Environment environment) {
        try {
            Git git = new Git(root, environment, List.of("diff.autoRefreshIndex=false")).withoutFilters();
            String head = git.run(List.of("rev-parse", "HEAD"));
            String status = git.run(outsideUes("status", "--porcelain=v1", "-z", "--untracked-files=all"));
            return Sha256.of(String.join(
                    "\n---UES-RUNTIME-FP---\n",
                    head,
                    status,
                    git.run(outsideUes("diff", "--binary", "--no-ext-diff", "--no-textconv")),
                    git.run(outsideUes("diff", "--cached", "--binary", "--no-ext-diff", "--no-textconv")),
                    "untracked:" + untracked(root, status)));
        } catch (Refusal | IOException _) {
            return "";
        }
    }

    private static List<String> outsideUes(String... command) {
        return Stream.of(
                        Stream.of(command),
                        Stream.of("--", "."),
                        OWN.stream().map(name -> ":(exclude).ues-" + name + "/**"))
                .flatMap(words -> words)
                .toList();
    }

    private static String untracked(Path root, String status) throws IOException {
        MessageDigest digest = Sha256.digest();
        long bytes = 0;
        for (String name : Stream.of(status.split("\0", -1))
                .filter(line -> line.startsWith("?? "))
                .map(line -> line.substring(3))
                .sorted()
                .toList()) {
            Path file = root.resolve(name);
            digest.update((name + "\0").getBytes(UTF_8));
            if (Files.isSymbolicLink(file)) {
                digest.update(("symlink:" + Files.readSymbolicLink(file)).getBytes(UTF_8));
            } else {
                bytes += Files.size(file);
                if (bytes > MOST_UNTRACKED) {
                    throw new IOException("too much is untracked");
                }
                Sha256.feed(digest, file);
            }
            digest.update((byte) 0);
        }
        return Sha256.of(digest);
    }
}
