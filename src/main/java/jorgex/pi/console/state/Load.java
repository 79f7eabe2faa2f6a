package jorgex.pi.console.state;

import java.util.function.Function;
import java.util.function.Supplier;
import jorgex.pi.agent.Problem;
import jorgex.pi.agent.Refusal;

/** A value that is read off the FX thread. */
public sealed interface Load<T> {
    record Loading<T>() implements Load<T> {}

    record Ready<T>(T value) implements Load<T> {}

    record Failed<T>(Problem problem) implements Load<T> {}

    /** Does the job here and now. */
    static <T> Load<T> of(Supplier<T> job) {
        try {
            return new Ready<>(job.get());
        } catch (Refusal refusal) {
            return new Failed<>(refusal.problem());
        } catch (RuntimeException | LinkageError | VirtualMachineError failure) {
            // Only the class is named: a library's message may quote a file that holds keys.
            String message = "Unexpected " + failure.getClass().getName() + ".";
            return new Failed<>(new Problem("INTERNAL", message, "Try again. If it happens again, please report it."));
        }
    }

    default <R> Load<R> map(Function<T, R> change) {
        return switch (this) {
            case Loading<T> _ -> new Loading<>();
            case Ready<T>(T value) -> new Ready<>(change.apply(value));
            case Failed<T>(Problem problem) -> new Failed<>(problem);
        };
    }
}
