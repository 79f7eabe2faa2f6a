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
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.Inputs;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Marks;
import jorgex.pi.console.parts.Overlay;
import jorgex.pi.console.parts.Sheet;
import jorgex.pi.console.parts.Type;
import jorgex.pi.console.state.Load;
import jorgex.pi.host.trial.Recipe;
import jorgex.pi.host.trial.Trial;

/** The choices for a new trial. */
final class NewTrialDialog {
    private static final String TITLE = "New trial";

    private final Overlay overlay;
    private final TrialsModel model;
    private final TextField name = field("Name", "new-theme");
    private final TextField added = field("Add a package", "npm:name, git:host/owner/name, or a path");
    private final Map<CheckBox, Listing> kept = new LinkedHashMap<>();
    private final CheckBox credentials = box("Copy my logins, keys and MCP servers", false);
    private final CheckBox goals = box("Prepare the pi-goals supervisor, with its worker agent", false);
    private final VBox failure = new VBox();
    private final Sheet sheet;

    private NewTrialDialog(Overlay overlay, TrialsModel model, List<Listing> packages) {
        this.overlay = overlay;
        this.model = model;
        packages.forEach(listing -> kept.put(box(listing.title(), true), listing));
        VBox form = new VBox(16, failure, Layout.section("Name", name));
        if (!kept.isEmpty()) {
            form.getChildren()
                    .add(Layout.section("Packages to keep", kept.keySet().toArray(Node[]::new)));
        }
        form.getChildren().addAll(Layout.section("Add a package", added), Layout.section("Also", credentials, goals));
        failure.setManaged(false);
        sheet = Inputs.dressed(new Sheet(TITLE, Type.DISPLAY.of(TITLE), form));
        name.setOnAction(_ -> create());
        sheet.setActions(Buttons.plain("Cancel", overlay::cancel), Buttons.primary("Make the trial", this::create));
    }

    static void open(Overlay overlay, TrialsModel model, List<Listing> packages) {
        NewTrialDialog dialog = new NewTrialDialog(overlay, model, packages);
        overlay.show(TITLE, dialog.sheet, overlay::cancel);
        // The field joins the scene only once the sheet has its skin.
        dialog.sheet.applyCss();
        dialog.name.requestFocus();
    }

    private void create() {
        setWorking(true);
        model.create(recipe(), made -> {
            setWorking(false);
            if (made instanceof Load.Failed<Trial>(Problem problem)) {
                failure.getChildren().setAll(Marks.notice(Tone.DANGER, problem));
                failure.setManaged(true);
                sheet.startReading();
            } else {
                overlay.close();
            }
        });
    }

    private void setWorking(boolean isWorking) {
        overlay.setHeld(isWorking);
        sheet.setDisable(isWorking);
    }

    private Recipe recipe() {
        List<String> dropped = kept.entrySet().stream()
                .filter(each -> !each.getKey().isSelected())
                .map(each -> each.getValue().entry().source())
                .toList();
        String source = added.getText().strip();
        return new Recipe(
                name.getText().strip(),
                dropped,
                source.isEmpty() ? List.of() : List.of(source),
                credentials.isSelected(),
                goals.isSelected());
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
