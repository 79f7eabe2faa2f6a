package jorgex.pi.activity.work;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import jorgex.pi.activity.ues.EvidenceStore;
import jorgex.pi.activity.ues.UesRun;
import jorgex.pi.activity.work.Board.Item;
import jorgex.pi.activity.work.Board.Proof;
import jorgex.pi.agent.Sha256;
import jorgex.pi.agent.loading.Scope;
import jorgex.pi.json.Json;
import tools.jackson.databind.JsonNode;

/** A UES run. Its verdicts are shown a dimension at a time, as its own claims. */
record UesBoard(UesRun run, EvidenceStore store, Supplier<String> fingerprint, Instant now) {
    Board board() {
        JsonNode state = run.state().value();
        JsonNode plan = run.read("PLAN.json").value();
        Map<String, String> facts = new LinkedHashMap<>();
        List<String> gaps = new ArrayList<>();
        Stream.of("STATE.json", "PLAN.json", "EVIDENCE.json", "FINAL_VERDICTS.json", "phases/MANIFEST.json")
                .flatMap(name -> Optional.ofNullable(run.read(name).flaw()).stream())
                .forEach(flaw -> gaps.add(flaw.path().getFileName() + " " + flaw.predicate() + "."));
        EvidenceStore.Integrity integrity = store.integrityOf(run.references());
        facts.put("Evidence integrity", integrity.status());
        // Finished work's evidence may rightly have been collected.
        (run.isActive() ? integrity.faults() : List.<String>of()).forEach(gaps::add);
        if (state.path("planHash").isString() && !plan.isEmpty()) {
            boolean isSame =
                    Sha256.of(Json.compact(plan)).equals(state.path("planHash").stringValue());
            facts.put("Plan", isSame ? "as imported" : "changed since it was imported");
        }
        Optional.ofNullable(state.path("nextAction").stringValue(null)).ifPresent(next -> facts.put("Next", next));
        Scope.strings(state.path("blockers")).forEach(blocker -> gaps.add("Blocked: " + blocker));

        Map<String, String> titles = new LinkedHashMap<>();
        Scope.items(plan.path("tasks"))
                .forEach(task -> titles.put(
                        task.path("id").stringValue(""), task.path("title").stringValue("")));
        state.path("tasks").propertyNames().forEach(id -> titles.putIfAbsent(id, ""));
        List<JsonNode> receipts =
                Scope.items(run.read("EVIDENCE.json").value().path("receipts")).toList();
        List<Item> items = Stream.of(
                        titles.entrySet().stream().map(task -> task(task.getKey(), task.getValue(), receipts)),
                        phases(),
                        run.read("FINAL_VERDICTS.json")
                                .value()
                                .path("verdictMatrix")
                                .propertyStream()
                                .filter(each -> each.getValue().isString())
                                .map(each ->
                                        verdict(each.getKey(), each.getValue().stringValue())),
                        receipts.stream().map(this::receipt))
                .flatMap(group -> group)
                .toList();
        return new Board(
                Board.Kind.UES,
                run.slug(),
                run.state().path(),
                state.path("status").stringValue("unreadable"),
                facts,
                items,
                gaps);
    }

    private Item task(String id, String title, List<JsonNode> receipts) {
        JsonNode task = run.state().value().path("tasks").path(id);
        String status = task.path("status").stringValue("pending");
        boolean hasReceipt = receipts.reversed().stream()
                .filter(receipt -> receipt.path("task").stringValue("").equals(id))
                .limit(1)
                .anyMatch(receipt -> receipt.path("passed").booleanValue(false));
        String name = (id + " " + title).strip();
        return switch (status) {
            case "completed" ->
                new Item(
                        "Tasks",
                        name,
                        hasReceipt ? Proof.EVIDENCED : Proof.CLAIMED,
                        hasReceipt ? "Its latest receipt passed." : "It has no receipt, or its latest did not pass.");
            case "running" ->
                new Item("Tasks", name, Proof.UNDER_WAY, UesRun.holdsLease(task, now) ? "" : "Its lease has run out.");
            case "failed" ->
                new Item("Tasks", name, Proof.FAILED, task.path("lastFailure").stringValue(""));
            default -> new Item("Tasks", name, Proof.OPEN, status.equals("pending") ? "" : status);
        };
    }

    private Stream<Item> phases() {
        return Scope.strings(run.read("phases/MANIFEST.json").value().path("artifacts")).stream()
                .filter(name -> name.matches("phases/[\\w-][\\w.-]*"))
                .map(name -> {
                    JsonNode phase = run.read(name).value();
                    String status = phase.path("status").stringValue("unreadable");
                    return new Item(
                            "Phases",
                            phase.path("title").stringValue(name),
                            status.equals("VERIFIED") ? Proof.CLAIMED : Proof.OPEN,
                            status);
                });
    }

    private static Item verdict(String dimension, String verdict) {
        return new Item(
                "Verdicts, by UES's word",
                dimension,
                verdict.endsWith("PASS")
                        ? Proof.CLAIMED
                        : verdict.endsWith("NOT_REQUIRED") ? Proof.DROPPED : Proof.OPEN,
                verdict);
    }

    private Item receipt(JsonNode receipt) {
        boolean isFresh = !fingerprint.get().isEmpty()
                && fingerprint.get().equals(receipt.path("workspaceAfter").stringValue(""));
        Proof proof =
                !receipt.path("passed").booleanValue(false) ? Proof.FAILED : isFresh ? Proof.EVIDENCED : Proof.CLAIMED;
        // Its arguments are left out, since they may hold a key.
        return new Item(
                "Receipts",
                receipt.path("task").stringValue("") + " "
                        + receipt.path("command").stringValue("agent"),
                proof,
                (isFresh ? "Fresh: the workspace is as it was." : "The workspace has changed since, or cannot be told.")
                        + (store.keepsOutputOf(receipt) ? " Its output is kept." : ""));
    }
}
