package jorgex.pi.console;

import javafx.event.Event;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Does what a user soon does and closes the window, so that the build can record the classes that this takes. */
final class Tour {
    private Tour() {}

    static void take(Shell shell) {
        Steps steps = new Steps(shell).then(shell::tryDemo);
        Destination.ALL.forEach(page -> steps.then(() -> shell.open(page.name())));
        KeyEvent about = new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.F1, false, false, false, false);
        steps.then(shell::reviewSync)
                .then(() -> Event.fireEvent(shell.overlay(), about))
                .then(() -> shell.commands().search())
                .then(() -> shell.scene().getWindow().hide())
                .start();
    }
}
