package jorgex.pi.health.deep;

import java.util.stream.Stream;

/** One question about a home. It only reads, and leaves a fault that is another check's cause to that check. */
@FunctionalInterface
interface DeepCheck {
    Stream<Finding> examine(Patient patient);
}
