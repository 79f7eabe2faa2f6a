import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import jorgex.pi.activity.Tidy;
import jorgex.pi.activity.ues.Fingerprint;
import jorgex.pi.activity.work.Board;
import jorgex.pi.activity.work.Work;
import jorgex.pi.agent.Environment;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Snapshot;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Holds the readers of UES to a sample's expected.json. The arguments are that file, a clean and a dirty copy. */
public class UesSample {
    public static void main(String[] arguments) {
        JsonNode expected = JsonMapper.shared().readTree(Path.of(arguments[0]));
        Path project = Path.of(arguments[2]);
        Environment environment = new Environment(Map.of("HOME", arguments[1], "PATH", "/usr/bin:/bin"), project, "/");
        PiHome home = PiHome.resolve(environment, null, null);
        Instant then = Instant.parse(expected.path("gcAt").asString());

        expect(expected.path("fingerprintClean").asString(), Fingerprint.of(Path.of(arguments[1]), environment));
        expect(expected.path("fingerprintDirty").asString(), Fingerprint.of(project, environment));
        Map<String, Board> boards = Work.in(new Snapshot(home, List.of()), then).stream()
                .collect(Collectors.toMap(Board::title, board -> board));
        expected.path("integrity").forEachEntry((run, status) -> {
            expect(status.asString(), boards.get(run).facts().get("Evidence integrity"));
            // The sample's state holds the expected planHash, and its broker files the output under brokerKey.
            expect("as imported", boards.get(run).facts().get("Plan"));
        });
        expect(
                "Fresh: the workspace is as it was. Its output is kept.",
                boards.get("greet-running").items().getLast().detail());
        expect(
                expected.path("gcRemoves").valueStream().map(JsonNode::asString).toList(),
                new Tidy(home, Clock.fixed(then, ZoneOffset.UTC))
                        .plan().removals().stream()
                                .map(removal -> removal.path().getFileName().toString())
                                .filter(name -> name.endsWith(".blob"))
                                .map(name -> "evidence:sha256:" + name.replace(".blob", ""))
                                .toList());
        System.out.println("UES sample: as expected");
    }

    private static void expect(Object wanted, Object found) {
        if (!wanted.equals(found)) {
            throw new AssertionError("wanted " + wanted + ", found " + found);
        }
    }
}
