package jorgex.pi.console.trials;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.Printable;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.loading.Listing;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.page.Host;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Inputs;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Sheet;
import jorgex.pi.console.parts.Type;
import jorgex.pi.console.state.Load;
import jorgex.pi.host.trial.Recipe;
import jorgex.pi.host.trial.Trial;

/** The choices for a new trial. */
final class NewTrialDialog {
    private static final String TITLE = "New trial";

    private NewTrialDialog() {}

    static void open(Host host, TrialsModel model, List<Listing> packages) {
        TextField name = field("Name", "new-theme");
        TextField added = field("Add a package", "npm:name, git:host/owner/name, or a path");
        Map<CheckBox, Listing> kept = new LinkedHashMap<>();
        packages.forEach(listing -> kept.put(box(listing.title(), true), listing));
        CheckBox credentials = box("Copy my logins, keys and MCP servers", false);
        CheckBox goals = box("Prepare the pi-goals supervisor, with its worker agent", false);
        VBox failure = new VBox();
        VBox form = new VBox(16, failure, Layout.section("Name", name));
        if (!kept.isEmpty()) {
            form.getChildren()
                    .add(Layout.section("Packages to keep", kept.keySet().toArray(Node[]::new)));
        }
        form.getChildren().addAll(Layout.section("Add a package", added), Layout.section("Also", credentials, goals));
        failure.setManaged(false);
        Sheet sheet = Inputs.dressed(new Sheet(TITLE, Type.DISPLAY.of(TITLE), form));
        Runnable create = () -> model.create(
                new Recipe(
                        name.getText().strip(),
                        kept.entrySet().stream()
                                .filter(each -> !each.getKey().isSelected())
                                .map(each -> each.getValue().entry().source())
                                .toList(),
                        added.getText().isBlank()
                                ? List.of()
                                : List.of(added.getText().strip()),
                        credentials.isSelected(),
                        goals.isSelected()),
                made -> {
                    if (made instanceof Load.Failed<Trial>(Problem problem)) {
                        failure.getChildren()
                                .setAll(Marks.notice(
                                        Tone.DANGER,
                                        Type.STRONG.of(problem.message()),
                                        Type.BODY.of(problem.remedy())));
                        failure.setManaged(true);
                        sheet.startReading();
                    } else {
                        host.overlay().close();
                    }
                });
        name.setOnAction(_ -> create.run());
        sheet.setActions(Buttons.plain("Cancel", host.overlay()::close), Buttons.primary("Make the trial", create));
        host.overlay().show(TITLE, sheet, host.overlay()::close);
        // The field joins the scene only once the sheet has its skin.
        sheet.applyCss();
        name.requestFocus();
    }

    private static TextField field(String name, String prompt) {
        TextField field = new TextField();
        field.setAccessibleText(name);
        field.setPromptText(prompt);
        return field;
    }

    private static CheckBox box(String label, boolean isTicked) {
        CheckBox box = new CheckBox(Printable.line(label));
        box.setMnemonicParsing(false);
        box.setSelected(isTicked);
        return box;
    }
}
