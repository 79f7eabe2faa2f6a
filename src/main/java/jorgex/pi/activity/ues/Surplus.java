package jorgex.pi.activity.ues;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.Links;
import jorgex.pi.agent.Sha256;
import jorgex.pi.agent.Tree;
import jorgex.pi.agent.loading.Scope;
import jorgex.pi.change.Sweep;
import jorgex.pi.json.Dialect;
import tools.jackson.databind.JsonNode;

/** What UES can rebuild or do without: its traces, two caches, and the evidence that its own clean-up would take. */
public record Surplus(Ues ues, Instant now) {
    private static final long MOST_BYTES = 96 << 20;
    private static final int MOST_ENTRIES = 600;
    private static final Duration LONGEST = Duration.ofDays(14);
    private static final List<String> KEPT_FOR_A_DAY =
            List.of("context-block", "document-ingestion", "dependency-report", "work-spec");
    private static final int LARGEST_LEDGER = 64 << 20;

    private record Blob(String hash, Path description, String kind, Instant seen, long bytes) {}

    /** The lock that UES takes to change its evidence. */
    public Optional<Path> lock() {
        Path store = ues.store().directory();
        return Sweep.isDirect(store) ? Optional.of(store.resolve(".mutation.lock")) : Optional.empty();
    }

    public List<Sweep.Removal> removals(List<String> leftAlone) {
        List<Sweep.Removal> removals = new ArrayList<>();
        Stream.of(".ues-traces", ".ues-cache", ".ues-cache/evidence-v1")
                .filter(name -> Files.isSymbolicLink(ues.root().resolve(name)))
                .forEach(name -> leftAlone.add(name + " is a link."));
        Stream.of(".ues-traces", ".ues-cache/evidence-v1")
                .flatMap(name -> Tree.closureAt(ues.root().resolve(name)).stream())
                .distinct()
                .forEach(flaw -> leftAlone.add(flaw.message() + " " + flaw.remedy()));
        filesIn(".ues-traces", 1)
                .forEach(trace -> removals.add(new Sweep.Removal("UES traces", trace.path(), trace.bytes())));
        filesIn(".ues-cache", 1)
                .filter(file -> String.valueOf(file.path().getFileName())
                        .matches("(semantic-index|verification-broker)-v1\\.json(\\..*)?"))
                .forEach(cache -> removals.add(new Sweep.Removal("UES caches", cache.path(), cache.bytes())));
        Set<String> needed = new HashSet<>();
        Optional<Path> unreadable = gatherReferences(needed);
        if (unreadable.isPresent()) {
            leftAlone.add("All evidence, since " + ues.root().relativize(unreadable.get())
                    + " cannot be read and may point to any of it.");
        } else {
            for (Blob blob : overQuota(needed)) {
                removals.add(new Sweep.Removal(
                        "UES evidence, old or over quota", ues.store().blobOf(blob.hash), blob.bytes));
                removals.add(new Sweep.Removal(
                        "UES evidence, old or over quota", blob.description, Tree.bytesIn(blob.description)));
            }
        }
        return removals;
    }

    /** Newest first, as UES goes. A protected blob always stays, and counts towards the quota. */
    private List<Blob> overQuota(Set<String> needed) {
        List<Blob> over = new ArrayList<>();
        int entries = 0;
        long bytes = 0;
        for (Blob blob : filesIn(".ues-cache/evidence-v1", 2)
                .flatMap(this::blobOf)
                .sorted(Comparator.comparing(Blob::seen).reversed())
                .toList()) {
            Duration age = Duration.between(blob.seen, now);
            boolean isProtected =
                    needed.contains(blob.hash) || (KEPT_FOR_A_DAY.contains(blob.kind) && age.toHours() < 24);
            if (!isProtected
                    && (entries >= MOST_ENTRIES || age.compareTo(LONGEST) > 0 || bytes + blob.bytes > MOST_BYTES)) {
                over.add(blob);
            } else {
                entries++;
                bytes += blob.bytes;
            }
        }
        return over;
    }

    private Stream<Blob> blobOf(Tree.Leaf file) {
        String hash = String.valueOf(file.path().getFileName()).replaceFirst("\\.json$", "");
        if (!Sha256.isWellFormed(hash)
                || !file.path()
                        .resolveSibling(hash + ".blob")
                        .equals(ues.store().blobOf(hash))) {
            return Stream.empty();
        }
        JsonNode about =
                JsonFile.parse(FileState.read(file.path()), Dialect.STRICT).value();
        return Ues.timeOf(about.path("lastSeenAt"))
                .or(() -> Ues.timeOf(about.path("createdAt")))
                .map(seen -> new Blob(
                        hash,
                        file.path(),
                        about.path("kind").stringValue(""),
                        seen,
                        Tree.bytesIn(ues.store().blobOf(hash))))
                .stream();
    }

    /** Those of verified memories and of active runs. Returns a file that may hold more and cannot be read. */
    private Optional<Path> gatherReferences(Set<String> needed) {
        JsonFile memory = JsonFile.parse(
                FileState.read(ues.root().resolve(".ues-memory/MEMORY.json"), LARGEST_LEDGER), Dialect.STRICT);
        Scope.items(memory.value().path("memories"))
                .filter(each -> each.path("status").stringValue("").equals("verified")
                        && !each.hasNonNull("supersededBy")
                        && Ues.timeOf(each.path("expiresAt"))
                                .filter(now::isAfter)
                                .isEmpty())
                .flatMap(each -> Scope.strings(each.path("evidenceRefs")).stream())
                .forEach(reference -> needed.addAll(EvidenceStore.hashesIn("sha256:" + reference)));
        for (UesRun run : ues.runs()) {
            for (Tree.Leaf file :
                    run.isActive() ? Tree.leavesOf(Links.followed(run.directory())) : List.<Tree.Leaf>of()) {
                String text = file.path().toString().endsWith(".json")
                        ? FileState.read(file.path(), LARGEST_LEDGER).text()
                        : "";
                if (text == null) {
                    return Optional.of(file.path());
                }
                needed.addAll(EvidenceStore.hashesIn(text));
            }
        }
        return memory.flaw() == null
                ? Tree.closuresAmong(Tree.leavesOf(Links.followed(ues.root().resolve(".ues-work"))))
                        .map(Flaw::path)
                        .findFirst()
                : Optional.of(memory.path());
    }

    private Stream<Tree.Leaf> filesIn(String name, int depth) {
        Path directory = ues.root().resolve(name);
        return Sweep.isDirect(directory)
                ? Tree.leavesOf(directory, depth).stream()
                        .filter(Tree.Leaf::isRegular)
                        .sorted(Comparator.comparing(Tree.Leaf::path))
                : Stream.empty();
    }
}
