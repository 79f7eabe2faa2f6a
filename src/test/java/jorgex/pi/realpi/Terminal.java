package jorgex.pi.realpi;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** Pi's terminal interface, in a tmux server of its own that ends when Pi does. */
final class Terminal implements AutoCloseable {
    private final PiHome home;
    private final Path socket;
    private final long piProcess;

    Terminal(PiHome home, PiRelease pi, Path socket, int columns) throws Exception {
        this.home = home;
        this.socket = socket;
        // Tall enough that the header stays in view when Pi's notices wrap at 30 columns.
        List<String> start = new ArrayList<>(List.of("new-session", "-d", "-x" + columns, "-y250", "-PF#{pane_pid}"));
        // Without TMUX, Pi does not warn about this server's key settings.
        start.addAll(List.of("env", "-u", "TMUX", "COLORTERM=truecolor"));
        start.addAll(List.of(pi.program().toString(), "--no-session"));
        piProcess = Long.parseLong(tmux(start).strip());
    }

    /** Types a line, and gives the screen once it shows the answer. */
    Screen enter(String line, String answer) throws Exception {
        return enter(line, screen -> screen.shows(answer));
    }

    Screen enter(String line, Predicate<Screen> isAnswered) throws Exception {
        Child.await("Pi's footer", this::screen, screen -> screen.shows("~/project"));
        tmux(List.of("send-keys", "-l", line));
        return Child.await("the answer to " + line, this::pressEnter, isAnswered);
    }

    void resize(int columns) throws Exception {
        tmux(List.of("resize-window", "-x" + columns));
    }

    /** What is in view, without the scrollback. */
    Screen view() throws Exception {
        return new Screen(tmux(List.of("capture-pane", "-p", "-e")));
    }

    /** While Pi is still starting, Enter leaves the line in the editor, so it has to be pressed again. */
    private Screen pressEnter() throws Exception {
        tmux(List.of("send-keys", "Enter"));
        return screen();
    }

    private Screen screen() throws Exception {
        return new Screen(tmux(List.of("capture-pane", "-p", "-e", "-S", "-")));
    }

    private String tmux(List<String> command) throws Exception {
        List<String> arguments = new ArrayList<>(List.of("-S", socket.toString(), "-f", "/dev/null"));
        arguments.addAll(command);
        return home.run(Path.of("tmux"), arguments.toArray(String[]::new))
                .succeeded()
                .stdout();
    }

    /** Waits for Pi to end, since it still writes files on its way out. */
    @Override
    public void close() {
        ProcessHandle.of(piProcess).ifPresent(pi -> {
            pi.destroy();
            pi.onExit().completeOnTimeout(pi, 10, TimeUnit.SECONDS).join().destroyForcibly();
        });
    }
}
