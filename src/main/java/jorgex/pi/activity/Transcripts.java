package jorgex.pi.activity;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.Links;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.Tree;
import jorgex.pi.json.Dialect;
import tools.jackson.databind.JsonNode;

/** Where Pi keeps its sessions. */
public final class Transcripts {
    private static final String SETTING = "sessionDir";

    private Transcripts() {}

    /** The home's own, for every project that names no other. */
    public static Path directoryOf(Snapshot snapshot) {
        return directoryBy(snapshot.settings().value().path(SETTING), snapshot.home());
    }

    /** Pi looks for a session before it asks about trust, so any project's setting counts. */
    private static Path projectsDirectoryOf(Snapshot snapshot) {
        PiHome home = snapshot.home();
        JsonNode setting = snapshot.json(home.project().resolve(".pi/settings.json"), Dialect.STRICT)
                .value()
                .path(SETTING);
        return setting.isMissingNode() ? directoryOf(snapshot) : directoryBy(setting, home);
    }

    /** A relative path counts from where Pi runs, which is the project. */
    private static Path directoryBy(JsonNode setting, PiHome home) {
        Environment environment = home.environment();
        String variable = environment.get(PiHome.SESSIONS_VARIABLE);
        String named = variable.isEmpty() ? setting.stringValue("") : variable;
        return Links.followed(Stream.of(named)
                .filter(typed -> !typed.isEmpty())
                .flatMap(typed -> environment.locateFrom(home.project(), typed).stream())
                .findFirst()
                .orElse(home.directory().resolve("sessions")));
    }

    /** The home's and the project's. Those of subagents, which lie deeper, are included. */
    public static List<Tree.Leaf> in(Snapshot snapshot) {
        return Stream.of(directoryOf(snapshot), projectsDirectoryOf(snapshot))
                .distinct()
                .flatMap(directory -> Tree.leavesOf(directory).stream())
                .filter(Transcripts::isOne)
                .toList();
    }

    public static boolean isOne(Tree.Leaf leaf) {
        return leaf.isRegular() && leaf.path().toString().endsWith(".jsonl");
    }

    /** Where Pi puts the project's, unless a directory for all sessions is named. */
    public static Path ownDirectoryOf(Snapshot snapshot) {
        String project = Links.followed(snapshot.home().project()).toString();
        return projectsDirectoryOf(snapshot)
                .resolve("--" + project.replaceFirst("^[/\\\\]", "").replaceAll("[/\\\\:]", "-") + "--");
    }

    /** The project's own, newest first. Its directory's name is ambiguous, so each header has the last word. */
    public static Stream<Path> ofProject(Snapshot snapshot) {
        Path project = Links.followed(snapshot.home().project());
        Path root = projectsDirectoryOf(snapshot);
        return Stream.concat(Tree.leavesOf(ownDirectoryOf(snapshot), 1).stream(), Tree.leavesOf(root, 1).stream())
                .filter(Transcripts::isOne)
                .sorted(Comparator.comparing(Tree.Leaf::modified).reversed())
                .map(Tree.Leaf::path)
                .filter(file ->
                        Transcript.headerOf(file).path("cwd").stringValue("").equals(project.toString()));
    }
}
