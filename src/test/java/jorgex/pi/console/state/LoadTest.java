package jorgex.pi.console.state;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LoadTest {
    @Test
    void aLibraryThatCannotLoadIsAFailureThatQuotesNothing() {
        Load<String> load = Load.of(() -> {
            throw new UnsatisfiedLinkError("hunter2");
        });

        assertThat(load).isInstanceOf(Load.Failed.class);
        assertThat(load.toString()).contains("UnsatisfiedLinkError").doesNotContain("hunter2");
    }
}
