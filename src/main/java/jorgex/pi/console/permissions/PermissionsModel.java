package jorgex.pi.console.permissions;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.Snapshot;
import jorgex.pi.change.Excerpt;
import jorgex.pi.console.state.Load;
import jorgex.pi.console.state.Loader;
import jorgex.pi.console.state.Selection;
import jorgex.pi.console.state.Workspace;
import jorgex.pi.host.PiSearch;
import jorgex.pi.policy.Decision;
import jorgex.pi.policy.Explanation;
import jorgex.pi.policy.Policy;
import jorgex.pi.policy.PolicyLayer;
import jorgex.pi.policy.Rule;
import jorgex.pi.policy.Simulator;
import org.jspecify.annotations.Nullable;

final class PermissionsModel {
    /** The policy as a table, and what holds for every call. */
    record Table(List<Line> lines, List<String> cautions) {}

    /**
     * What would become of the call that is typed.
     *
     * @param ruleKey the deciding rule's line in the table; empty if none decides
     * @param gaps the cautions that are this call's own
     */
    record Answer(
            Decision decision, String verdict, String reason, String ruleKey, List<Stage> stages, List<String> gaps) {}

    record Stage(String gate, String subject, Decision decision, String reason) {}

    /** The file in which the chosen rule is written. */
    record Source(Path file, @Nullable Excerpt text) {}

    static final int MOST_STAGES = 40;

    private final Workspace workspace;
    private final Loader<Table> table;
    private final Loader<Optional<Answer>> answer;
    private final Loader<Optional<Source>> source;
    private final Selection<Line> lines = new Selection<>();
    private final ObjectProperty<Kind> kind = new SimpleObjectProperty<>(Kind.COMMAND);
    private final StringProperty typed = new SimpleStringProperty("");

    PermissionsModel(Workspace workspace) {
        this.workspace = workspace;
        table = new Loader<>(workspace.worker());
        answer = new Loader<>(workspace.worker());
        source = new Loader<>(workspace.worker());
        table.state().subscribe(load -> {
            if (load instanceof Load.Ready<Table>(Table ready)) {
                lines.setItems(ready.lines());
                lightDecidingRule();
            }
        });
        answer.state().subscribe(this::lightDecidingRule);
        kind.subscribe(() -> typed.set(""));
        typed.subscribe((_, _) -> explain());
        lines.chosen().subscribe((_, _) -> readSource());
    }

    ObservableValue<Load<Table>> table() {
        return table.state();
    }

    /** Empty while nothing is typed. */
    ObservableValue<Load<Optional<Answer>>> answer() {
        return answer.state();
    }

    ObservableValue<Load<Optional<Source>>> source() {
        return source.state();
    }

    Selection<Line> lines() {
        return lines;
    }

    ObjectProperty<Kind> kind() {
        return kind;
    }

    StringProperty typed() {
        return typed;
    }

    void refresh() {
        load(
                table,
                simulator -> new Table(
                        simulator.policy().rules().stream()
                                .filter(rule -> rule.kind() != Rule.Kind.IMPLIED)
                                .map(Line::of)
                                .toList(),
                        simulator.standingCautions()));
        explain();
        readSource();
    }

    private void lightDecidingRule() {
        if (answer.state().getValue() instanceof Load.Ready<Optional<Answer>>(Optional<Answer> ready)
                && ready.isPresent()) {
            String key = ready.get().ruleKey();
            if (lines.items().getValue().stream().anyMatch(line -> line.key().equals(key))) {
                lines.choose(key);
            } else {
                lines.chooseNone();
            }
        }
    }

    private void explain() {
        Kind chosen = kind.get();
        String text = typed.get();
        load(
                answer,
                simulator -> text.isBlank()
                        ? Optional.empty()
                        : Optional.of(answerOf(simulator.explain(chosen.callOf(text)), simulator)));
    }

    /** A rule that is built in stands in no file, so the user's is shown, with its fault if it has one. */
    private void readSource() {
        String key = lines.chosen().getValue().map(Line::key).orElse("");
        load(source, simulator -> {
            Policy policy = simulator.policy();
            for (Rule rule : policy.rules()) {
                if (Line.keyOf(rule).equals(key) && rule.layer() instanceof PolicyLayer layer) {
                    return Optional.of(new Source(layer.file().path(), Excerpt.of(layer.file(), rule.member())));
                }
            }
            PolicyLayer users = policy.layers().getFirst();
            return Optional.ofNullable(Excerpt.of(
                            users.file().state(), users.discardedFor() instanceof Flaw flaw ? flaw.position() : null))
                    .map(text -> new Source(users.file().path(), text));
        });
    }

    private <T> void load(Loader<T> loader, Function<Simulator, T> job) {
        Path pointedTo = workspace.chosenPi();
        loader.load(() -> {
            Snapshot snapshot = workspace.look();
            return job.apply(
                    Simulator.in(snapshot, PiSearch.of(snapshot, pointedTo).install()));
        });
    }

    private static Answer answerOf(Explanation explanation, Simulator simulator) {
        Explanation.Step deciding = explanation.deciding();
        List<Stage> stages = explanation.steps().stream()
                .filter(step ->
                        step.decision() != Decision.ALLOW || explanation.steps().size() <= MOST_STAGES)
                .map(step -> new Stage(step.gate().title(), step.subject(), step.decision(), step.reason()))
                .toList();
        List<String> gaps = new ArrayList<>(explanation.cautions());
        gaps.removeAll(simulator.standingCautions());
        return new Answer(
                explanation.decision(),
                explanation.verdict(),
                deciding.reason(),
                deciding.rule() instanceof Rule rule && rule.kind() != Rule.Kind.IMPLIED ? Line.keyOf(rule) : "",
                stages,
                gaps);
    }
}
