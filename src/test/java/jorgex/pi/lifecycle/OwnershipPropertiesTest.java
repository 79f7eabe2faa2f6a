package jorgex.pi.lifecycle;

import static jorgex.pi.Sandbox.MAPPER;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import jorgex.pi.Sandbox;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Typist;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The three promises, on generated homes whose files are typed in any style. */
class OwnershipPropertiesTest {
    private static final JsonMapper LENIENT = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();
    private static final String OVERRIDES = "/providers/openai-codex/modelOverrides";

    /** A place that a user may set, with values that include our own default. */
    private record Spot(String file, String pointer, List<String> values) {
        Spot(String file, String pointer, String... values) {
            this(file, pointer, List.of(values));
        }
    }

    private static final List<Spot> SPOTS = List.of(
            new Spot("settings.json", "/defaultProvider", "\"openai-codex\"", "\"anthropic\"", "null"),
            new Spot("settings.json", "/defaultModel", "\"gpt-5.6-sol\"", "\"gpt-5.5\""),
            new Spot("settings.json", "/theme", "\"JorgeX\"", "\"light\"", "\"dark/JorgeX\""),
            new Spot("settings.json", "/quietStartup", "true", "false", "\"true\""),
            new Spot("settings.json", "/hideThinkingBlock", "true", "false"),
            new Spot("settings.json", "/packages", Sandbox.PACKAGES, "[]"),
            new Spot("settings.json", "/compaction/note", "\"日本 🙂 // }\"", "[0.5, {}]"),
            new Spot("models.json", OVERRIDES + "/gpt-5.6-sol/contextWindow", "872000", "400000"),
            new Spot("models.json", OVERRIDES + "/gpt-5.6-sol/maxTokens", "9"),
            new Spot("models.json", OVERRIDES + "/gpt-5.5/name", "\"old\""),
            new Spot("models.json", "/providers/openai-codex/baseUrl", "\"http://localhost:1\""),
            new Spot("models.json", "/providers/local/apiKey", "\"hunter2\""),
            new Spot("models.json", "/$schema", "\"x\""));

    private static final List<String> COMMANDS =
            List.of("sync", "sync", "sync --keep-model", "upgrade", "cleanup", "undo", "undo 1", "undo 2");

    private final Map<Spot, JsonNode> usersValues = new HashMap<>();
    private Path scratch;
    private Sandbox home;

    @BeforeTry
    void makeHome() throws IOException {
        scratch = Files.createTempDirectory("jorgex-pi-test-");
        home = new Sandbox(scratch);
        usersValues.clear();
    }

    @AfterTry
    void deleteHome() throws IOException {
        try (Stream<Path> tree = Files.walk(scratch)) {
            tree.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
        }
    }

    @Property(seed = "1", tries = 150)
    void syncTwiceEqualsSyncOnce(@ForAll Random random) {
        liveIn(random);
        home.succeed("sync");
        Map<String, String> once = home.allFiles();

        assertThat(home.succeed("sync").actions()).isEmpty();
        assertThat(home.allFiles()).isEqualTo(once);
    }

    @Property(seed = "2", tries = 300)
    void syncThenCleanupOrUndoRestoresTheBytes(@ForAll Random random, @ForAll boolean byUndo) {
        liveIn(random);
        Map<String, String> before = home.files();

        home.succeed("sync");
        home.succeed(byUndo ? "undo" : "cleanup");

        Map<String, String> after = home.files();
        after.keySet().removeIf(name -> name.startsWith("jorgex-pi/permissions-backups/"));
        assertThat(after).isEqualTo(before);
    }

    @Property(seed = "3", tries = 150)
    void noSequenceOfEditsAndCommandsLosesAUsersValue(@ForAll Random random) {
        liveIn(random);
        String policy = null;
        for (int move = 0; move < 16; move++) {
            if (random.nextBoolean()) {
                String command = COMMANDS.get(random.nextInt(COMMANDS.size()));
                assertThat(home.run((command + " --json").split(" ")).errorCode())
                        .isIn("", "NOTHING_TO_UNDO");
            } else if (random.nextInt(12) == 0) {
                policy = "{\"promptMaxRows\": " + (move + 1) + "}";
                home.write(Sandbox.POLICY, policy);
            } else {
                edit(random);
            }
            usersValues.forEach((spot, value) -> assertThat(
                            same(read(spot.file()).at(spot.pointer()), value))
                    .as("%s is still %s", spot.pointer(), value)
                    .isTrue());
            assertThat(policy == null || policy.equals(home.read(Sandbox.POLICY)))
                    .as("the user's policy")
                    .isTrue();
        }
    }

    /** Some of the user's values, and perhaps empty objects on the way to ours. */
    private void liveIn(Random random) {
        for (int edits = random.nextInt(7); edits > 0; edits--) {
            edit(random);
        }
        if (random.nextBoolean()) {
            ObjectNode models = read("models.json");
            models.withObject(JsonPointer.compile(List.of("", "/providers", "/providers/openai-codex", OVERRIDES)
                    .get(random.nextInt(4))));
            save("models.json", models, random);
        }
    }

    /**
     * Sets or deletes a value. Typing our default over a value that we still claim leaves no trace that anyone could
     * tell from our own write, so that alone does not make it the user's.
     */
    private void edit(Random random) {
        Spot spot = SPOTS.get(random.nextInt(SPOTS.size()));
        JsonPointer pointer = JsonPointer.compile(spot.pointer());
        ObjectNode document = read(spot.file());
        ObjectNode owner = document.withObject(pointer.head());
        String key = pointer.last().getMatchingProperty();
        int choice = random.nextInt(spot.values().size() + 1);
        usersValues.remove(spot);
        if (choice == spot.values().size()) {
            owner.remove(key);
        } else {
            owner.set(key, MAPPER.readTree(spot.values().get(choice)));
            if (choice > 0 || !isClaimed(key)) {
                usersValues.put(spot, owner.get(key));
            }
        }
        save(spot.file(), document, random);
    }

    private boolean isClaimed(String key) {
        return Stream.of("sol", "experience")
                .flatMap(receipt ->
                        read("jorgex-pi/" + receipt + "-lifecycle.v1.json").path("fields").propertyNames().stream())
                .anyMatch(claim -> claim.endsWith(key));
    }

    private ObjectNode read(String name) {
        String text = home.read(name);
        return (ObjectNode) LENIENT.readTree(text == null ? "{}" : text.replace("\uFEFF", ""));
    }

    private void save(String name, JsonNode value, Random random) {
        home.write(name, new Typist(random, name.equals("models.json") ? Dialect.MODELS : Dialect.STRICT).file(value));
    }

    private static boolean same(JsonNode found, JsonNode wanted) {
        return wanted.isNumber()
                ? found.isNumber() && found.doubleValue() == wanted.doubleValue()
                : found.equals(wanted);
    }
}
