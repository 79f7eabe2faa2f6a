package jorgex.pi.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;
import jorgex.pi.Sandbox;
import jorgex.pi.agent.PiHome;
import jorgex.pi.console.look.Look;
import jorgex.pi.console.look.Palette;
import jorgex.pi.console.state.Worker;
import jorgex.pi.console.state.Workspace;
import org.fxmisc.richtext.StyleClassedTextArea;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** The real shell on JavaFX's headless platform, worked by a robot. Closing it fails if JavaFX logged anything. */
final class Window implements AutoCloseable {
    final ShellModel model;

    private final FxRobot robot = new FxRobot();
    private final ExecutorService files = Executors.newSingleThreadExecutor();
    private final Worker worker = new Worker(files, Platform::runLater);
    private final Complaints complaints = new Complaints();
    private final Stage stage;
    private Shell shell;

    Window(PiHome home) throws TimeoutException {
        this(home, Console.LEAST_WIDTH, Console.LEAST_HEIGHT);
    }

    Window(PiHome home, int width, int height) throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        Logger.getLogger("").addHandler(complaints);
        Workspace workspace = new Workspace(Sandbox.PRODUCT, home, Clock.systemUTC(), worker);
        model = new ShellModel(workspace, Destination.named("health"), Palette.DARK, false);
        stage = onFx(() -> {
            Look.install();
            Stage opened = new Stage();
            shell = new Shell(model, width, height);
            opened.setScene(shell.scene());
            opened.setX(0);
            opened.setY(0);
            opened.show();
            return opened;
        });
        settle();
    }

    Scene scene() {
        return stage.getScene();
    }

    void click(String name) throws TimeoutException {
        // A click far away first, or two at one spot would count as a double click.
        robot.clickOn(stage.getX() + 8, stage.getY() + 8);
        robot.clickOn(control(name));
        settle();
    }

    /** A double click whose second half arrives only after the first has had its effect. */
    void doubleClickSlowly(String name) throws TimeoutException {
        click(name);
        Node successor = control(name);
        Point2D centre = robot.point(successor).query();
        act(() -> List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)
                .forEach(type -> successor.fireEvent(secondClick(type, centre))));
    }

    void press(KeyCode... chord) throws TimeoutException {
        robot.push(chord);
        settle();
    }

    /** Tabs to the control of this name and presses Space. */
    void activateByKeyboard(String name) throws TimeoutException {
        for (int stops = 0; !focused().equals(name); stops++) {
            assertThat(stops).as("Tab reaches %s", name).isLessThan(30);
            robot.push(KeyCode.TAB);
        }
        press(KeyCode.SPACE);
    }

    /** Puts the caret in the text field of this name. */
    void enter(String field) throws TimeoutException {
        act(() -> scene().getRoot().lookupAll(".text-field").stream()
                .filter(Window::isOnThePageInView)
                .filter(node -> field.equals(node.getAccessibleText()))
                .findFirst()
                .orElseThrow()
                .requestFocus());
    }

    void type(String text) throws TimeoutException {
        robot.write(text, 0);
        settle();
    }

    /** Starts following outside edits, as the real window does after its first frame. */
    void comeAlive() throws TimeoutException {
        act(() -> shell.comeAlive(stage));
    }

    /** Returns when the other pages have been readied, as the real window's are soon after it opens. */
    void rehearse() throws TimeoutException {
        AtomicBoolean isDone = new AtomicBoolean();
        act(() -> shell.rehearse(() -> isDone.set(true)));
        WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, isDone::get);
    }

    /** Waits, touching nothing, until this text is on show. */
    void await(String text) throws TimeoutException {
        WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> texts().contains(text));
        settle();
    }

    void awaitNo(String text) throws TimeoutException {
        WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> !texts().contains(text));
        settle();
    }

    void act(Runnable action) throws TimeoutException {
        robot.interact(action);
        settle();
    }

    /** The name of the button or box that has the keyboard, or the empty string. */
    String focused() {
        return onFx(() -> scene().getFocusOwner() instanceof ButtonBase button ? nameOf(button) : "");
    }

    List<String> texts() {
        return nodes().stream()
                .flatMap(node -> switch (node) {
                    case Labeled labeled -> Stream.ofNullable(labeled.getText());
                    case StyleClassedTextArea code -> code.getText().lines();
                    default -> Stream.<String>empty();
                })
                .toList();
    }

    /** What a screen reader would call each place where the keyboard can stop. */
    List<String> controlNames() {
        return controls().stream().map(Window::nameOf).toList();
    }

    List<Node> nodes() {
        return onFx(() -> scene().getRoot().lookupAll("*").stream()
                .filter(Window::isOnThePageInView)
                .toList());
    }

    @Override
    public void close() {
        robot.interact(shell::close);
        robot.interact(stage::close);
        files.close();
        Logger.getLogger("").removeHandler(complaints);
        assertThat(complaints.messages).isEmpty();
    }

    private Node control(String name) {
        List<Node> named = controls().stream()
                .filter(node -> node instanceof ButtonBase && nameOf(node).equals(name))
                .toList();
        assertThat(named).as("%s among %s", name, controlNames()).hasSize(1);
        return named.getFirst();
    }

    private static MouseEvent secondClick(EventType<MouseEvent> type, Point2D at) {
        boolean no = false;
        return new MouseEvent(
                type,
                at.getX(),
                at.getY(),
                at.getX(),
                at.getY(),
                MouseButton.PRIMARY,
                2,
                no,
                no,
                no,
                no,
                no,
                no,
                no,
                no,
                no,
                no,
                null);
    }

    private List<Node> controls() {
        return nodes().stream()
                .filter(node -> !node.isDisabled() && (node.isFocusTraversable() || node instanceof ButtonBase))
                .toList();
    }

    private void settle() throws TimeoutException {
        WaitForAsyncUtils.waitForFxEvents();
        WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> onFx(worker.idle()::getValue));
        robot.interact(() -> {
            scene().getRoot().applyCss();
            scene().getRoot().layout();
        });
    }

    private static boolean isOnThePageInView(Node node) {
        Node parent = node.getParent();
        return parent == null || (parent instanceof Deck ? node.isVisible() : isOnThePageInView(parent));
    }

    private static String nameOf(Node node) {
        if (node.getAccessibleText() != null) {
            return node.getAccessibleText();
        }
        return node instanceof Labeled labeled ? labeled.getText() : "";
    }

    private static <T> T onFx(Callable<T> job) {
        return WaitForAsyncUtils.waitForAsyncFx(30_000, job);
    }

    private static final class Complaints extends Handler {
        final List<String> messages = new CopyOnWriteArrayList<>();

        @Override
        public void publish(LogRecord entry) {
            messages.add(entry.getMessage());
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
