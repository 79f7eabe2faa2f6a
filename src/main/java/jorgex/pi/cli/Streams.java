package jorgex.pi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;

/** Where the runner's output goes. It is UTF-8 whatever the locale. */
public record Streams(PrintStream out, PrintStream err, boolean outIsTerminal, boolean errIsTerminal) {
    static Streams ofThisProcess() {
        String terminals = System.getProperty("jorgex.terminals", "");
        return new Streams(System.out, System.err, terminals.contains("out"), terminals.contains("err"));
    }

    void print(String text) {
        write(out, text);
    }

    void printError(String text) {
        write(err, text);
    }

    private static void write(PrintStream stream, String text) {
        stream.writeBytes(text.getBytes(UTF_8));
        stream.flush();
    }
}
