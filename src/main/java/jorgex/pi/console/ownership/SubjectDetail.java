package jorgex.pi.console.ownership;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import jorgex.pi.agent.Flaw;
import jorgex.pi.agent.PiHome;
import jorgex.pi.change.Excerpt;
import jorgex.pi.console.code.FilePanel;
import jorgex.pi.console.look.Tone;
import jorgex.pi.console.parts.Buttons;
import jorgex.pi.console.parts.CurrentValue;
import jorgex.pi.console.parts.Layout;
import jorgex.pi.console.parts.Type;
import jorgex.pi.lifecycle.Ownership;
import jorgex.pi.lifecycle.Receipt;
import jorgex.pi.lifecycle.Untouched;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** All that is known of one subject. {@code onShowFault} is given the broken file that leaves an owner unknown. */
record SubjectDetail(PiHome home, Consumer<Path> onShowFault, Runnable onReviewSync) {

    String titleOf(Subject subject) {
        return switch (subject) {
            case Subject.Managed managed -> managed.row().title();
            case Subject.OurReceipt ours -> ours.receipt().title();
            case Subject.Broken broken -> home.nameOf(broken.flaw().path());
            case Subject.NeverTouched _ -> "Never touched";
        };
    }

    Node[] of(Subject subject) {
        List<Node> parts = new ArrayList<>();
        String explanation = switch (subject) {
            case Subject.Managed managed -> {
                addManaged(managed, parts);
                yield managed.row().reason();
            }
            case Subject.OurReceipt(Receipt receipt, Excerpt excerpt) -> {
                addReceipt(receipt, excerpt, parts);
                yield receipt.purpose();
            }
            case Subject.Broken(Flaw flaw, Excerpt excerpt) -> {
                parts.add(fault(flaw, excerpt));
                yield "Until this file is mended, we cannot tell who owns what is in it, and cleanup will not run.";
            }
            case Subject.NeverTouched(List<Untouched> paths) -> {
                addUntouched(paths, parts);
                yield "These belong to you or to other tools. No sync, upgrade, cleanup or undo writes or deletes them.";
            }
        };
        Node title = Layout.row(
                12,
                Layout.filling(Type.DISPLAY.of(titleOf(subject))),
                Statuses.of(subject).badge());
        parts.addFirst(new VBox(4, title, Type.BODY.of(explanation)));
        return parts.toArray(Node[]::new);
    }

    private void addManaged(Subject.Managed managed, List<Node> parts) {
        Ownership.Row row = managed.row();
        Flaw doubt = row.doubt();
        if (doubt != null) {
            Node show = Buttons.plain("Show the fault", Feather.MAP_PIN, () -> onShowFault.accept(doubt.path()));
            parts.add(new VBox(8, FilePanel.notice(doubt, home), show));
        }
        List<Node> facts = new ArrayList<>();
        if (row.managed() != null) {
            facts.add(fact("Now", CurrentValue.of(row)));
            facts.add(fact("Our default", value(row.managed())));
        }
        facts.add(fact("Cleanup would", Type.PLAIN.of(atCleanup(row))));
        Ownership.LastChange last = row.lastChange();
        if (last != null && last.action().sentence() != null) {
            facts.add(fact(
                    "Last change",
                    Type.PLAIN.of(last.action().sentence() + " (change\u00A0" + last.historyId() + ")")));
        }
        facts.add(fact("Receipt", Type.CODE.of(String.valueOf(row.receipt().getFileName()))));
        VBox summary = new VBox(8, table(facts));
        if (row.owner() == Ownership.Owner.ABSENT) {
            summary.getChildren().add(Buttons.plain("Review the sync", Feather.REFRESH_CW, onReviewSync));
        }
        parts.add(summary);
        boolean isThere = row.isWholeFile() ? !managed.hasNoFile() : row.place() != null;
        parts.add(
                file(isThere ? "In the file" : "Where it belongs", row.file(), managed.excerpt(), managed.hasNoFile()));
    }

    private static String atCleanup(Ownership.Row row) {
        return Objects.requireNonNullElse(
                row.cleanupStep(),
                switch (row.atCleanup()) {
                    case REMOVE -> "Remove it";
                    case RELEASE -> "Leave it to you";
                    case KEEP -> row.owner() == Ownership.Owner.ABSENT ? "Do nothing" : "Leave it as it is";
                    case UNKNOWN -> "Refuse to run, until the broken file is mended";
                });
    }

    private void addReceipt(Receipt receipt, @Nullable Excerpt excerpt, List<Node> parts) {
        if (receipt.flaw() != null) {
            parts.add(fault(receipt.flaw(), excerpt));
            return;
        }
        List<Node> claims = new ArrayList<>();
        for (Receipt.Claim claim : receipt.claims()) {
            claims.add(Layout.row(
                    16, Layout.filling(Type.PLAIN.of(claim.subject())), Layout.rigid(value(claim.detail()))));
        }
        if (claims.isEmpty()) {
            claims.add(new HBox(Type.BODY.of(
                    receipt.isAbsent()
                            ? "Nothing. There is no such receipt now."
                            : "Nothing. What it covers is yours, or absent.")));
        }
        parts.add(Layout.section("What it claims", table(claims)));
        parts.add(file(receipt.isAbsent() ? "Where it belongs" : "Raw", receipt.path(), excerpt, receipt.isAbsent()));
    }

    private Node file(String caption, Path path, @Nullable Excerpt text, boolean isAbsent) {
        return Layout.tall(Layout.section(
                caption, isAbsent ? FilePanel.absent(path, home) : FilePanel.of(path, home, text, Tone.ACCENT)));
    }

    private void addUntouched(List<Untouched> paths, List<Node> parts) {
        Map<String, List<Untouched>> byOwner = paths.stream()
                .collect(Collectors.groupingBy(Untouched::owner, LinkedHashMap::new, Collectors.toList()));
        byOwner.forEach((owner, theirs) -> parts.add(Layout.section(
                nameOf(owner), table(theirs.stream().map(this::untouched).toList()))));
    }

    private Node untouched(Untouched untouched) {
        Label path = Layout.filling(Type.CODE.of(home.environment().abbreviate(untouched.path())));
        return untouched.exists()
                ? Layout.row(12, path, Layout.rigid(Type.CAPTION.line("Present")))
                : Layout.row(12, path);
    }

    private static String nameOf(String owner) {
        return switch (owner) {
            case "user" -> "Yours";
            case "engram" -> "Engram";
            case "official-engram-setup" -> "Engram's set-up";
            default -> owner;
        };
    }

    private Node fault(Flaw flaw, @Nullable Excerpt excerpt) {
        return Layout.tall(
                new VBox(16, FilePanel.notice(flaw, home), FilePanel.of(flaw.path(), home, excerpt, Tone.DANGER)));
    }

    private static Node table(List<Node> rows) {
        return Layout.styled(Layout.rows(rows), "panel");
    }

    private static Node fact(String name, Label value) {
        return Layout.styled(new HBox(Layout.styled(Type.MUTED.of(name), "name"), Layout.filling(value)), "fact");
    }

    private static Label value(String json) {
        return Layout.styled(Type.CODE.of(json), "value");
    }
}
