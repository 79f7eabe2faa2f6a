package jorgex.pi.policy;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.loading.Scope;
import jorgex.pi.agent.loading.Setup;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Json;
import jorgex.pi.json.Pointer;
import jorgex.pi.json.Sketch;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One policy file as pi-permission-system reads it. A single fault makes it discard the file whole.
 *
 * @param discardedFor the first such fault
 */
public record PolicyLayer(
        boolean isProject, JsonFile file, @Nullable Flaw discardedFor) {
    static final String PERMISSION = "permission";

    private static final String KEYS = """
            '$schema': 'string', 'debugLog permissionReviewLog yoloMode doublePressToConfirm': 'boolean',
            'toolInputPreviewMaxLength toolTextSummaryMaxLength': 'count', 'piInfrastructureReadPaths': ['filled'],
            'shellTools': {'*': {'commandArgument! workdirArgument': 'filled', '*': 'nothing'}},
            'permission': {'*': 'allow|ask|deny|object'}, '*': 'nothing'""";
    private static final Sketch TESTED = Sketch.of("{" + KEYS + "}");
    private static final Sketch LATER = Sketch.of(
            "{" + KEYS
                    + ", 'forwardingTimeoutMs promptMaxRows promptFieldMaxWidth reviewLogFieldMaxWidth': 'count', 'authorizerChain': ['filled']}");
    private static final Sketch ACTION = Sketch.of("'allow|ask|deny'");
    private static final Sketch DENIAL = Sketch.of("{'action!': 'deny', 'reason': 'string', '*': 'nothing'}");
    private static final int LONGEST_REASON = 500;

    static PolicyLayer of(Scope scope, Setup setup) {
        Path path = scope.directory()
                .resolve(setup.snapshot().home().nameOf(setup.snapshot().home().policy()));
        FileState state = setup.snapshot().file(path);
        boolean isUsersAgain =
                scope.isProject() && path.equals(setup.snapshot().home().policy());
        JsonFile file = JsonFile.parse(isUsersAgain ? state.holding(null) : state, Dialect.POLICY)
                .decodedAsByPi(Dialect.POLICY);
        Flaw flaw = Stream.concat(
                        file.misfitsTo(PermissionSystem.mayBeNewerThanTested(setup) ? LATER : TESTED), badRules(file))
                .findFirst()
                .orElse(file.flaw());
        return new PolicyLayer(scope.isProject(), file, flaw);
    }

    /** The top-level keys that every version knows. */
    public static Set<String> keys() {
        return TESTED.members().keySet();
    }

    /** What counts of the file: all of it, or nothing. */
    public JsonNode value() {
        return discardedFor == null ? file.value() : Json.object();
    }

    private static Stream<Flaw> badRules(JsonFile file) {
        return file.value()
                .path(PERMISSION)
                .propertyStream()
                .flatMap(surface -> Stream.concat(
                        surface.getKey().isEmpty() ? Stream.of(List.of(PERMISSION, "")) : Stream.empty(),
                        surface.getValue()
                                .propertyStream()
                                .filter(rule -> rule.getKey().isEmpty() || !isAction(rule.getValue()))
                                .map(rule -> List.of(PERMISSION, surface.getKey(), rule.getKey()))))
                .map(member -> file.misshapen(
                        member,
                        "has a rule that is not valid at " + Pointer.to(member, file.value()),
                        "Give it a pattern that is not empty, and the action \"allow\", \"ask\" or \"deny\"."));
    }

    private static boolean isAction(JsonNode value) {
        return value.isObject()
                ? DENIAL.fits(value) && value.path("reason").stringValue("").length() <= LONGEST_REASON
                : ACTION.fits(value);
    }
}
