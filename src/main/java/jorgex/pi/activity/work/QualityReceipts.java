package jorgex.pi.activity.work;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import jorgex.pi.activity.work.Board.Item;
import jorgex.pi.activity.work.Board.Proof;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Refusal;
import jorgex.pi.agent.Sha256;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.agent.Tree;
import jorgex.pi.json.Dialect;
import jorgex.pi.json.Json;
import jorgex.pi.policy.git.Git;
import tools.jackson.databind.JsonNode;

/** JorgeX Stack's quality receipts. One alone proves no pass: that takes the plan whose digest it names. */
final class QualityReceipts {
    private static final String NAMESPACE = "jorgex.quality.receipt";

    private QualityReceipts() {}

    /** They have no fixed place, so these are the likely ones. */
    static Stream<Board> in(Snapshot snapshot) {
        Path project = snapshot.home().project();
        List<JsonFile> files = Stream.concat(
                        Tree.leavesOf(project, 1).stream(),
                        Stream.of("work", "quality", ".jorgex")
                                .flatMap(name -> Tree.leavesOf(project.resolve(name), 3).stream()))
                .map(Tree.Leaf::path)
                .filter(path -> path.toString().endsWith(".json"))
                .sorted()
                .filter(path -> Stream.of(NAMESPACE, "\"controls\"")
                        .anyMatch(String.valueOf(FileState.read(path).text())::contains))
                .map(path -> snapshot.json(path, Dialect.STRICT))
                .toList();
        List<JsonFile> receipts = files.stream()
                .filter(file -> file.flaw() == null
                        ? file.value().path("namespace").stringValue("").equals(NAMESPACE)
                        : String.valueOf(file.state().text()).contains(NAMESPACE))
                .toList();
        Head head = receipts.isEmpty() ? Head.UNKNOWN : Head.of(snapshot.home());
        return receipts.stream().map(receipt -> boardOf(receipt, files, head));
    }

    private record Head(String commit, boolean hasEdits) {
        static final Head UNKNOWN = new Head("", false);

        static Head of(PiHome home) {
            try {
                Git git = new Git(home.project(), home.environment(), List.of()).withoutFilters();
                return new Head(
                        git.run(List.of("rev-parse", "HEAD")).strip(),
                        !git.run(List.of("status", "--porcelain", "--untracked-files=no", "--ignore-submodules=dirty"))
                                .isEmpty());
            } catch (Refusal _) {
                return UNKNOWN;
            }
        }
    }

    private static Board boardOf(JsonFile file, List<JsonFile> plans, Head head) {
        String name = String.valueOf(file.path().getFileName());
        List<String> faults = file.flaw() instanceof Flaw flaw
                ? List.of("It " + flaw.predicate() + ". " + flaw.remedy())
                : QualityShape.faultsIn(file);
        if (!faults.isEmpty()) {
            return new Board(Board.Kind.RECEIPT, name, file.path(), "invalid", Map.of(), List.of(), faults);
        }
        JsonNode receipt = file.value();
        JsonNode identity = receipt.path("identity");
        Optional<JsonNode> plan = plans.stream()
                .map(JsonFile::value)
                .filter(each -> each.path("controls").isArray()
                        && each.has("profile")
                        && digestOf(each)
                                .equalsIgnoreCase(identity.path("policyDigest").stringValue()))
                .findFirst();
        String commit = identity.path("headSha").stringValue();
        boolean isCurrent = commit.equalsIgnoreCase(head.commit);
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Profile", identity.path("profile").stringValue());
        facts.put("Authority", receipt.path("authority").stringValue() + ", by its own word");
        facts.put(
                "Commit",
                commit.substring(0, 10)
                        + (isCurrent
                                ? ", which is HEAD"
                                : head.commit.isEmpty() ? "; HEAD is unknown" : "; HEAD has moved"));
        return new Board(
                Board.Kind.RECEIPT,
                name,
                file.path(),
                plan.map(found -> verdictOf(found.path("controls"), receipt.path("results")))
                        .orElse("no verdict"),
                facts,
                receipt.path("results")
                        .valueStream()
                        .map(result -> itemOf(result, isCurrent && !head.hasEdits && plan.isPresent()))
                        .toList(),
                Stream.of(
                                plan.isEmpty()
                                        ? "Its plan is not at hand, so there is no telling which controls are required."
                                        : "",
                                isCurrent || head.commit.isEmpty() ? "" : "HEAD has moved since it was made.",
                                isCurrent && head.hasEdits ? "Files have been edited since that commit." : "")
                        .filter(gap -> !gap.isEmpty())
                        .toList());
    }

    private static String digestOf(JsonNode plan) {
        return Sha256.of(Json.canonical(
                Json.object().set("controls", plan.path("controls")).set("profile", plan.path("profile"))));
    }

    private static String verdictOf(JsonNode controls, JsonNode results) {
        Map<String, JsonNode> byId = new HashMap<>();
        controls.forEach(control -> byId.put(control.path("id").stringValue(""), control));
        List<String> answered = results.findValuesAsString("controlId");
        List<String> required = controls.valueStream()
                .filter(QualityReceipts::isRequired)
                .map(control -> control.path("id").stringValue(""))
                .toList();
        boolean isWhole = !required.isEmpty()
                && answered.containsAll(required)
                && byId.size() == controls.size()
                && Set.copyOf(answered).size() == answered.size()
                && results.valueStream()
                        .allMatch(result -> byId.get(result.path("controlId").stringValue()) instanceof JsonNode control
                                && isSettled(result, control));
        return results.findValuesAsString("status").contains("fail") ? "fail" : isWhole ? "pass" : "incomplete";
    }

    private static boolean isSettled(JsonNode result, JsonNode control) {
        String status = result.path("status").stringValue();
        return status.equals("pass")
                || (status.equals("not-applicable")
                        && !isRequired(control)
                        && control.path("notApplicable").booleanValue(false)
                        && !result.path("reason").stringValue("").isBlank());
    }

    private static boolean isRequired(JsonNode control) {
        return control.path("requirement").stringValue("").equals("required");
    }

    private static Item itemOf(JsonNode result, boolean holdsNow) {
        Proof proof = switch (result.path("status").stringValue()) {
            case "pass" -> holdsNow ? Proof.EVIDENCED : Proof.CLAIMED;
            case "fail" -> Proof.FAILED;
            case "not-applicable" -> Proof.DROPPED;
            default -> Proof.OPEN;
        };
        return new Item(
                "Controls",
                result.path("controlId").stringValue(),
                proof,
                result.path("reason").stringValue(result.path("evidence").stringValue("")));
    }
}
