package jorgex.pi.activity;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.Tree;
import jorgex.pi.agent.loading.Walk;

/** Where Pi keeps its sessions. */
public final class Transcripts {
    public static final String VARIABLE = "PI_CODING_AGENT_SESSION_DIR";

    private Transcripts() {}

    public static Path directoryOf(Snapshot snapshot) {
        Environment environment = snapshot.home().environment();
        String named = environment.get(VARIABLE).isEmpty()
                ? snapshot.settings().value().path("sessionDir").stringValue("")
                : environment.get(VARIABLE);
        return Walk.real(
                named.isEmpty() || named.contains("\0")
                        ? snapshot.home().directory().resolve("sessions")
                        : environment.locate(named));
    }

    /** Those of subagents, which lie deeper, included. */
    public static List<Tree.Leaf> in(Snapshot snapshot) {
        return Tree.leavesOf(directoryOf(snapshot)).stream()
                .filter(Transcripts::isOne)
                .toList();
    }

    public static boolean isOne(Tree.Leaf leaf) {
        return leaf.isRegular() && leaf.path().toString().endsWith(".jsonl");
    }

    /** Where Pi puts the project's, unless a directory for all sessions is named. */
    public static Path ownDirectoryOf(Snapshot snapshot) {
        String project = Walk.real(snapshot.home().project()).toString();
        return directoryOf(snapshot)
                .resolve("--" + project.replaceFirst("^[/\\\\]", "").replaceAll("[/\\\\:]", "-") + "--");
    }

    /** The project's own, newest first. Its directory's name is ambiguous, so each header has the last word. */
    public static Stream<Path> ofProject(Snapshot snapshot) {
        Path project = Walk.real(snapshot.home().project());
        Path root = directoryOf(snapshot);
        return Stream.concat(Tree.leavesOf(ownDirectoryOf(snapshot), 1).stream(), Tree.leavesOf(root, 1).stream())
                .filter(Transcripts::isOne)
                .sorted(Comparator.comparing(Tree.Leaf::modified).reversed())
                .map(Tree.Leaf::path)
                .filter(file ->
                        Transcript.headerOf(file).path("cwd").stringValue("").equals(project.toString()));
    }
}
