package jorgex.pi.console.permissions;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Problem;
import jorgex.pi.console.code.FilePanel;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.page.FramedPage;
import jorgex.pi.console.page.Host;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Count;
import jorgex.pi.console.parts.Inputs;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.ListDetail;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Type;
import jorgex.pi.console.permissions.PermissionsModel.Answer;
import jorgex.pi.console.permissions.PermissionsModel.Source;
import jorgex.pi.console.permissions.PermissionsModel.Table;
import jorgex.pi.console.state.Load;
import org.kordamp.ikonli.feather.Feather;

/** The policy as a table, beside a field in which to try a call. The rule that decides lights up. */
public final class PermissionsPage extends FramedPage {
    private final Host host;
    private final PermissionsModel model;
    private final ListDetail<Line> rules;
    private final Label tally = Type.MUTED.of("");
    private final VBox form;
    private final VBox outcome = new VBox(16);

    public PermissionsPage(Host host) {
        this.host = host;
        Layout.dressed(Inputs.dressed(Layout.styled(frame, "permissions")), PermissionsPage.class, "permissions.css");
        model = new PermissionsModel(host.workspace());
        form = form();
        rules = new ListDetail<>(
                "The policy's rules",
                new VBox(4, Type.DISPLAY.of("Permissions"), tally),
                model.lines(),
                PermissionsPage::row);
        // The form stays in the scene throughout, so that typing is never interrupted.
        rules.showDetail("", form, Layout.tall(outcome));
        model.table()
                .subscribe(load -> showLoad(load, "Reading the policy", "The policy could not be read", this::content));
        model.answer().subscribe(() -> {
            showOutcome();
            rules.scrollToChosen();
        });
        model.source().subscribe(this::showOutcome);
    }

    @Override
    public void refresh() {
        model.refresh();
    }

    private Node content(Table table) {
        tally.setText(Count.of(table.lines().size() - 1, "rule") + ". The last that matches decides.");
        showOutcome();
        return rules;
    }

    private VBox form() {
        TextField field = Layout.styled(new TextField(), "call");
        field.textProperty().bindBidirectional(model.typed());
        field.promptTextProperty().bind(model.kind().map(kind -> kind.prompt));
        field.accessibleTextProperty().bind(field.promptTextProperty());
        Node tabs = Inputs.tabs(List.of(Kind.values()), kind -> kind.title, model.kind());
        FlowPane examples = Layout.styled(new FlowPane(8, 8), "examples");
        model.kind()
                .subscribe(kind -> examples.getChildren()
                        .setAll(kind.examples.stream().map(this::example).toList()));
        return new VBox(12, Type.DISPLAY.of("Would this run?"), tabs, field, examples);
    }

    private Button example(String text) {
        Button button = Buttons.plain(text, () -> model.typed().set(text));
        button.setAccessibleText("Try " + text);
        return button;
    }

    private void showOutcome() {
        List<Node> nodes = new ArrayList<>();
        if (model.answer().getValue() instanceof Load.Ready<Optional<Answer>>(Optional<Answer> answer)) {
            answer.map(Verdicts::of).ifPresent(nodes::addAll);
        } else if (model.answer().getValue() instanceof Load.Failed<Optional<Answer>>(Problem problem)) {
            nodes.add(Verdicts.caution(problem.inOneLine()));
        }
        if (model.table().getValue() instanceof Load.Ready<Table>(Table table)) {
            table.cautions().forEach(caution -> nodes.add(Verdicts.caution(caution)));
        }
        if (model.source().getValue() instanceof Load.Ready<Optional<Source>>(Optional<Source> source)) {
            PiHome home = host.workspace().home();
            boolean isProjects =
                    source.filter(found -> !found.file().equals(home.policy())).isPresent();
            nodes.add(Type.STRONG.of(isProjects ? "The project's policy" : "Your policy"));
            nodes.add(source.map(found -> FilePanel.of(found.file(), home, found.text(), Tone.ACCENT))
                    .orElseGet(() -> FilePanel.absent(home.policy(), home)));
        }
        outcome.getChildren().setAll(nodes);
    }

    private static ListDetail.Row row(Line line) {
        HBox row = Layout.row(8, Layout.filling(new VBox(Type.CODE.line(line.text()))));
        if (line.isProjects()) {
            row.getChildren().add(Marks.badge(Tone.ACCENT, Feather.FOLDER, "Project"));
        }
        row.getChildren().add(Verdicts.badge(line.decision()));
        return new ListDetail.Row(
                row, line.text() + ", " + line.decision().word() + (line.isProjects() ? ", from the project" : ""));
    }
}
