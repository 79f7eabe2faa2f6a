package jorgex.pi.agent;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Json;
import jorgex.pi.json.JsonDocument;
import jorgex.pi.json.Pointer;
import jorgex.pi.json.Sketch;
import jorgex.pi.json.SyntaxException;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A file that should hold a JSON object. It has a document, or a flaw, or neither when it is absent. */
public record JsonFile(
        FileState state,
        @Nullable JsonDocument document,
        @Nullable Flaw flaw) {

    public static JsonFile parse(FileState state, Dialect dialect) {
        return switch (state.kind()) {
            case ABSENT -> new JsonFile(state, null, null);
            case PRESENT -> parsePresent(state, dialect);
            case NOT_A_FILE ->
                flawed(
                        state,
                        Flaw.Kind.NOT_A_FILE,
                        "is not a regular file",
                        "Move it away or put a file in its place.");
            case TOO_LARGE ->
                flawed(state, Flaw.Kind.TOO_LARGE, "is over the limit of 1 MiB", "Make the file smaller.");
            case UNREADABLE ->
                flawed(
                        state,
                        Flaw.Kind.UNREADABLE,
                        "cannot be read: " + state.failure(),
                        "Check that you may read the file and the directories above it.");
        };
    }

    /** Pi reads a settings file of zero bytes as an empty object. */
    public static JsonFile parseSettings(FileState state, Dialect dialect) {
        return state.isPresent() && state.size() == 0
                ? new JsonFile(state, JsonDocument.parse("{}", dialect), null)
                : parse(state, dialect);
    }

    private static JsonFile parsePresent(FileState state, Dialect dialect) {
        try {
            JsonFile file = new JsonFile(state, state.document(dialect), null);
            return file.value().isObject()
                    ? file
                    : new JsonFile(state, null, file.misshapen(List.of(), "does not hold an object", "Make it { … }."));
        } catch (SyntaxException fault) {
            String predicate = "is not valid JSON: it has " + fault.syntax().description();
            String remedy = fault.syntax().remedy();
            return new JsonFile(
                    state, null, new Flaw(Flaw.Kind.MALFORMED, state.path(), fault.position(), predicate, remedy));
        }
    }

    private static JsonFile flawed(FileState state, Flaw.Kind kind, String predicate, String remedy) {
        return new JsonFile(state, null, new Flaw(kind, state.path(), null, predicate, remedy));
    }

    public Path path() {
        return state.path();
    }

    /** The file's object; an empty one if there is no document. */
    public JsonNode value() {
        return document == null ? Json.object() : document.value();
    }

    /** This file as Pi reads it, which puts a replacement character for bytes that are not UTF-8 and goes on. */
    public JsonFile decodedAsByPi(Dialect dialect) {
        if (flaw == null || !state.isPresent() || state.isText()) {
            return this;
        }
        JsonFile decoded = parse(state.holding(state.text()), dialect);
        return new JsonFile(state, decoded.document, decoded.flaw);
    }

    /** Where this file departs from a sketch. */
    public Stream<Flaw> misfitsTo(Sketch sketch) {
        return document == null
                ? Stream.empty()
                : sketch.misfitsIn(value()).stream().map(this::misshapen);
    }

    public Flaw misshapen(Sketch.Misfit misfit) {
        String pointer = Pointer.to(misfit.member(), value());
        return misfit.isMissing()
                ? misshapen(misfit.member(), "lacks " + pointer, "Add it, as " + misfit.wanted() + ".")
                : misfit.isUnwanted()
                        ? misshapen(
                                misfit.member(), "has the unknown key " + pointer, "Correct its name, or delete it.")
                        : misshapen(
                                misfit.member(),
                                "has a wrong value at " + pointer,
                                "It must be " + misfit.wanted() + ".");
    }

    /** A flaw at one of this file's members. */
    public Flaw misshapen(List<String> member, String predicate, String remedy) {
        return new Flaw(
                Flaw.Kind.MISSHAPEN, path(), document == null ? null : document.positionOf(member), predicate, remedy);
    }
}
