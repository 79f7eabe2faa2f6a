package jorgex.pi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import jorgex.pi.agent.FileState;
import jorgex.pi.agent.Problem;

/** Where the runner's output goes. It is UTF-8 whatever the locale. */
public record Streams(OutputStream out, PrintStream err, boolean outIsTerminal, boolean errIsTerminal) {
    static Streams ofThisProcess() {
        String terminals = System.getProperty("jorgex.terminals", "");
        // System.out would keep quiet about a full disk.
        return new Streams(
                new FileOutputStream(FileDescriptor.out),
                System.err,
                terminals.contains("out"),
                terminals.contains("err"));
    }

    /** Refuses if the text was lost, unless its reader, such as {@code head}, wanted no more. */
    void print(String text) {
        try {
            out.write(text.getBytes(UTF_8));
            out.flush();
        } catch (IOException failure) {
            String reason = FileState.reasonFor(failure);
            if (!reason.contains("pipe")) {
                String remedy = "Send it where there is room. Any change that the command made stands.";
                throw new Problem("WRITE_FAILED", "Standard output cannot be written: " + reason + ".", remedy)
                        .refusal();
            }
        }
    }

    void printError(String text) {
        err.writeBytes(text.getBytes(UTF_8));
        err.flush();
    }

    void printError(Problem problem) {
        printError(new Page(false)
                .line(problem.message())
                .line(problem.remedy() + " [" + problem.code() + "]")
                .toString());
    }
}
