package jorgex.pi.lifecycle;

import java.nio.file.Path;
import java.util.List;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.JsonFile;
import jorgex.pi.agent.PackageEntry;
import jorgex.pi.agent.PiHome;
import jorgex.pi.agent.Product;
import jorgex.pi.agent.Sha256;
import jorgex.pi.change.Action.Verb;
import jorgex.pi.change.Draft;
import jorgex.pi.change.FileChange;
import jorgex.pi.json.Dialect;
import jorgex.pi.theme.ThemeFormat;
import tools.jackson.databind.JsonNode;

/** The copy of the JorgeX theme that stands in while no package supplies it, so that Pi can load what we select. */
final class ThemeFile {
    static final String TARGET = "themes/JorgeX.json";
    static final String LABEL = "the JorgeX theme file";
    static final String UNLOADABLE = "You have a JorgeX theme file that not every Pi can load.";

    private static final String NAME = ManagedField.THEME.value().stringValue();

    private final Draft draft;
    private final Product product;
    private final JsonFile listing;
    private final FileState file;
    private final ThemeReceipt receipt;
    private final Standing standing;

    /** The settings are those with the plan's packages in them. */
    ThemeFile(Draft draft, Product product, JsonFile listing) {
        this.listing = listing;
        this.draft = draft;
        this.product = product;
        file = draft.snapshot().file(path(draft.home()));
        receipt = ThemeReceipt.in(draft.snapshot());
        ReceiptFile.refuse(receipt.flaw());
        standing = Standing.of(file, receipt.sha256());
    }

    static Path path(PiHome home) {
        return home.directory().resolve(TARGET);
    }

    Standing standing() {
        return standing;
    }

    /** An entry from a path, or with no exact version, is not a registration, but Pi loads its theme all the same. */
    boolean comesFromPackage() {
        List<PackageEntry> entries = PackageEntry.in(listing);
        entries.removeIf(entry -> !entry.isOf(Product.NAME));
        return !entries.isEmpty() && !entries.getFirst().withholds("themes");
    }

    /** Whether Pi would find a theme of that name, if need be by our placing one. */
    boolean canBeSelected() {
        if (comesFromPackage()) {
            return true;
        }
        List<JsonFile> namesakes = namesakes();
        return namesakes.isEmpty() ? isVacant() : namesakes.stream().allMatch(ThemeFormat::isPortable);
    }

    /** Places the file unless something is there, or it would shadow a theme of the same name. */
    void place() {
        if (!isVacant() || !namesakes().isEmpty()) {
            leave();
            return;
        }
        String text = draft.snapshot().file(product.asset(TARGET)).text();
        if (text == null) {
            throw new IllegalStateException(product.asset(TARGET) + " is missing. Install the program again.");
        }
        draft.act(Verb.CREATED, TARGET, "Add the JorgeX theme to your themes");
        draft.change(FileChange.ofOurFile(file, text));
        draft.change(receipt.claiming(Sha256.of(text)));
    }

    /** Stands in for a package that has gone, if its theme stays selected. */
    void keepLoadable(JsonNode settings) {
        if (standing == Standing.ABSENT && !comesFromPackage() && isSelected(NAME, settings, draft)) {
            place();
        }
    }

    /** Leaves the file as it is, and gives up a claim that the user has overruled. */
    void leave() {
        if (standing.isLapsed()) {
            file.requireReadable();
            release(standing.release(LABEL));
        }
    }

    /** Takes the file away if it is still ours and Pi will not miss it. */
    void withdraw(JsonNode settings) {
        if (standing != Standing.OURS) {
            leave();
        } else if (!comesFromPackage() && isSelected(NAME, settings, draft)) {
            release("Leave the JorgeX theme file to you, since it stays selected");
        } else {
            String reason = comesFromPackage() ? ", which the JorgeX package now supplies" : "";
            draft.act(Verb.REMOVED, TARGET, "Remove the JorgeX theme file" + reason);
            draft.change(FileChange.ofOurFile(file, null));
            draft.change(receipt.claiming(null));
        }
    }

    private void release(String sentence) {
        draft.act(Verb.RELEASED, TARGET, sentence);
        draft.change(receipt.claiming(null));
    }

    private List<JsonFile> namesakes() {
        return draft.snapshot().jsonFilesIn(draft.home().themes(), Dialect.STRICT).stream()
                .filter(theme -> ThemeFormat.nameIn(theme).equals(NAME))
                .toList();
    }

    private boolean isVacant() {
        return file.isAbsent() && !file.isLinked();
    }

    /** Whether these global settings, or the project's, select a theme. */
    static boolean isSelected(String name, JsonNode settings, Draft draft) {
        Path project = draft.home().project().resolve(".pi/settings.json");
        return ThemeFormat.selects(settings, name)
                || (!project.equals(draft.home().settings())
                        && ThemeFormat.selects(
                                draft.snapshot().json(project, Dialect.STRICT).value(), name));
    }
}
