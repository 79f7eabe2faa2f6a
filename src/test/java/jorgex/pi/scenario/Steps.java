package jorgex.pi.scenario;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static jorgex.pi.Sandbox.MAPPER;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.Sha256;
import jorgex.pi.lifecycle.bundle.Companion;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.node.ObjectNode;

/** The words that a story is told in: what the user does, what the runner is asked, and what must then be true. */
final class Steps {
    private final Sandbox home;
    private final CheckSteps checks;
    private Sandbox.Answer answer;
    private Map<String, String> remembered;

    Steps(Sandbox home) {
        this.home = home;
        this.checks = new CheckSteps(home);
    }

    void take(String step) throws IOException {
        List<String> lines = expand(step).lines().toList();
        String[] words = lines.getFirst().split(" ", 3);
        String first = words.length > 1 ? words[1] : "";
        String rest = words.length > 2 ? words[2] : "";
        String block = lines.stream()
                .skip(1)
                .map(line -> line.replaceFirst("^\\| ?", "") + "\n")
                .collect(Collectors.joining());
        String text = (rest + block)
                .replace("<TAB>", "\t")
                .replace("<CR>", "\r")
                .replace("<NBSP>", "\u00A0")
                .replace("<BOM>", "\uFEFF");
        if (checks.expect(words[0], first, rest) instanceof Sandbox.Answer checked) {
            answer = checked;
        } else if (!arrange(words[0], first, text)
                && !checks.arrange(words[0], first, rest)
                && !ask(words[0], first, rest)) {
            expect(words[0], first, text);
        }
    }

    private boolean arrange(String verb, String name, String text) throws IOException {
        Path path = home.path(name);
        switch (verb) {
            case "registered" -> home.registered();
            case "fetched" ->
                home.fetched(name.isEmpty() ? Companion.values() : new Companion[] {Companion.valueOf(name)});
            case "git" -> git(name + " " + text);
            case "env" -> home.set(name, text);
            case "write" -> home.write(name, text);
            case "write-latin-1" -> home.write(name, text.getBytes(ISO_8859_1));
            case "write-bytes" -> home.write(name, "{\"a\":\"" + "x".repeat(Integer.parseInt(text) - 8) + "\"}");
            case "own-policy" -> ownPolicy(name + text);
            case "set", "unset" -> editAsPiDoes(name, text.split(" ", 2));
            case "replace" ->
                home.write(
                        name,
                        home.read(name).replace(text.split(" => ", 2)[0], text.split(" => ", 2)[1].translateEscapes()));
            case "copy-asset" -> home.write(text, Files.readString(Sandbox.PRODUCT.asset(name)));
            case "delete" -> Files.delete(path);
            case "mkdir" -> Files.createDirectories(path);
            case "link" -> Files.createSymbolicLink(withParent(path), home.path(text));
            case "hard-link" -> Files.createLink(withParent(path), home.path(text));
            case "chmod" -> Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(text));
            case "age" ->
                Files.setLastModifiedTime(path, FileTime.from(Instant.now().minusSeconds(Long.parseLong(text))));
            case "remember" -> remembered = home.allFiles();
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean ask(String verb, String first, String rest) {
        switch (verb) {
            case "$" -> answer = home.succeed((first + " " + rest).strip().split(" "));
            case "fails" -> {
                answer = home.run(rest.split(" "));
                assertThat(answer.exit()).as(answer.out()).isEqualTo(1);
                assertThat(answer.out() + answer.err()).contains(first);
            }
            case "actions" ->
                assertThat(String.join(" ", answer.actions())).isEqualTo((first + " " + rest.strip()).strip());
            case "says" -> assertThat(answer.out() + answer.err()).contains((first + " " + rest).strip());
            case "never-says" -> assertThat(answer.out() + answer.err()).doesNotContain((first + " " + rest).strip());
            case "answers" -> assertThat(answer.json().at(first)).isEqualTo(MAPPER.readTree(rest));
            default -> {
                return false;
            }
        }
        return true;
    }

    private void expect(String verb, String name, String text) throws IOException {
        Path path = home.path(name);
        switch (verb) {
            case "is" -> assertThat(home.read(name)).isEqualTo(text);
            case "contains" -> assertThat(home.read(name)).contains(text);
            case "holds" ->
                assertThat(MAPPER.readTree(home.read(name)).at(text.split(" ", 2)[0]))
                        .isEqualTo(MAPPER.readTree(text.split(" ", 2)[1]));
            case "lacks" ->
                assertThat(MAPPER.readTree(home.read(name)).at(text).isMissingNode())
                        .isTrue();
            case "exists" -> assertThat(path).exists();
            case "absent" ->
                assertThat(Files.exists(path, LinkOption.NOFOLLOW_LINKS)).isFalse();
            case "is-link" -> assertThat(path).isSymbolicLink();
            case "mode" ->
                assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                        .isEqualTo(text);
            case "same" -> assertThat(home.read(name)).isEqualTo(remembered.get(name));
            case "nothing-written" -> assertThat(home.allFiles()).isEqualTo(remembered);
            case "only-in" ->
                assertThat(home.allFiles().entrySet())
                        .filteredOn(file -> file.getValue().contains(text))
                        .map(Map.Entry::getKey)
                        .containsExactly(name);
            default -> throw new AssertionError("No such step: " + verb);
        }
    }

    private String expand(String step) {
        return step.replace("PACKAGES", Sandbox.PACKAGES)
                .replace(
                        "SESSION",
                        "sessions/-" + home.path("../project").toString().replace('/', '-') + "--/s.jsonl")
                .replace("BLOB:", "../project/.ues-cache/evidence-v1/")
                .replace(" FOUND", " " + checks.found())
                .replace("POLICY", Sandbox.POLICY)
                .replace("WINDOW", "/providers/openai-codex/modelOverrides/gpt-5.6-sol/contextWindow")
                .replaceAll("RECEIPT:(\\w+)", "jorgex-pi/$1-lifecycle.v1.json")
                .replace("<ROOT>", home.path("..").toString());
    }

    /** Sets or deletes one value, and rewrites the whole file in Pi's own style. */
    private void editAsPiDoes(String name, String[] pointerAndValue) {
        ObjectNode document = (ObjectNode) MAPPER.readTree(home.read(name));
        JsonPointer pointer = JsonPointer.compile(pointerAndValue[0]);
        ObjectNode owner = document.withObject(pointer.head());
        if (pointerAndValue.length == 1) {
            assertThat(owner.remove(pointer.last().getMatchingProperty())).isNotNull();
        } else {
            owner.set(pointer.last().getMatchingProperty(), MAPPER.readTree(pointerAndValue[1]));
        }
        home.write(name, document.toPrettyString());
    }

    private void ownPolicy(String text) {
        home.write(Sandbox.POLICY, text);
        home.write("jorgex-pi/permissions-lifecycle.v1.json", """
                {"schemaVersion": 1, "initialized": true, "owned": {"configSha256": "%s"}}""".formatted(Sha256.of(text)));
    }

    private static Path withParent(Path path) throws IOException {
        Files.createDirectories(path.getParent());
        return path;
    }

    private void git(String arguments) throws IOException {
        List<String> command =
                List.of(("git -c user.name=t -c user.email=t@example.com " + arguments.strip()).split(" "));
        assertThat(new ProcessBuilder(command)
                        .directory(home.path("../project").toFile())
                        .start()
                        .onExit()
                        .join()
                        .exitValue())
                .isZero();
    }
}
