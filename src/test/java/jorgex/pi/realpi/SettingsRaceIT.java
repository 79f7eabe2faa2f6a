package jorgex.pi.realpi;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Pi's own settings writers, of every release, save without rest while sync and cleanup change the same file. */
@Tag("real-pi")
class SettingsRaceIT {
    private static final int ROUNDS = 100;
    private static final List<String> MANAGED =
            List.of("settings.defaultProvider", "settings.defaultModel", "theme", "quietStartup", "hideThinkingBlock");

    /** By the top-level key under which each one saves. */
    private final Map<String, Child> writers = new TreeMap<>();

    private PiHome home;

    @BeforeEach
    void createSettings(@TempDir Path scratch) throws Exception {
        home = new PiHome(scratch);
        // Pi takes no lock to learn that the file is absent, so its writers would overwrite each other.
        home.write("settings.json", "{}");
    }

    @AfterEach
    void stopWriters() {
        writers.values().forEach(Child::close);
    }

    @Test
    void nobodyLosesAKeyOrReadsABrokenFile() throws Exception {
        startWriters(PiRelease.V0_84_2, PiRelease.V0_85_1, PiRelease.V1_11_0, PiRelease.V1_11_0);

        for (int round = 1; round <= ROUNDS; round++) {
            assertThat(actionsOf("sync")).as("sync %d", round).containsAll(each("created:"));
            // Had a writer undone the sync, these would be "released:".
            assertThat(actionsOf("cleanup")).as("cleanup %d", round).containsAll(each("removed:"));
        }

        Map<String, JsonNode> reports = finishWriters();
        JsonNode settings = JsonMapper.shared().readTree(home.read("settings.json"));
        assertThat(settings.propertyNames()).containsExactlyInAnyOrderElementsOf(writers.keySet());
        reports.forEach((group, report) -> {
            assertThat(strings(report.required("lost"))).as("%s lost", group).isEmpty();
            assertThat(strings(report.required("faults"))).as("%s met", group).isEmpty();
            assertThat(report.required("saves").asInt()).as("%s saved", group).isGreaterThan(ROUNDS);
            assertThat(settings.required(group).propertyNames())
                    .containsExactlyElementsOf(strings(report.required("live")));
        });
    }

    /** The control: a writer does notice when the file is replaced by an older one. */
    @Test
    void aWriterReportsALostKey() throws Exception {
        startWriters(PiRelease.V1_11_0);

        Path lock = home.file("settings.json.lock");
        Child.await("the lock", () -> lock.toFile().mkdir(), taken -> taken);
        home.write("settings.json", "{}");
        assertThat(lock.toFile().delete()).isTrue();
        Child.await("two more saves", () -> home.read("settings.json"), text -> text.contains(","));

        assertThat(strings(finishWriters().get("writer0").required("lost"))).isNotEmpty();
    }

    private void startWriters(PiRelease... releases) throws Exception {
        Path script = Path.of(
                SettingsRaceIT.class.getResource("/real-pi/settings-writer.mjs").toURI());
        for (PiRelease pi : releases) {
            String group = "writer" + writers.size();
            writers.put(
                    group,
                    home.start(
                            Installed.node(),
                            script.toString(),
                            pi.packageRoot().toString(),
                            home.file("").toString(),
                            group));
        }
        for (Child writer : writers.values()) {
            writer.awaitOutput("writing");
        }
    }

    private Map<String, JsonNode> finishWriters() throws Exception {
        Map<String, JsonNode> reports = new TreeMap<>();
        for (var writer : writers.entrySet()) {
            reports.put(writer.getKey(), writer.getValue().finish().succeeded().lastRecord());
        }
        return reports;
    }

    private List<String> actionsOf(String command) throws Exception {
        return strings(home.jorgex(command).required("actions"));
    }

    private static List<String> each(String verb) {
        return MANAGED.stream().map(verb::concat).toList();
    }

    private static List<String> strings(JsonNode array) {
        return array.valueStream().map(JsonNode::asString).toList();
    }
}
