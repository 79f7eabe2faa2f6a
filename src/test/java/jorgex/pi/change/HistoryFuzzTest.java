package jorgex.pi.change;

import static jorgex.pi.Sandbox.MAPPER;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.Refusal;
import jorgex.pi.faults.LivedInHome;
import jorgex.pi.faults.Mangler;
import jorgex.pi.lifecycle.Lifecycle;
import jorgex.pi.scratch.ScratchDirectory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterProperty;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** An entry is read, and then acted on: it is undone, or taken back if it is a journal. Neither may crash. */
class HistoryFuzzTest {
    private static final Mangler MANGLER = Mangler.knowing("\"", ",", "null", "-", "../", "\\u0000", "1e99", "[]");
    private static final JsonNode ODD_VALUES = MAPPER.readTree("""
            [null, -1, 2147483648, 1e30, 0.5, true, "", "-", "/", ".", "..", "\\u0000", "\\ud800", "{", "{}", "\\u2003",
             "settings.json", "jorgex-pi", "undo", "theme use", "selected:theme", [], ["-"], ["packages", "0"], {}]""");

    private final ScratchDirectory scratch = ScratchDirectory.create("test");
    private final Sandbox home;
    private final Lifecycle lifecycle = new Lifecycle(Sandbox.PRODUCT);
    final List<String> entries = new ArrayList<>();

    HistoryFuzzTest() throws IOException {
        LivedInHome lived = LivedInHome.in(scratch.root());
        home = lived.sandbox();
        lived.changes().forEach(lived::run);
        home.succeed("sync");
        home.succeed("theme", "use", "theme");
        for (HistoryFile file : HistoryFile.list(home.home())) {
            entries.add(Files.readString(file.path()));
            Files.delete(file.path());
        }
    }

    @Property(seed = "1")
    void anyEntryIsActedOnOrRefused(@ForAll Random random, @ForAll boolean isJournal) throws IOException {
        String sound = entries.get(random.nextInt(entries.size()));
        check(random.nextInt(4) == 0 ? MANGLER.mangle(sound, random) : withOddValues(sound, random), isJournal);
    }

    @AfterProperty
    void deleteTheHome() {
        scratch.close();
    }

    void check(String text, boolean isJournal) throws IOException {
        Path file = home.write("jorgex-pi/history/1" + (isJournal ? ".journal.json" : ".json"), text);
        Committer committer = new Committer(home.home(), Clock.systemUTC());
        try {
            for (Planner planner : List.of(lifecycle.cleanup(), lifecycle.undoLatest(null))) {
                committer.preview(planner).changes().forEach(FileChange::diff);
            }
            assertThat(committer.history().entries()).hasSize(1);
        } catch (Refusal refusal) {
            assertThat(refusal.problem().remedy()).isNotEmpty();
        } finally {
            Files.delete(file);
        }
    }

    private static String withOddValues(String sound, Random random) {
        JsonNode entry = MAPPER.readTree(sound);
        for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
            spoil(entry, random);
        }
        return entry.toString();
    }

    private static void spoil(JsonNode container, Random random) {
        if (container.isEmpty()) {
            return;
        }
        int index = random.nextInt(container.size());
        JsonNode child = container.valueStream().toList().get(index);
        JsonNode odd = ODD_VALUES.get(random.nextInt(ODD_VALUES.size())).deepCopy();
        if (child.isContainer() && random.nextInt(5) > 0) {
            spoil(child, random);
        } else if (container instanceof ObjectNode object) {
            object.set(List.copyOf(object.propertyNames()).get(index), odd);
        } else {
            ((ArrayNode) container).set(index, odd);
        }
    }
}
